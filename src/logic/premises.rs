//! What a step rests on, in the detail that a person needs to follow it.

use super::{Candidates, ColouringRule, Link, Pattern, Step};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};

/// Why a hidden single's digit fits no other empty cell of its house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockedCells {
    /// Cells that hold the digit, each with the cells that it is needed to block.
    pub by_digits: Vec<(Cell, CellSet)>,
    /// Cells that lost the digit in earlier steps.
    pub earlier: CellSet,
}

impl BlockedCells {
    /// Takes the digits that block most first, so that there are few to look at.
    pub fn new(position: &Candidates, house: House, single: Cell, digit: Digit) -> Self {
        let holders = position.grid().cells_with(digit);
        let mut left = (house.cells() & position.open()).without(single);
        let mut by_digits = Vec::new();
        while let Some(holder) = holders.iter().max_by_key(|holder| (holder.peers() & left).len())
            && holder.peers().intersects(left)
        {
            by_digits.push((holder, holder.peers() & left));
            left -= holder.peers();
        }
        Self { by_digits, earlier: left }
    }

    /// The cells whose digits do the blocking.
    pub fn blockers(&self) -> CellSet {
        self.by_digits.iter().map(|&(holder, _)| holder).collect()
    }
}

/// Why no other digit fits a naked single's cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockedDigits {
    /// Houses of the cell, each with the digits that it is needed to block.
    pub by_houses: Vec<(House, DigitSet)>,
    /// Digits that the cell lost in earlier steps.
    pub earlier: DigitSet,
}

impl BlockedDigits {
    /// Takes the fullest houses first.
    pub fn new(position: &Candidates, cell: Cell) -> Self {
        let mut houses = cell.houses();
        houses.sort_by_key(|&house| position.blanks(house));
        let mut left = !position.digits(cell);
        let mut by_houses = Vec::new();
        for house in houses {
            let digits = position.grid().digits_in(house.cells()) & left;
            if !digits.is_empty() {
                by_houses.push((house, digits));
                left -= digits;
            }
        }
        Self { by_houses, earlier: left }
    }
}

/// A house that holds both cells, which must see each other. A line comes before a box.
pub fn shared_house(first: Cell, second: Cell) -> House {
    let shares = |house: &House| house.cells().contains(second);
    [first.row(), first.column()].into_iter().find(shares).unwrap_or(first.block())
}

/// The two ways to fill the corners of an X-wing. A larger fish has more cells, and no such pair.
pub fn diagonals(fish: CellSet) -> Option<[[Cell; 2]; 2]> {
    let [first, second, third, fourth] = Vec::from_iter(fish).try_into().ok()?;
    Some([[first, fourth], [second, third]])
}

impl Pattern {
    /// The empty cells that make the pattern.
    pub fn cells(&self) -> CellSet {
        match *self {
            Self::HiddenSingle { cell, .. } | Self::NakedSingle { cell, .. } => CellSet::of(cell),
            Self::Locked { cells, .. }
            | Self::NakedSubset { cells, .. }
            | Self::HiddenSubset { cells, .. }
            | Self::Fish { cells, .. } => cells,
            Self::Wing { pivot, pincers: [first, second], .. } => {
                CellSet::of(pivot).with(first).with(second)
            }
            Self::Colouring { colours: [first, second], .. } => first | second,
            Self::Chain { ref cells, .. } => cells.iter().copied().collect(),
        }
    }

    /// The digit of a wing or a chain, and the cells of which at least one holds it.
    pub fn ends(&self, position: &Candidates) -> Option<(Digit, Vec<Cell>)> {
        match *self {
            Self::Wing { pivot, pincers, digit, .. } => {
                let pivot = position.digits(pivot).contains(digit).then_some(pivot);
                Some((digit, pivot.into_iter().chain(pincers).collect()))
            }
            Self::Chain { digit, ref cells, ref links } => {
                Some((digit, vec![cells[0], cells[links.len()]]))
            }
            _ => None,
        }
    }

    /// The pattern without the branches of a colouring that its conclusion does not use.
    pub fn trimmed(&self) -> Self {
        let mut pattern = self.clone();
        if let Self::Colouring { colours, links, rule: ColouringRule::SeesBoth(seen), .. } =
            &mut pattern
        {
            let needed: CellSet = seen.iter().flat_map(|witness| witness.sees).collect();
            while let Some(end) = loose_end(links, needed) {
                links.retain(|link| !link.cells.contains(&end));
                *colours = colours.map(|colour| colour.without(end));
            }
        }
        pattern
    }
}

/// A cell that is in only one link and is not needed.
fn loose_end(links: &[Link], needed: CellSet) -> Option<Cell> {
    let ends = || links.iter().flat_map(|link| link.cells);
    ends().find(|&end| !needed.contains(end) && ends().filter(|&cell| cell == end).count() == 1)
}

impl Step {
    /// The cells that lose candidates.
    #[doc(hidden)]
    pub fn losers(&self) -> CellSet {
        self.removals().iter().map(|removal| removal.cell).collect()
    }

    /// The candidates that `cell` loses.
    #[doc(hidden)]
    pub fn lost_by(&self, cell: Cell) -> DigitSet {
        let removals = self.removals().iter().filter(|removal| removal.cell == cell);
        removals.map(|removal| removal.digit).collect()
    }
}
