//! Which record holds which game, and what follows when one ends.

use super::{
    cache::{Cache, Reason},
    history::{self, Splitter},
    record::{self, Record, Unreadable},
    storage::Storage,
};
use crate::{
    engine::Grid,
    game::{DailyProgress, Game, GameId, Origin, Start, Statistics},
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

/// A new side game must wait until the player gives up another.
#[derive(Debug, PartialEq, Eq)]
pub struct TooManySideGames;

/// The player's games and records.
pub struct Store<S> {
    pub(super) cache: Cache<S>,
    splitter: Splitter,
    /// The record of the game in play, as this tab last wrote or read it.
    seen: Option<String>,
    /// The [`progress`] in that record.
    saved_progress: Option<(GameId, usize)>,
}

impl<S: Storage> Store<S> {
    /// Opens the store, and completes whatever a closed page left half done.
    pub fn open(storage: S) -> Self {
        let (cache, splitter) = (Cache::open(storage), Splitter::default());
        let mut store = Self { cache, splitter, seen: None, saved_progress: None };
        if let Some(finished) = store.last_finished() {
            store.settle(&finished);
        }
        store
    }

    /// The record, or its default.
    pub fn get<R: Record>(&mut self) -> R {
        self.cache.read(R::NAME, |content| record::load(&content.text)).unwrap_or_default()
    }

    /// Changes the record as it is now, so that nothing from another tab is lost.
    pub fn update<R: Record>(&mut self, change: impl FnOnce(&mut R)) {
        let before = self.get::<R>();
        let mut record = before.clone();
        change(&mut record);
        if record != before {
            self.cache.write(R::NAME, &record.store(), Vec::new(), Reason::Change);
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
        for name in self.cache.names().iter().filter(|name| name.starts_with(SIDE)) {
            if let Some(game) = self.unfinished(name) {
                let place = games.partition_point(|other| other.played_at() > game.played_at());
                games.insert(place, game);
            }
        }
        games
    }

    /// The side game for the puzzle of `start`: the unfinished one, or else a new one.
    ///
    /// # Errors
    ///
    /// When it would be one more than [`MAX_SIDE_GAMES`].
    pub fn open_side_game(&mut self, start: Start) -> Result<Game, TooManySideGames> {
        let mut game = match self.side_game(start.puzzle.givens()) {
            Some(game) => game,
            None if self.side_games().len() < MAX_SIDE_GAMES => Game::new(start),
            None => return Err(TooManySideGames),
        };
        if let Origin::Daily(date) = start.origin {
            game.mark_daily(date);
        }
        Ok(game)
    }

    /// The last game that was won or lost.
    pub fn last_finished(&mut self) -> Option<Game> {
        self.cache.read(FINISHED, history::read).filter(|game| game.outcome().is_some())
    }

    /// Forgets that game, which has been counted, so that it does not return to an emptied archive.
    pub fn forget_finished(&mut self) {
        if self.last_finished().is_some() {
            self.cache.remove(FINISHED);
        }
    }

    /// Forgets the side game with these givens.
    pub fn delete_side_game(&mut self, givens: &Grid) {
        // Reading it first protects a record that a later release has since written.
        if self.side_game(givens).is_some() {
            self.cache.remove(&side_name(givens));
        }
    }

    /// Makes `game` the one in play. A generated game that it replaces counts as a loss.
    pub fn begin(&mut self, game: &Game) {
        let old = self.unfinished(&name_of(game));
        if let Some(old) = old.as_ref().filter(|old| old.start().id != game.start().id) {
            self.update(|statistics: &mut Statistics| statistics.count(old));
        }
        self.saved_progress = old.as_ref().map(progress);
        self.save(game);
    }

    /// Saves the game in play. Call [`catch_up`](Self::catch_up) before changing it.
    pub fn save(&mut self, game: &Game) {
        if game.outcome().is_some() {
            // This one write decides. The rest follows from it, now or at the next start.
            self.cache.write(FINISHED, &history::whole(game), Vec::new(), Reason::Change);
            return self.settle(game);
        }
        let has_moved = self.saved_progress.replace(progress(game)) != Some(progress(game));
        let reason = if has_moved { Reason::Change } else { Reason::Clock };
        let (stored, pieces) = self.splitter.split(game);
        self.seen = Some(self.cache.write(&name_of(game), &stored, pieces, reason));
    }

    /// What has happened to the game in play since this tab last saved or asked.
    pub fn catch_up(&mut self, game: &Game) -> Option<Elsewhere> {
        let name = name_of(game);
        let text = self.cache.text(&name);
        if game.outcome().is_some() || text == self.seen.as_deref() {
            return None;
        }
        self.seen = text.map(str::to_owned);
        let reported = self.cache.unreadable.len();
        let stored = self.cache.read(&name, history::read);
        if self.cache.unreadable.len() > reported {
            // The game in play is now the only good copy.
            self.saved_progress = None;
            self.save(game);
            return None;
        }
        let is_same = |other: &Game| other.start().id == game.start().id;
        let newer = stored.filter(is_same).or_else(|| self.last_finished().filter(is_same));
        let stored_progress = newer.as_ref().map(progress);
        // A move is saved after its paint, and an idle tab may save its clock in between.
        if stored_progress.is_some_and(|it| Some(it) == self.saved_progress && it != progress(game))
        {
            return None;
        }
        self.saved_progress = stored_progress;
        Some(newer.map_or(Elsewhere::Gone, |game| Elsewhere::Played(Box::new(game))))
    }

    /// Tries again to write what is unsaved, and returns whether everything is now saved.
    pub fn retry(&mut self) -> bool {
        self.cache.flush();
        self.cache.is_saved()
    }

    /// Whether everything is saved.
    pub fn is_saved(&self) -> bool {
        self.cache.is_saved()
    }

    /// Why records could not be read, since this was last asked.
    pub fn take_unreadable(&mut self) -> Vec<Unreadable> {
        std::mem::take(&mut self.cache.unreadable)
    }

    fn unfinished(&mut self, name: &str) -> Option<Game> {
        let game = self.cache.read(name, history::read)?;
        (game.outcome().is_none() && name_of(&game) == name).then_some(game)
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
            self.cache.remove(&name);
        }
    }
}

/// Which game this is, and how many moves it has had. Only a move changes it.
fn progress(game: &Game) -> (GameId, usize) {
    (game.start().id, game.timeline().len())
}

/// The record that holds `game` while it is unfinished.
pub(super) fn name_of(game: &Game) -> String {
    if game.is_side_game() { side_name(game.puzzle().givens()) } else { GENERATED.to_owned() }
}

fn side_name(givens: &Grid) -> String {
    format!("{SIDE}{givens}")
}
