//! The grids of one object that are states of one puzzle, as that puzzle and its progress.

use super::{
    member::{Member, is_aside},
    names,
};
use crate::{
    engine::{Cell, FEWEST_GIVENS, Grid},
    formats::text::cells::{Draft, Reading},
};

/// An object with more grids than this is a collection, not the states of one puzzle.
const MOST_STATES: usize = 8;
/// The most givens that a player's board may have changed or lost.
const MOST_CHANGED: usize = 3;

/// What `members` hold, with each later state of a puzzle as its progress.
pub fn merged(mut members: Vec<Member>) -> Vec<Reading> {
    take_work(&mut members);
    let is_one_puzzle = members.iter().all(|member| member.found.len() <= 1);
    let readings: Vec<_> = members.into_iter().flat_map(|member| member.found).collect();
    if is_one_puzzle && readings.len() <= MOST_STATES { without_states(readings) } else { readings }
}

/// Gives the puzzle the members that are the player's work on it, or a history of that work.
fn take_work(members: &mut [Member]) {
    let starts = members.iter().enumerate().filter_map(|(at, it)| Some((at, as_start(it)?)));
    let Some((at, mut start)) = starts.min_by_key(|(_, it)| it.grid.filled().len()) else { return };
    let givens = start.grid;
    let mut work: Vec<_> = members.iter_mut().filter(|it| is_work(it, &givens)).collect();
    // The present board comes after any history.
    work.sort_by_key(|member| member.found.len() == 1);
    for reading in work.into_iter().flat_map(|member| member.found.drain(..)) {
        if let Reading::Cells(_, later) = reading {
            start.progress = later.as_progress(&givens, start.progress);
        }
    }
    if let [Reading::Cells(_, draft)] = &mut members[at].found[..] {
        *draft = start;
    }
}

/// The one grid of `member`, if it may be the givens.
fn as_start(member: &Member) -> Option<Draft> {
    let [reading @ Reading::Cells(_, draft)] = &member.found[..] else { return None };
    let is_puzzle = draft.grid.filled().len() >= FEWEST_GIVENS && !is_aside(reading);
    (is_puzzle && !names::is_work(&member.node.key)).then_some(*draft)
}

/// A board that is named as the player's may leave out the givens, or have a few of them wrong.
fn is_work(member: &Member, givens: &Grid) -> bool {
    let is_named = names::is_work(&member.node.key);
    let is_state = |reading: &Reading| {
        let Reading::Cells(_, Draft { grid, .. }) = reading else { return false };
        let is_changed = |&cell: &Cell| givens[cell].is_some() && grid[cell] != givens[cell];
        let is_close = Cell::all().filter(is_changed).count() <= MOST_CHANGED;
        let is_apart = (grid.filled() & givens.filled()).is_empty();
        grid.extends(givens) || is_named && (is_close || is_apart)
    };
    (is_named || member.found.len() > 1) && member.found.iter().all(is_state)
}

/// The grids of one object, in any order, with each that extends another as that one's progress.
fn without_states(mut readings: Vec<Reading>) -> Vec<Reading> {
    if readings.iter().any(|reading| reading.is_puzzle() && !is_aside(reading)) {
        readings.retain(|reading| !is_aside(reading));
    }
    let mut kept: Vec<Reading> = Vec::new();
    for reading in readings {
        if !kept.iter_mut().any(|earlier| merge(earlier, &reading)) {
            kept.push(reading);
        }
    }
    kept
}

/// Makes `kept` stand for both, if they are two states of one puzzle.
fn merge(kept: &mut Reading, other: &Reading) -> bool {
    let (Reading::Cells(_, one), Reading::Cells(_, two)) = (*kept, *other) else { return false };
    let (start, later) = if two.grid.extends(&one.grid) { (*kept, two) } else { (*other, one) };
    let Reading::Cells(line, mut start) = start else { return false };
    let is_state = later.grid.extends(&start.grid) && start.grid.filled().len() >= FEWEST_GIVENS;
    if is_state {
        start.progress = later.as_progress(&start.grid, start.progress);
        *kept = Reading::Cells(line, start);
    }
    is_state
}
