//! The unfinished games, and what follows when one ends.

use super::{
    key, record,
    store::Store,
    stored::{self, GameKey, SavedGame, StoredResult, game::Writer},
    table::{Entry, Meaning},
};
use crate::{
    engine::{Clues, Kind, Level},
    game::{Game, GameId, GameResult, Moment, Origin, Outcome, Start, Time},
};

/// How many days a side game that was only looked at is kept, for Back and for a daily streak.
const UNTOUCHED_DAYS: i64 = 2;

/// What became of a game while this tab was not playing it.
#[derive(Debug, PartialEq, Eq)]
pub enum Elsewhere {
    /// Its clock ran on, to this time.
    Watched(Time),
    /// It was played on, or finished.
    Played(Box<Game>),
    /// It was abandoned or deleted.
    Gone,
}

impl Store {
    /// The game that Continue means: the main one of the chosen kind, or else of the kind that was
    /// played last.
    pub fn generated_game(&self) -> Option<&SavedGame> {
        self.main_game(self.settings().kind).or_else(|| self.latest(&SavedGame::may_be_main))
    }

    /// The unfinished generated game of `kind`, which a new one of that kind would replace.
    pub fn main_game(&self, kind: Kind) -> Option<&SavedGame> {
        self.latest(&|game| game.may_be_main() && game.start.kind() == kind)
    }

    /// The unfinished game with these clues that was played last.
    pub fn game_of(&self, clues: &Clues) -> Option<&SavedGame> {
        let is_it = |game: &SavedGame| game.start.puzzle.clues() == clues;
        self.latest(&|game| is_it(game) && !game.is_untouched()).or_else(|| self.latest(&is_it))
    }

    /// The other games that the player has begun, the last played first.
    pub fn side_games(&self) -> Vec<&SavedGame> {
        let (generated, mut games) = (self.generated_game(), Vec::<&SavedGame>::new());
        for game in self.games().filter(|&game| !game.is_untouched() && Some(game) != generated) {
            games.insert(games.partition_point(|other| other.played_at > game.played_at), game);
        }
        games
    }

    /// How each unfinished game began, also one that was only looked at.
    pub fn starts(&self) -> Vec<Start> {
        self.games().map(|game| game.start).collect()
    }

    /// The whole of an unfinished game.
    pub fn game(&mut self, key: GameKey) -> Option<Game> {
        let mut game = self.read_game(&key.under(key::GAME))?;
        let is_other = self.main_game(game.start.kind()).map(SavedGame::key) != Some(key);
        game.is_aside = game.start.origin == Origin::Generated && is_other;
        Some(game)
    }

    /// The same, as the player chooses it `now`. An address leads to the last played game of its
    /// puzzle, so this one becomes that, also beside one from a device whose clock is ahead.
    pub fn resume(&mut self, key: GameKey, now: Moment) -> Option<Game> {
        let game = Game { played_at: now, ..self.game(key)? };
        let is_ahead = |it: &SavedGame| {
            it.start.puzzle == game.start.puzzle && it.played_at.millis >= now.millis
        };
        for key in self.keys_where(&is_ahead) {
            if let Some(other) = self.game(key) {
                self.put_game(&Game {
                    played_at: Moment { millis: now.millis - 1, ..now },
                    ..other
                });
            }
        }
        Some(game)
    }

    /// The last game that was won or lost.
    pub fn last_finished(&mut self) -> Option<Game> {
        self.read_game(key::LAST_GAME).filter(|game| game.outcome().is_some())
    }

    /// Forgets an unfinished game.
    pub fn delete_game(&mut self, key: GameKey) {
        self.table.remove(&key.under(key::GAME));
    }

    /// Makes `game` the one in play. A generated game that it replaces counts as a loss.
    pub fn begin(&mut self, game: &Game) {
        let replaced =
            self.main_game(game.start.kind()).filter(|old| old.start.id != game.start.id);
        if let Some(old) = replaced.map(SavedGame::key).filter(|_| !game.is_side_game())
            && let Some(old) = self.game(old)
        {
            self.end(&old);
        }
        let is_stale =
            |it: &SavedGame| it.is_untouched() && it.played_at.plus(UNTOUCHED_DAYS) < game.start.at;
        self.delete_games(self.keys_where(&is_stale));
        self.playing = Default::default();
        self.save(game);
    }

    /// Saves the game in play in place of its last state. A finished one becomes a result.
    pub fn save(&mut self, game: &Game) {
        let (saved, text) = self.playing.1.write(game);
        let key = saved.key().under(key::GAME);
        let before = std::mem::replace(&mut self.playing.0, key.clone());
        let is_up_to_date = self.table.get(&before).is_some();
        if is_up_to_date && before != key {
            self.table.remove(&before);
        }
        if game.outcome().is_some() {
            self.end(game);
        } else if self.table.get(&key) != Some(&text) {
            self.table.put(key, text, Meaning::Game(Box::new(saved)));
        }
        // Another tab may have finished it since the move was made.
        if !is_up_to_date {
            self.drop_earlier_states();
        }
    }

    /// What has happened to the game in play since this tab last saved or asked.
    pub fn catch_up(&mut self, game: &Game) -> Option<Elsewhere> {
        let (key, writer) = &self.playing;
        // A move that is about to be saved is never dropped. At worst, it makes a second copy.
        if game.outcome().is_some() || writer.event_count() < game.timeline().len() {
            return None;
        }
        if let Some(own) = self.table.under(key).first().and_then(Entry::game) {
            if (own.start, own.is_aside) == (game.start, game.is_aside) {
                return (own.time > game.time).then_some(Elsewhere::Watched(own.time));
            }
        } else if self.table.get(&[key::DAMAGED, key].concat()).is_some() {
            // The game in play is now the only good copy.
            self.save(game);
            return None;
        }
        let is_later =
            |it: &SavedGame| it.start.id == game.start.id && it.trail.starts_with(writer.trail());
        let later = match self.latest(&is_later).map(|it| it.key().under(key::GAME)) {
            Some(key) => self.read_game(&key),
            None => self.last_finished().filter(|last| last.start.id == game.start.id),
        };
        let Some(later) = later else { return Some(Elsewhere::Gone) };
        let mut writer = Writer::default();
        self.playing = (writer.write(&later).0.key().under(key::GAME), writer);
        Some(Elsewhere::Played(Box::new(later)))
    }

    /// How many generated classic games of `level` have been begun.
    pub fn games_begun(&self, level: Level) -> usize {
        let wanted = (Origin::Generated, Some(level.into()));
        let ended =
            self.results().filter(|it| (it.game.origin, it.game.category()) == wanted).count();
        ended + self.games().filter(|it| (it.start.origin, it.start.category()) == wanted).count()
    }

    /// How the unfinished games began, and the last finished one.
    pub(crate) fn recent_starts(&mut self) -> Vec<Start> {
        self.starts().into_iter().chain(self.last_finished().map(|game| game.start)).collect()
    }

    /// The puzzles from links and imports, unfinished or just finished. Any may be a daily one.
    pub fn opened_puzzles(&mut self) -> Vec<(Level, Clues)> {
        (self.recent_starts().into_iter().filter(|start| start.origin == Origin::Opened))
            .filter_map(|start| Some((start.level?, *start.puzzle.clues())))
            .collect()
    }

    /// Has `mark` add what has been found out to the games with these clues, from a link or an import.
    pub fn amend_opened(&mut self, clues: &Clues, mark: &dyn Fn(&mut Game)) {
        let is_it = |it: &Start| it.origin == Origin::Opened && it.puzzle.clues() == clues;
        let keys = self.keys_where(&|it| is_it(&it.start));
        let mut games = Vec::from_iter(keys.into_iter().map(|it| self.game(it)));
        games.push(self.last_finished().filter(|game| is_it(&game.start)));
        for mut game in games.into_iter().flatten() {
            mark(&mut game);
            self.put_game(&game);
        }
    }

    /// Stores a game that need not be the one in play.
    pub(super) fn put_game(&mut self, game: &Game) {
        if game.outcome().is_some() {
            return self.end(game);
        }
        let (saved, text) = stored::game::write(game);
        self.table.put(saved.key().under(key::GAME), text, Meaning::Game(Box::new(saved)));
    }

    pub(super) fn put_result(&mut self, result: StoredResult) {
        let (key, text) = (result.key().under(key::RESULT), record::encode_plain(&result));
        self.table.put(key, text, Meaning::Result(Box::new(result)));
    }

    /// Removes each game that is only an earlier state of another, or of a result.
    pub(super) fn drop_earlier_states(&mut self) {
        let is_earlier = |game: &SavedGame| {
            let mut copies = self.entries_of(key::GAME, game.start.id).filter_map(Entry::game);
            let mut results = self.entries_of(key::RESULT, game.start.id).filter_map(Entry::result);
            copies.any(|other| other.trail.starts_with(&game.trail) && other.trail != game.trail)
                || results.any(|result| result.ends(game))
        };
        self.delete_games(self.keys_where(&is_earlier));
    }

    pub(super) fn keys_where(&self, is_wanted: &dyn Fn(&SavedGame) -> bool) -> Vec<GameKey> {
        self.games().filter(|game| is_wanted(game)).map(SavedGame::key).collect()
    }

    pub(super) fn delete_games(&mut self, keys: Vec<GameKey>) {
        keys.into_iter().for_each(|key| self.delete_game(key));
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.table.under(key::GAME).iter().filter_map(Entry::game)
    }

    /// Every result, with those of one game side by side.
    pub(super) fn results(&self) -> impl Iterator<Item = &StoredResult> {
        self.table.under(key::RESULT).iter().filter_map(Entry::result)
    }

    /// Turns a finished or abandoned game into a result. Doing it again changes nothing.
    fn end(&mut self, game: &Game) {
        let (saved, text) = stored::game::write(game);
        let (key, start) = (saved.key(), saved.start);
        let known = self.results().find(|it| it.key() == key).map(|it| it.order);
        let next = self.results().map(|it| it.order.saturating_add(1)).max();
        let order = known.unwrap_or(game.played_at.millis.max(next.unwrap_or_default()));
        self.put_result(StoredResult::new(GameResult::of(game), &saved.trail, order));
        if game.outcome().is_some() {
            self.table.put(key.under(key::MOVES), text.clone(), Meaning::Other);
            self.table.put(key::LAST_GAME.to_owned(), text, Meaning::Other);
        }
        // A daily puzzle that is solved is not left unfinished in the game of another device.
        let solves_daily =
            matches!(start.origin, Origin::Daily(_)) && game.outcome() == Some(Outcome::Won);
        let is_over = |it: &SavedGame| {
            it.key() == key
                || solves_daily
                    && (it.start.origin, it.start.category()) == (start.origin, start.category())
        };
        self.delete_games(self.keys_where(&is_over));
        self.drop_earlier_states();
    }

    fn entries_of(&self, kind: &str, id: GameId) -> std::slice::Iter<'_, Entry> {
        self.table.under(&format!("{kind}{id}")).iter()
    }

    fn latest(&self, is_wanted: &dyn Fn(&SavedGame) -> bool) -> Option<&SavedGame> {
        self.games().filter(|game| is_wanted(game)).max_by_key(|game| game.played_at.millis)
    }

    fn read_game(&mut self, key: &str) -> Option<Game> {
        stored::game::read(self.table.get(key)?).map_err(|why| self.table.give_up(key, why)).ok()
    }
}
