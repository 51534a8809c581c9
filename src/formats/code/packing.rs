//! Givens as one mixed-radix number: a series of choices, the first the least significant.
//!
//! The choices are whether the givens are symmetric, which cells have one, and
//! each digit among those that the earlier givens leave. With 45 symmetric givens
//! that is at most 1 + 41 + 9 × log₂(9·8·7·6·5) < 167 bits, or 34 symbols.

use crate::grid::{Cell, CellSet, DigitSet, Grid};

/// The base-32 symbols of a grid without repeats, the least significant first.
pub fn pack(givens: &Grid) -> Vec<u8> {
    let filled = givens.filled();
    let symmetric = filled.iter().all(|cell| filled.contains(cell.opposite()));
    let mut choices = vec![(usize::from(symmetric), 2)];
    choices.extend(mask_cells(symmetric).map(|cell| (usize::from(filled.contains(cell)), 2)));

    let mut placed = Grid::EMPTY;
    for cell in filled {
        let left = digits_left(&placed, cell);
        let choice = left.iter().take_while(|&digit| Some(digit) != givens[cell]).count();
        choices.push((choice, left.len()));
        placed[cell] = givens[cell];
    }

    let mut number = Number(Vec::new());
    for (choice, options) in choices.into_iter().rev() {
        number.push(choice, options);
    }
    number.0
}

/// The grid that `symbols` spell, unless they leave a given with no digit.
pub fn unpack(symbols: &[u8]) -> Option<Grid> {
    let mut number = Number(symbols.to_vec());
    let symmetric = number.pop(2)? == 1;
    let mut filled = CellSet::EMPTY;
    for cell in mask_cells(symmetric) {
        if number.pop(2)? == 1 {
            filled = filled.with(cell).with(if symmetric { cell.opposite() } else { cell });
        }
    }

    let mut givens = Grid::EMPTY;
    for cell in filled {
        let left = digits_left(&givens, cell);
        givens[cell] = left.iter().nth(number.pop(left.len())?);
    }
    Some(givens)
}

fn mask_cells(symmetric: bool) -> impl Iterator<Item = Cell> {
    Cell::all().take(if symmetric { 41 } else { 81 })
}

fn digits_left(placed: &Grid, cell: Cell) -> DigitSet {
    !placed.digits_in(cell.peers())
}

/// A natural number in base 32, the least significant symbol first: a stack of choices.
struct Number(Vec<u8>);

impl Number {
    fn push(&mut self, choice: usize, options: usize) {
        let mut carry = choice;
        for symbol in &mut self.0 {
            carry += usize::from(*symbol) * options;
            *symbol = (carry % 32) as u8;
            carry /= 32;
        }
        if carry > 0 {
            self.0.push(carry as u8);
        }
    }

    fn pop(&mut self, options: usize) -> Option<usize> {
        let mut rest = 0;
        for symbol in self.0.iter_mut().rev() {
            rest = rest * 32 + usize::from(*symbol);
            *symbol = rest.checked_div(options)? as u8;
            rest %= options;
        }
        Some(rest)
    }
}
