//! The solver's position. A band is three rows: 27 cells, and so one word for each digit. Where a
//! row of it meets a box is a triad. A digit takes one triad in each row and each box of a band,
//! so a table of its nine triads finds its hidden singles and locked candidates in one look.

use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

const ROW: u32 = 0o777;
const BAND: u32 = 0o777_777_777;
/// The first cell of each row. Multiplying a row by it repeats that row down the band.
const COLUMN: u32 = 0o001_001_001;

/// A table with an entry for each mask of nine bits.
macro_rules! table {
    ($entry:ident) => {{
        let mut table = [0; 512];
        let mut mask = 0;
        while mask < table.len() {
            table[mask] = $entry(mask as u32);
            mask += 1;
        }
        table
    }};
}

static TRIADS: [u32; 512] = table!(triads_of_row);
static VIABLE: [u32; 512] = table!(viable_cells);
static POINTING: [u32; 512] = table!(pointing_columns);
static LONE: [u32; 512] = table!(lone);

/// One bit for each triad of a row that has a place.
const fn triads_of_row(row: u32) -> u32 {
    (row & 0o007 != 0) as u32 | ((row & 0o070 != 0) as u32) << 1 | ((row & 0o700 != 0) as u32) << 2
}

/// The cells of those `triads` that are in some choice of one for each row and box.
const fn viable_cells(triads: u32) -> u32 {
    const BOX_OF_EACH_ROW: [[u32; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let (mut cells, mut choice) = (0, 0);
    while choice < BOX_OF_EACH_ROW.len() {
        let [top, middle, bottom] = BOX_OF_EACH_ROW[choice];
        if (triads >> top) & (triads >> (3 + middle)) & (triads >> (6 + bottom)) & 1 == 1 {
            cells |= 7 << (3 * top) | 7 << (9 + 3 * middle) | 7 << (18 + 3 * bottom);
        }
        choice += 1;
    }
    cells
}

/// The cells of those `columns` that are alone in their box.
const fn pointing_columns(columns: u32) -> u32 {
    (lone(columns & 0o007) | lone(columns & 0o070) | lone(columns & 0o700)) * COLUMN
}

/// The mask if it has one bit, and otherwise nothing.
const fn lone(mask: u32) -> u32 {
    if mask.is_power_of_two() { mask } else { 0 }
}

/// A dead end, with the cells of one band in which it showed.
pub struct Contradiction {
    band: usize,
    cells: u32,
}

impl Contradiction {
    pub fn cells(&self) -> CellSet {
        CellSet::from_bits(u128::from(self.cells) << (27 * self.band))
    }
}

#[derive(Clone, Copy)]
pub struct Bands {
    /// For each band and digit, the cells that hold the digit or may.
    places: [[u32; 9]; 3],
    /// `places` as they were when their consequences were last drawn.
    narrowed: [[u32; 9]; 3],
    open: [u32; 3],
}

impl Bands {
    /// The position with no digit, from which nothing follows.
    pub const OPEN: Self =
        Self { places: [[BAND; 9]; 3], narrowed: [[BAND; 9]; 3], open: [BAND; 3] };

    pub fn new(grid: &Grid) -> Self {
        let mut bands = Self::OPEN;
        for cell in Cell::all() {
            if let Some(digit) = grid[cell] {
                bands.place(Candidate { cell, digit });
            }
        }
        bands
    }

    /// Leaves the digit no other place in the cell's row. Propagation does the rest.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let (band, offset) = locate(cell);
        self.places[band][digit.index()] &= !others_in_row(offset);
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        let (band, offset) = locate(cell);
        self.places[band][digit.index()] &= !(1 << offset);
    }

    /// Keeps only the candidates that `other` has too.
    pub fn restrict_to(&mut self, other: &Self) {
        let pairs = self.places.as_flattened_mut().iter_mut().zip(other.places.as_flattened());
        pairs.for_each(|(places, others)| *places &= others);
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        let (band, offset) = locate(cell);
        let bits =
            self.places[band].iter().rfold(0, |bits, places| bits << 1 | places >> offset & 1);
        DigitSet::from_bits(bits as u16)
    }

    pub fn open(&self) -> CellSet {
        join(self.open)
    }

    /// The digits of a position with no open cell.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in Digit::all() {
            for cell in join(self.places.map(|band| band[digit.index()])) {
                grid[cell] = Some(digit);
            }
        }
        grid
    }

    /// Draws every quick consequence, and returns the cells left with two candidates.
    pub fn propagate(&mut self) -> Result<CellSet, Contradiction> {
        loop {
            while self.narrow_all()? {}
            let mut bivalue = [0; 3];
            for (band, cells) in bivalue.iter_mut().enumerate() {
                *cells = self.place_naked_singles(band)?;
            }
            if self.is_narrowed() {
                return Ok(join(bivalue));
            }
        }
    }

    /// `==` would call `memcmp`, which is slower for so few words.
    fn is_narrowed(&self) -> bool {
        let pairs = self.places.as_flattened().iter().zip(self.narrowed.as_flattened());
        pairs.fold(0, |changes, (now, then)| changes | (now ^ then)) == 0
    }

    /// Returns whether anything had changed.
    fn narrow_all(&mut self) -> Result<bool, Contradiction> {
        let mut changed = false;
        for band in 0..3 {
            for digit in 0..9 {
                if self.places[band][digit] != self.narrowed[band][digit] {
                    self.narrow(band, digit)?;
                    changed = true;
                }
            }
        }
        Ok(changed)
    }

    #[inline]
    fn narrow(&mut self, band: usize, digit: usize) -> Result<(), Contradiction> {
        let places = self.places[band][digit];
        let places = places & VIABLE[by_row(&TRIADS, places, 3) as usize % 512];
        if places == 0 {
            return Err(Contradiction {
                band,
                cells: self.narrowed[band][digit] & self.open[band],
            });
        }
        let columns = (places | places >> 9 | places >> 18) & ROW;
        let solved = by_row(&LONE, places, 9);
        self.open[band] &= !solved;
        self.places[band].iter_mut().for_each(|other| *other &= !solved);
        self.places.iter_mut().for_each(|other| other[digit] &= !POINTING[columns as usize]);
        self.places[band][digit] = places;
        self.narrowed[band][digit] = places;
        Ok(())
    }

    /// Also returns the band's cells with two candidates, which the same count finds.
    fn place_naked_singles(&mut self, band: usize) -> Result<u32, Contradiction> {
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for places in self.places[band] {
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        if once != BAND {
            return Err(Contradiction { band, cells: BAND - once });
        }
        let singles = self.open[band] & !twice;
        if singles != 0 {
            for places in &mut self.places[band] {
                let mut own = *places & singles;
                while own != 0 {
                    *places &= !others_in_row(own.trailing_zeros());
                    own &= own - 1;
                }
            }
        }
        Ok(twice - thrice)
    }
}

/// Looks up each of a band's three rows in a table, and packs the results `width` bits apart.
#[inline]
fn by_row(table: &[u32; 512], cells: u32, width: u32) -> u32 {
    let entry = |row: u32| table[(cells >> (9 * row) & ROW) as usize] << (width * row);
    entry(0) | entry(1) | entry(2)
}

fn locate(cell: Cell) -> (usize, u32) {
    (cell.index() / 27, cell.index() as u32 % 27)
}

fn others_in_row(offset: u32) -> u32 {
    (ROW << (offset / 9 * 9)) - (1 << offset)
}

fn join([top, middle, bottom]: [u32; 3]) -> CellSet {
    CellSet::from_bits(u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54)
}
