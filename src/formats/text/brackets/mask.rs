//! A grid of flags that tells the givens on a board from the player's digits.

use super::node::Node;
use crate::{
    engine::{Cell, CellSet, FEWEST_GIVENS, Grid},
    formats::text::{draft::Draft, names},
};

/// The givens' cells, if `member` is named and written as a mask of them.
pub fn read(member: &Node) -> Option<CellSet> {
    let when_on = names::flags_a_given(&member.key)?;
    let is_given = |flag: &str| match flag {
        "1" | "true" | "True" => Some(when_on),
        "0" | "false" | "False" => Some(!when_on),
        _ => None,
    };
    let flags: Vec<bool> = member.fields().into_iter().map(is_given).collect::<Option<_>>()?;
    let givens = || Cell::all().filter(|cell| flags[cell.index()]).collect::<CellSet>();
    (flags.len() == 81).then(givens).filter(|givens| givens.len() >= FEWEST_GIVENS)
}

/// Makes the digits outside `givens` the player's, if the board has every given, and tells whether
/// it has.
pub fn apply(givens: CellSet, board: &mut Draft) -> bool {
    let grid = Grid::from_fn(|cell| board.grid[cell].filter(|_| givens.contains(cell)));
    let fits = grid.filled() == givens;
    if fits {
        (board.progress, board.grid) = (board.as_progress(&grid, board.progress), grid);
    }
    fits
}
