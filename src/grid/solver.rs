//! The counting solver: it guesses, and stops at the second solution.

use super::{Cell, Grid};

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The digits contradict each other.
    None,
    /// Exactly this one.
    One(Grid),
    /// At least two.
    Several {
        /// A cell in which two of them differ.
        differ_at: Cell,
    },
}

/// Counts the solutions of `grid`, up to two.
pub fn solve(grid: &Grid) -> Solutions {
    let mut found = Vec::new();
    if grid.repeats().is_empty() {
        search(*grid, &mut found);
    }
    let [first, .., last] = found[..] else {
        return found.pop().map_or(Solutions::None, Solutions::One);
    };
    let differ_at = Cell::all().find(|&cell| first[cell] != last[cell]);
    differ_at.map_or(Solutions::One(first), |differ_at| Solutions::Several { differ_at })
}

fn search(mut grid: Grid, found: &mut Vec<Grid>) {
    let open = (!grid.filled()).iter().map(|cell| (cell, !grid.digits_in(cell.peers())));
    let Some((cell, digits)) = open.min_by_key(|(_, digits)| digits.len()) else {
        return found.push(grid);
    };
    for digit in digits {
        if found.len() < 2 {
            grid[cell] = Some(digit);
            search(grid, found);
        }
    }
}
