//! The backups of LibreSudoku: `boards`, and apart from them the `savedGames` on those boards.

use std::collections::BTreeMap;

use super::check_count;
use crate::{
    engine::{Digit, DigitSet},
    formats::{
        Cause, Variant,
        text::{
            cells::{Decoded, Draft, Mark, Reading},
            syntax::Node,
        },
    },
};

/// Reads a whole backup, or one of the entries that a very large one arrives as.
pub fn read(object: &Node) -> Option<Vec<Reading>> {
    let boards = object.get("boards").items();
    if is_entry(object, "initialBoard") {
        Some(vec![Reading::of(object.line, puzzle(object, None))])
    } else if is_entry(object, "currentBoard") {
        Some(Vec::new())
    } else if !object.get("boards").at(0).get("initialBoard").text().is_empty() {
        let games = object.get("savedGames").items().iter();
        let games: BTreeMap<&str, &Node> = games.map(|it| (it.get("uid").text(), it)).collect();
        let game = |board: &Node| games.get(board.get("uid").text()).copied();
        Some(boards.iter().map(|it| Reading::of(it.line, puzzle(it, game(it)))).collect())
    } else {
        None
    }
}

fn is_entry(object: &Node, key: &str) -> bool {
    !object.get("uid").is_gap() && !object.get(key).text().is_empty()
}

fn puzzle(board: &Node, game: Option<&Node>) -> Decoded {
    if let Some(variant) = Variant::named(board.get("type").text()) {
        return Err(Cause::Variant(variant));
    }
    let givens = board.get("initialBoard").text();
    check_count(givens.chars().count())?;
    let of_game = |key| game.map_or("", |game| game.get(key).text());
    let mut notes = [DigitSet::EMPTY; 81];
    for note in of_game("notes").split(';') {
        if let &[row @ b'0'..=b'8', b',', column @ b'0'..=b'8', b',', digit] = note.as_bytes()
            && let Some(digit) = Digit::from_char(digit.into())
        {
            notes[usize::from(9 * (row - b'0') + (column - b'0'))].insert(digit);
        }
    }
    let mut entered = of_game("currentBoard").chars().map(Digit::from_char);
    Ok(Draft::saved(givens.chars().zip(notes).map(|(given, notes)| {
        Mark::saved(Digit::from_char(given), entered.next().flatten(), notes)
    })))
}
