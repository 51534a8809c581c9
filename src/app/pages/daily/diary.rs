use nonet::{
    Level,
    game::{DailyProgress, Date, Game, Origin, Time},
    save::Store,
};

use crate::platform::storage::BrowserStorage;

/// How one daily puzzle stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    NotBegun,
    /// With the blanks that are filled and all the blanks, and the clock.
    Begun((usize, usize), Time),
    Solved,
}

/// What the saves say of the daily puzzles.
#[derive(PartialEq)]
pub struct Diary {
    pub progress: DailyProgress,
    unfinished: Vec<(Date, Level, Status)>,
}

impl Diary {
    pub fn read(store: &mut Store<BrowserStorage>) -> Self {
        let entry = |game: &Game| {
            let Origin::Daily(date) = game.start().origin else { return None };
            Some((date, game.start().level?, Status::Begun(game.progress(), game.time())))
        };
        let unfinished = store.side_games().iter().filter_map(entry).collect();
        Self { progress: store.get(), unfinished }
    }

    /// A puzzle stays solved while it is played again.
    pub fn status(&self, date: Date, level: Level) -> Status {
        if self.progress.is_solved(date, level) {
            return Status::Solved;
        }
        let entry = self.unfinished.iter().find(|entry| (entry.0, entry.1) == (date, level));
        entry.map_or(Status::NotBegun, |entry| entry.2)
    }
}
