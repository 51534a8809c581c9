//! A game frame by frame: how far the player had come, and what was wrong.

use crate::{
    engine::{Candidate, CellSet},
    game::{Change, Game, Time},
};

/// How the game stood at one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub at: Time,
    /// The blanks that have had their right digit by now. Taking one back loses nothing that the
    /// player knows, so this only grows.
    pub found: CellSet,
    /// The cells that hold a wrong digit.
    pub wrong: CellSet,
}

/// A digit that was not the solution's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongEntry {
    pub frame: usize,
    pub entry: Candidate,
    pub from: Time,
    /// When it left its cell for good, if it did.
    pub to: Option<Time>,
    /// How long it was on the board in all.
    pub stood: Time,
}

/// One point for each frame.
pub fn progress(game: &Game) -> Vec<Point> {
    let mut point = Point { at: Time::default(), found: CellSet::EMPTY, wrong: CellSet::EMPTY };
    let mut points = vec![point];
    for event in game.timeline() {
        point.at = event.at;
        for &Change { cell, before, after } in &event.what.changes {
            point.wrong.remove(cell);
            match after.digit {
                None => {}
                digit if digit != game.puzzle().solution()[cell] => point.wrong.insert(cell),
                // Colouring a given is a change too.
                digit if digit == before.digit => {}
                _ => point.found.insert(cell),
            }
        }
        points.push(point);
    }
    points
}

/// The first digit that was not the solution's, whether or not the game showed it in red.
pub fn first_wrong_entry(game: &Game) -> Option<WrongEntry> {
    let (entry, from, frame) = game.timeline().iter().zip(1..).find_map(|(event, frame)| {
        let entry = event.what.changes.iter().find_map(|change| wrong_digit(game, change))?;
        Some((entry, event.at, frame))
    })?;
    let (mut since, mut left_at, mut spells) = (Some(from), from, Vec::new());
    for event in &game.timeline()[frame..] {
        for change in event.what.changes.iter().filter(|change| change.cell == entry.cell) {
            if change.after.digit == Some(entry.digit) {
                since = since.or(Some(event.at));
            } else if let Some(since) = since.take().filter(|&since| since < event.at) {
                spells.push(event.at.since(since));
                left_at = event.at;
            }
        }
    }
    spells.extend(since.map(|since| game.time().since(since)));
    let to = since.is_none().then_some(left_at);
    Some(WrongEntry { frame, entry, from, to, stood: spells.into_iter().sum() })
}

/// The digit that `change` wrote, if it was wrong.
pub fn wrong_digit(game: &Game, &Change { cell, before, after }: &Change) -> Option<Candidate> {
    let is_wrong = after.digit != before.digit && after.digit != game.puzzle().solution()[cell];
    after.digit.filter(|_| is_wrong).map(|digit| Candidate { cell, digit })
}
