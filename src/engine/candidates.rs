use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};

/// A position: the digits placed so far, and what may still go in each open cell.
///
/// Techniques ask both "what fits this cell?" and "where does this digit fit?", so both
/// answers are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    grid: Grid,
    open: CellSet,
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
    /// How many open cells each house has.
    blanks: [u8; 27],
}

impl Candidates {
    /// The position in which each blank of `grid` may hold any digit that it does not see.
    pub fn new(grid: &Grid) -> Self {
        let open = !grid.filled();
        let mut by_digit = [open; 9];
        let mut seen = [DigitSet::EMPTY; 27];
        for cell in Cell::all() {
            let Some(digit) = grid[cell] else { continue };
            by_digit[digit.index()] -= cell.peers();
            cell.houses().iter().for_each(|house| seen[house.index()].insert(digit));
        }
        let mut by_cell = [DigitSet::EMPTY; 81];
        let mut blanks = [0; 27];
        for cell in open {
            cell.houses().iter().for_each(|house| blanks[house.index()] += 1);
            let [block, row, column] = cell.houses().map(|house| seen[house.index()]);
            by_cell[cell.index()] = !(block | row | column);
        }
        Self { grid: *grid, open, by_cell, by_digit, blanks }
    }

    /// The digits placed so far, givens included.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells with no digit yet.
    pub const fn open(&self) -> CellSet {
        self.open
    }

    /// How many cells of `house` are open.
    pub const fn blanks(&self, house: House) -> usize {
        self.blanks[house.index()] as usize
    }

    /// Whether every cell has a digit.
    pub const fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The candidates of `cell`: none once it has a digit.
    pub const fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The open cells in which `digit` is a candidate.
    pub const fn cells(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    /// The open cells in which at least one of `digits` is a candidate.
    pub fn cells_of_any(&self, digits: DigitSet) -> CellSet {
        digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | self.cells(digit))
    }

    /// The digits that are a candidate in at least one of `cells`.
    pub fn digits_of_any(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.digits(cell))
    }

    /// The cells with exactly `count` candidates.
    pub fn cells_with_count(&self, count: usize) -> CellSet {
        // Counts the candidates of all cells at once: each set holds one binary digit of the counts.
        let mut bits = [CellSet::EMPTY; 4];
        for mut carry in self.by_digit {
            for bit in &mut bits {
                (*bit, carry) = ((*bit | carry) - (*bit & carry), *bit & carry);
            }
        }
        (0..4).fold(self.open, |cells, place| {
            if count >> place & 1 == 1 { cells & bits[place] } else { cells - bits[place] }
        })
    }

    /// The candidates of `cells` that are among `digits`, in reading order.
    pub fn list(&self, digits: DigitSet, cells: CellSet) -> Vec<Candidate> {
        let mut list = Vec::new();
        for cell in cells {
            list.extend((self.digits(cell) & digits).iter().map(|digit| Candidate { cell, digit }));
        }
        list
    }

    /// Whether the candidate still stands.
    pub const fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.digits(cell).contains(digit)
    }

    /// Writes a digit in an open cell, and takes it from the cell's peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.open.remove(cell);
        cell.houses().iter().for_each(|house| self.blanks[house.index()] -= 1);
        for other in std::mem::take(&mut self.by_cell[cell.index()]) {
            self.by_digit[other.index()].remove(cell);
        }
        for peer in self.cells(digit) & cell.peers() {
            self.by_cell[peer.index()].remove(digit);
        }
        self.by_digit[digit.index()] -= cell.peers();
    }

    /// Rules a candidate out.
    pub const fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()].remove(digit);
        self.by_digit[digit.index()].remove(cell);
    }
}
