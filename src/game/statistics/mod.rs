//! What generated games add up to, for each level.

mod merge;

use super::{Date, Game, GameId, MistakeMode, Outcome, Time};
use crate::engine::{Grid, Level};

/// How many games of each level are remembered one by one.
const RECENT_GAMES: usize = 50;

/// How many counted games are remembered by id, so that no tab and no merge counts one again.
const REMEMBERED_IDS: usize = 10_000;

/// How a counted game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A win in the best time so far.
    Record,
    /// Any other win.
    Won,
    /// The last life was lost.
    Lost,
    /// A new game took its place, which is a loss.
    Abandoned,
}

impl Ending {
    /// Whether the game was won.
    pub const fn is_win(self) -> bool {
        matches!(self, Self::Record | Self::Won)
    }
}

/// A counted game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// Which game it was.
    pub id: GameId,
    /// Its puzzle.
    pub givens: Grid,
    /// Its level.
    pub level: Level,
    /// What counted as a mistake.
    pub mode: MistakeMode,
    /// How it ended.
    pub ending: Ending,
    /// The last day on which it was played.
    pub date: Date,
    /// Its clock at the end.
    pub time: Time,
    /// How many mistakes were made.
    pub mistakes: u32,
    /// How many hints were taken.
    pub hints: u32,
}

/// The figures of one level, for both mistake modes together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelStatistics {
    /// Games won.
    pub wins: u32,
    /// Games lost or abandoned.
    pub losses: u32,
    /// Wins since the last loss.
    pub streak: u32,
    /// The longest streak.
    pub best_streak: u32,
    /// The quickest win without a hint.
    pub best_time: Option<Time>,
}

impl LevelStatistics {
    /// The share of wins as a rounded percentage, if there was any game. It is 100 only with no
    /// loss, and 0 only with no win.
    pub fn win_rate(&self) -> Option<u32> {
        let (wins, games) = (u64::from(self.wins), u64::from(self.wins) + u64::from(self.losses));
        let rate = (100 * wins + games / 2).checked_div(games)? as u32;
        Some(rate.max(self.wins.min(1)).min(100 - self.losses.min(1)))
    }

    fn count(&mut self, game: &Game) -> Ending {
        let outcome = game.outcome();
        if outcome != Some(Outcome::Won) {
            (self.losses, self.streak) = (self.losses.saturating_add(1), 0);
            return if outcome.is_some() { Ending::Lost } else { Ending::Abandoned };
        }
        (self.wins, self.streak) = (self.wins.saturating_add(1), self.streak.saturating_add(1));
        self.best_streak = self.best_streak.max(self.streak);
        if is_record(game, self.best_time) {
            self.best_time = Some(game.time());
            return Ending::Record;
        }
        Ending::Won
    }
}

/// Whether this win beats `best`. It must be unaided, and times that look the same are a tie.
pub(super) fn is_record(game: &Game, best: Option<Time>) -> bool {
    game.is_unaided() && best.is_none_or(|best| game.time().seconds() < best.seconds())
}

/// The figures of every level, and the recent games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub(super) levels: [LevelStatistics; 4],
    pub(super) recent: Vec<PastGame>,
    /// The latest games that were counted, so that none counts twice.
    pub(super) counted: Vec<GameId>,
}

impl Statistics {
    /// The figures of `level`.
    pub const fn level(&self, level: Level) -> LevelStatistics {
        self.levels[level as usize]
    }

    /// The last games of every level, the oldest first.
    pub fn recent(&self) -> &[PastGame] {
        &self.recent
    }

    /// Whether this game is in the figures, or was before they were reset.
    pub fn has_counted(&self, id: GameId) -> bool {
        self.counted.contains(&id)
    }

    /// Whether this game set a best time.
    pub fn was_record(&self, id: GameId) -> bool {
        self.recent.iter().any(|past| past.id == id && past.ending == Ending::Record)
    }

    /// The average time of the recent wins at `level`, leaving out the game `except` if one is given.
    pub fn average_time(&self, level: Level, except: impl Into<Option<GameId>>) -> Option<Time> {
        let except = except.into();
        let wins = self.recent.iter().filter(|past| past.level == level && past.ending.is_win());
        Time::average(wins.filter(|past| Some(past.id) != except).map(|past| past.time))
    }

    /// Counts a generated game, once. An unfinished one counts as abandoned.
    pub fn count(&mut self, game: &Game) {
        let (id, mode) = (game.start().id, game.start().mode);
        let Some(level) = game.start().level else { return };
        if game.is_side_game() || self.has_counted(id) {
            return;
        }
        // Each start tries to count the last finished game again, so its id stays first in the list.
        let place = usize::from(game.outcome().is_none()).min(self.counted.len());
        self.counted.insert(place, id);
        self.counted.truncate(REMEMBERED_IDS);
        self.recent.push(PastGame {
            id,
            givens: *game.puzzle().givens(),
            level,
            mode,
            ending: self.levels[level as usize].count(game),
            date: game.played_at().date(),
            time: game.time(),
            mistakes: game.mistakes(),
            hints: game.hints(),
        });
        self.trim(level);
    }

    /// Keeps only the ids of the games of `level` that are no longer recent.
    fn trim(&mut self, level: Level) {
        let is_of_level = |past: &PastGame| past.level == level;
        while self.recent.iter().filter(|it| is_of_level(it)).count() > RECENT_GAMES
            && let Some(oldest) = self.recent.iter().position(is_of_level)
        {
            let id = self.recent.remove(oldest).id;
            // An early save may have fewer ids than games.
            if !self.has_counted(id) {
                self.counted.push(id);
            }
        }
    }

    /// Forgets every figure and game. A game that was counted is still not counted again.
    pub fn reset(&mut self) {
        *self = Self { counted: std::mem::take(&mut self.counted), ..Self::default() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Origin, testing::*};

    fn counted(games: &[Game]) -> Statistics {
        let mut statistics = Statistics::default();
        games.iter().for_each(|game| statistics.count(game));
        statistics
    }

    #[test]
    fn a_streak_is_consecutive_wins() {
        let games = [won(1, 9000), won(2, 9000), game(3, Origin::Generated), won(4, 9000)];
        let statistics = counted(&games);
        let figures = statistics.level(Level::Easy);
        assert_eq!((figures.wins, figures.losses, figures.win_rate()), (3, 1, Some(75)));
        assert_eq!((figures.streak, figures.best_streak), (1, 2));
        assert_eq!(statistics.recent()[2].ending, Ending::Abandoned);
        assert_eq!(statistics.level(Level::Hard), LevelStatistics::default());
    }

    #[test]
    fn the_win_rate_is_rounded_and_absent_without_games() {
        let rate = |wins, losses| LevelStatistics { wins, losses, ..Default::default() }.win_rate();
        assert_eq!([rate(0, 0), rate(1, 7), rate(1, 2)], [None, Some(13), Some(33)]);
    }

    #[test]
    fn the_win_rate_never_rounds_a_loss_or_a_win_away() {
        let rate = |wins, losses| LevelStatistics { wins, losses, ..Default::default() }.win_rate();
        assert_eq!([rate(1199, 1), rate(1, 1199)], [Some(99), Some(1)]);
        assert_eq!([rate(1200, 0), rate(0, 1200)], [Some(100), Some(0)]);
    }

    #[test]
    fn the_average_is_of_the_wins_at_one_level() {
        let games = [won(1, 9000), won(2, 3000), game(3, Origin::Generated), won(4, 30_000)];
        let average =
            |level, except| counted(&games).average_time(level, except).map(Time::seconds);
        assert_eq!(average(Level::Easy, None), Some(14));
        assert_eq!(average(Level::Easy, Some(GameId(4))), Some(6));
        assert_eq!(average(Level::Hard, None), None);
    }

    #[test]
    fn a_first_win_is_a_record_and_a_tie_is_not() {
        let statistics = counted(&[won(1, 9900), won(2, 9100), won(3, 8999)]);
        assert_eq!([1, 2, 3].map(|id| statistics.was_record(GameId(id))), [true, false, true]);
        assert_eq!(statistics.level(Level::Easy).best_time, Some(Time::from_millis(8999)));
    }

    #[test]
    fn a_hinted_win_sets_no_best_time() {
        let mut hinted = game(1, Origin::Generated);
        hinted.apply(&Action::TakeHint);
        solve(&mut hinted);
        let figures = counted(&[hinted]).level(Level::Easy);
        assert_eq!((figures.wins, figures.best_time), (1, None));
    }

    #[test]
    fn a_game_counts_once_even_across_a_reset_and_a_side_game_never() {
        let mut statistics = counted(&[won(1, 0), won(1, 0), game(2, Origin::Opened)]);
        assert_eq!(statistics.recent().len(), 1);
        statistics.reset();
        statistics.count(&won(1, 0));
        assert_eq!(statistics.level(Level::Easy), LevelStatistics::default());
    }

    #[test]
    fn no_number_of_abandoned_games_lets_the_last_win_count_again() {
        let abandoned = (2..40).map(|id| game(id, Origin::Generated));
        let games: Vec<_> = [won(1, 0)].into_iter().chain(abandoned).chain([won(1, 0)]).collect();
        assert_eq!(counted(&games).level(Level::Easy).wins, 1);
    }

    #[test]
    fn only_the_oldest_games_are_forgotten() {
        let games: Vec<_> = (0..52).map(|id| game(id, Origin::Generated)).collect();
        let statistics = counted(&games);
        assert_eq!((statistics.recent().len(), statistics.recent()[0].id), (50, GameId(2)));
        assert_eq!(statistics.level(Level::Easy).losses, 52);
    }
}
