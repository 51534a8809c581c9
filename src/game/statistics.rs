//! What generated games add up to, for each level.

use serde::{Deserialize, Serialize};

use super::{Date, Game, GameId, MistakeMode, Outcome, Time};
use crate::{grid::Grid, logic::Level};

/// How many games of each level are remembered one by one.
const RECENT_GAMES: usize = 50;

/// Far more games than can end between two looks at the same one.
const REMEMBERED_IDS: usize = 32;

/// How a counted game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

/// A counted game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The share of wins as a rounded percentage, if there was any game.
    pub fn win_rate(&self) -> Option<u32> {
        let (wins, games) = (u64::from(self.wins), u64::from(self.wins) + u64::from(self.losses));
        (100 * wins + games / 2).checked_div(games).map(|rate| rate as u32)
    }

    fn count(&mut self, game: &Game) -> Ending {
        let outcome = game.outcome();
        if outcome != Some(Outcome::Won) {
            (self.losses, self.streak) = (self.losses.saturating_add(1), 0);
            return if outcome.is_some() { Ending::Lost } else { Ending::Abandoned };
        }
        (self.wins, self.streak) = (self.wins.saturating_add(1), self.streak.saturating_add(1));
        self.best_streak = self.best_streak.max(self.streak);
        // Times that look the same are a tie.
        let is_quickest = self.best_time.is_none_or(|best| game.time().seconds() < best.seconds());
        if is_quickest && game.hints() == 0 {
            self.best_time = Some(game.time());
            return Ending::Record;
        }
        Ending::Won
    }
}

/// The figures of every level, and the recent games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    levels: [LevelStatistics; 4],
    recent: Vec<PastGame>,
    counted: Vec<GameId>,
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

    /// Counts a generated game, once. An unfinished one counts as abandoned.
    pub fn count(&mut self, game: &Game) {
        let (id, mode) = (game.start().id, game.start().mode);
        let Some(level) = game.start().level else { return };
        if game.is_side_game() || self.has_counted(id) {
            return;
        }
        // The last finished game is offered again at every start, so abandoned ones go behind it.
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
        let mut newest_first =
            self.recent.iter().enumerate().rev().filter(|it| it.1.level == level);
        if let Some((oldest, _)) = newest_first.nth(RECENT_GAMES) {
            self.recent.remove(oldest);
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
