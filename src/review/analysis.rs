//! The facts, before they are put in words.

use std::cmp::Reverse;

use super::board_at;
use crate::{
    game::{Board, Change, Game, Time},
    grid::{Candidate, CellSet},
    logic::{
        Candidates, Step,
        hint::{Hint, simplest_step},
    },
};

/// Anything shorter is just the time it takes to look and tap.
pub const SHORTEST_STALL: Time = Time::from_millis(10_000);
const MOST_STALLS: usize = 3;

/// How far the game had come at one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub at: Time,
    /// How many of the player's digits were right.
    pub solved: usize,
}

/// A time in which no right digit was added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stall {
    pub from: Time,
    pub to: Time,
    /// The frame that stood longest in that time: the board that the player was staring at.
    pub frame: usize,
}

/// What could have been done at one frame.
pub struct WayOn {
    /// The board without its wrong entries, from which nothing follows.
    pub board: Board,
    /// The cells that held those.
    pub wrong: CellSet,
    /// The simplest step, unless the techniques had run out.
    pub step: Option<(Candidates, Step)>,
}

/// A digit that was not the solution's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongEntry {
    pub frame: usize,
    pub entry: Candidate,
    pub from: Time,
    /// When it left its cell, if it did.
    pub to: Option<Time>,
}

/// One point for each frame.
pub fn progress(game: &Game) -> Vec<Point> {
    let (mut right, mut points) = (CellSet::EMPTY, vec![Point { at: Time::default(), solved: 0 }]);
    for event in game.timeline() {
        for &Change { cell, after, .. } in &event.what.changes {
            let is_right = after.digit == game.puzzle().solution()[cell];
            if is_right { right.insert(cell) } else { right.remove(cell) }
        }
        // A given changes too, when it is coloured.
        points
            .push(Point { at: event.at, solved: (right - game.puzzle().givens().filled()).len() });
    }
    points
}

/// The longest stalls, the longest first. In a lost game, the last one ends with the game.
pub fn stalls(points: &[Point]) -> Vec<Stall> {
    let (mut stalls, mut start) = (Vec::new(), 0);
    for end in 1..points.len() {
        if points[end].solved > points[end - 1].solved || end == points.len() - 1 {
            let stood = |&frame: &usize| between(points[frame].at, points[frame + 1].at);
            let frame = (start..end).max_by_key(stood).unwrap_or(start);
            stalls.push(Stall { from: points[start].at, to: points[end].at, frame });
            start = end;
        }
    }
    stalls.retain(|stall| between(stall.from, stall.to) >= SHORTEST_STALL);
    stalls.sort_by_key(|stall| Reverse(between(stall.from, stall.to)));
    stalls.truncate(MOST_STALLS);
    stalls
}

/// The step that a hint would have given at `frame`, once any wrong entry was out of the way.
pub fn way_on(game: &Game, frame: usize) -> WayOn {
    let mut board = board_at(game, frame);
    let wrong = game.wrong_cells_of(&board);
    wrong.iter().for_each(|cell| board[cell].digit = None);
    let step = match Hint::choose(game.puzzle(), &board.sheet()) {
        Some(Hint::Step(position, step)) => Some((position, step)),
        Some(Hint::LostNotes(position, _)) => simplest_step(&position).map(|step| (position, step)),
        Some(Hint::WrongEntries(_) | Hint::Beyond(_)) | None => None,
    };
    WayOn { board, wrong, step }
}

/// The first digit that was not the solution's, whether or not the game showed it in red.
pub fn first_wrong_entry(game: &Game) -> Option<WrongEntry> {
    let mut events = game.timeline().iter().zip(1..);
    let (entry, from, frame) = events.find_map(|(event, frame)| {
        let entry = event.what.changes.iter().find_map(|change| wrong_digit(game, change))?;
        Some((entry, event.at, frame))
    })?;
    let takes_it_out =
        |change: &Change| change.cell == entry.cell && change.after.digit != Some(entry.digit);
    let removal = events.find(|(event, _)| event.what.changes.iter().any(takes_it_out));
    Some(WrongEntry { frame, entry, from, to: removal.map(|(event, _)| event.at) })
}

/// The digit that `change` wrote, if it was wrong.
pub fn wrong_digit(game: &Game, &Change { cell, before, after }: &Change) -> Option<Candidate> {
    let is_wrong = after.digit != before.digit && after.digit != game.puzzle().solution()[cell];
    after.digit.filter(|_| is_wrong).map(|digit| Candidate { cell, digit })
}

pub const fn between(from: Time, to: Time) -> Time {
    Time::from_millis(to.millis().saturating_sub(from.millis()))
}
