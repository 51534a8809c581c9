//! Games for tests.

use super::{Action, Game, GameId, MistakeMode, Moment, Origin, Start, Time};
use crate::{
    grid::{Cell, Digit},
    logic::Level,
};

/// The first row is `53..7....`, and its solution `534678912`.
const GIVENS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub const NEW_YEAR: Moment = Moment { millis: 1_767_225_600_000, zone: 0 };

pub fn start(id: u32, origin: Origin) -> Start {
    Start {
        id: GameId(id),
        puzzle: GIVENS.parse().unwrap(),
        level: Some(Level::Easy),
        origin,
        mode: MistakeMode::Unlimited,
        at: NEW_YEAR,
    }
}

pub fn game(id: u32, origin: Origin) -> Game {
    Game::new(start(id, origin))
}

pub fn won(id: u32, millis: u32) -> Game {
    let mut game = game(id, Origin::Generated);
    game.record_time(Time::from_millis(millis), NEW_YEAR);
    solve(&mut game);
    game
}

pub fn solve(game: &mut Game) {
    for cell in Cell::all() {
        let digit = game.puzzle().solution()[cell].unwrap();
        game.apply(&Action::Enter { cell, digit, tidy: true });
    }
}

pub fn enter(cell: usize, digit: u8) -> Action {
    Action::Enter { cell: Cell::new(cell).unwrap(), digit: Digit::new(digit).unwrap(), tidy: true }
}
