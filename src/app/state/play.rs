use nonet::{
    Rules,
    controller::{Event, Part},
    game::{Game, Outcome, Start, Time},
    i18n::{Message, play as text},
};

use super::Shell;

/// The game on the board.
pub struct Play(pub(super) &'static Shell);

impl Play {
    /// Reads the game, if there is one, and subscribes to all its moves.
    pub fn with<T>(&self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.0.watch(Part::Game).game().map(read)
    }

    /// What was settled when the game began. It changes with the game, or with a worker's news of it.
    pub fn started(&self) -> Option<Start> {
        self.0.watch(Part::Start).view().start
    }

    /// The rules of its puzzle. With no game, the board is classic.
    pub fn rules(&self) -> Rules {
        self.started().map_or(Rules::CLASSIC, |start| *start.puzzle.rules())
    }

    /// Whether the level of this game, or of any other, is yet to be found.
    pub fn awaits_grade(&self, start: &Start) -> bool {
        self.0.watch(Part::Records).awaits_grade(start)
    }

    /// What a game is called, which names no level until that is known.
    pub fn title_of(&self, start: &Start) -> Message {
        if self.awaits_grade(start) {
            text::SUDOKU.into()
        } else {
            text::title(start.kind(), start.level)
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.0.watch(Part::Outcome).view().outcome
    }

    /// Whether a move was made in this tab since the game came on the board.
    pub fn has_moved(&self) -> bool {
        self.0.watch(Part::Game).has_moved()
    }

    /// Whether an unfinished game is in front of the player.
    pub fn is_running(&self) -> bool {
        self.0.watch(Part::Running).view().is_running
    }

    /// The time on the clock, which wakes its readers once a second.
    pub fn time(&self) -> Time {
        self.0.watch(Part::Time).view().time
    }

    /// The address of this game, relative to the app's root.
    pub fn address(&self) -> String {
        self.0.watch(Part::Start).address()
    }

    /// Saves the game now, if a move or the clock has changed it.
    pub fn save(&self) {
        self.0.send(Event::Save);
    }
}
