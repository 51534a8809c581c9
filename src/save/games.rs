//! Which record holds which game, and what follows when one ends.

use super::{Record, Storage, Unreadable, game_writer::GameWriter, record, shelf::Shelf};
use crate::{
    game::{DailyProgress, Game, Origin, Statistics},
    grid::Grid,
};

/// How many unfinished side games are kept.
pub const MAX_SIDE_GAMES: usize = 50;

/// The unfinished generated game.
pub(super) const GENERATED: &str = "game";
/// The last game that was finished, of any origin.
pub(super) const FINISHED: &str = "finished";
/// Starts the name of an unfinished side game, which goes on with its givens.
pub(super) const SIDE: &str = "side:";

/// What became of a game while this tab was not playing it.
#[derive(Debug, PartialEq, Eq)]
pub enum Elsewhere {
    /// It was played on, or finished.
    Played(Box<Game>),
    /// It was abandoned or deleted.
    Gone,
}

/// The player's games and records.
pub struct Store<S> {
    pub(super) shelf: Shelf<S>,
    writer: GameWriter,
    /// The revision at which the game in play was last seen.
    seen: Option<u32>,
}

impl<S: Storage> Store<S> {
    /// Opens the store, and completes whatever a closed page left half done.
    pub fn open(storage: S) -> Self {
        let mut store =
            Self { shelf: Shelf::new(storage), writer: GameWriter::default(), seen: None };
        if let Some(finished) = store.last_finished() {
            store.settle(&finished);
        }
        store
    }

    /// The record, or its default.
    pub fn get<R: Record>(&mut self) -> R {
        self.shelf.read(R::NAME).unwrap_or_default()
    }

    /// Changes the record as it is now, so that nothing from another tab is lost.
    pub fn update<R: Record>(&mut self, change: impl FnOnce(&mut R)) {
        let before: R = self.get();
        let mut record = before.clone();
        change(&mut record);
        if record != before {
            self.shelf.write::<R>(R::NAME, record::encode(&record));
        }
    }

    /// The generated game, if one is unfinished.
    pub fn generated_game(&mut self) -> Option<Game> {
        let game = self.unfinished(GENERATED)?;
        (!self.get::<Statistics>().has_counted(game.start().id)).then_some(game)
    }

    /// The unfinished side game with these givens.
    pub fn side_game(&mut self, givens: &Grid) -> Option<Game> {
        self.unfinished(&side_name(givens))
    }

    /// The unfinished side games, the last played first.
    pub fn side_games(&mut self) -> Vec<Game> {
        let mut games: Vec<Game> = Vec::new();
        for name in self.shelf.names().iter().filter(|name| name.starts_with(SIDE)) {
            if let Some(game) = self.unfinished(name) {
                let place = games.partition_point(|other| other.played_at() > game.played_at());
                games.insert(place, game);
            }
        }
        games
    }

    /// The last game that was won or lost.
    pub fn last_finished(&mut self) -> Option<Game> {
        self.shelf.read(FINISHED).filter(|game: &Game| game.outcome().is_some())
    }

    /// Forgets the side game with these givens.
    pub fn delete_side_game(&mut self, givens: &Grid) {
        self.shelf.remove(&side_name(givens));
    }

    /// Makes `game` the one in play. A generated game that it replaces counts as a loss.
    pub fn begin(&mut self, game: &Game) {
        if !game.is_side_game()
            && let Some(old) = self.generated_game()
            && old.start().id != game.start().id
        {
            self.update(|statistics: &mut Statistics| statistics.count(&old));
        }
        self.save(game);
    }

    /// Saves the game in play. Call [`catch_up`](Self::catch_up) before changing it.
    pub fn save(&mut self, game: &Game) {
        let text = self.writer.encode(game);
        if game.outcome().is_some() {
            // This one write decides. The rest follows from it, now or at the next start.
            self.shelf.write::<Game>(FINISHED, text);
            self.settle(game);
        } else {
            self.seen = Some(self.shelf.write::<Game>(&name_of(game), text));
        }
    }

    /// What has happened to the game in play since this tab last saved or asked.
    pub fn catch_up(&mut self, game: &Game) -> Option<Elsewhere> {
        let name = name_of(game);
        let revision = Some(self.shelf.revision(&name));
        if game.outcome().is_some() || std::mem::replace(&mut self.seen, revision) == revision {
            return None;
        }
        let is_same = |other: &Game| other.start().id == game.start().id;
        let reported = self.shelf.unreadable.len();
        let stored = self.shelf.read(&name);
        if self.shelf.unreadable.len() > reported {
            // The game in play is now the only good copy.
            self.save(game);
            return None;
        }
        let newer = stored.filter(is_same).or_else(|| self.last_finished().filter(is_same));
        Some(newer.map_or(Elsewhere::Gone, |game| Elsewhere::Played(Box::new(game))))
    }

    /// Tries again to write what is unsaved, and returns whether everything is now saved.
    pub fn retry(&mut self) -> bool {
        self.shelf.flush();
        self.shelf.is_saved()
    }

    /// Whether everything is saved.
    pub fn is_saved(&self) -> bool {
        self.shelf.is_saved()
    }

    /// Why records could not be read, since this was last asked.
    pub fn take_unreadable(&mut self) -> Vec<Unreadable> {
        std::mem::take(&mut self.shelf.unreadable)
    }

    fn unfinished(&mut self, name: &str) -> Option<Game> {
        self.shelf
            .read(name)
            .filter(|game: &Game| game.outcome().is_none() && name_of(game) == name)
    }

    /// Counts a finished game and removes its unfinished copy. Doing it twice changes nothing.
    fn settle(&mut self, game: &Game) {
        match game.start().origin {
            Origin::Generated => self.update(|statistics: &mut Statistics| statistics.count(game)),
            Origin::Daily(_) => self.update(|daily: &mut DailyProgress| daily.count(game)),
            Origin::Opened => {}
        }
        let name = name_of(game);
        if self.unfinished(&name).is_some_and(|copy| copy.start().id == game.start().id) {
            self.shelf.remove(&name);
        }
    }
}

pub(super) fn name_of(game: &Game) -> String {
    if game.is_side_game() { side_name(game.puzzle().givens()) } else { GENERATED.to_owned() }
}

fn side_name(givens: &Grid) -> String {
    format!("{SIDE}{givens}")
}
