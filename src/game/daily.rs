//! Which daily puzzles are solved, and the streak of days.

use serde::{Deserialize, Serialize};

use super::{Date, Game, Moment, Origin, Outcome};
use crate::logic::Level;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Day {
    date: Date,
    solved: Vec<Level>,
    /// When the first of its puzzles was begun that was begun on the day itself and then solved.
    begun: Option<Moment>,
}

/// The days with a solved puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyProgress {
    /// In the order of their dates.
    days: Vec<Day>,
}

impl DailyProgress {
    /// Counts a daily puzzle that is won. Counting it again changes nothing.
    pub fn count(&mut self, game: &Game) {
        let start = game.start();
        let (Origin::Daily(date), Some(level), Some(Outcome::Won)) =
            (start.origin, start.level, game.outcome())
        else {
            return;
        };
        let place = self.days.partition_point(|day| day.date < date);
        if self.days.get(place).is_none_or(|day| day.date != date) {
            self.days.insert(place, Day { date, solved: Vec::new(), begun: None });
        }
        let day = &mut self.days[place];
        if !day.solved.contains(&level) {
            day.solved.push(level);
        }
        day.begun = day.begun.or(Some(start.at).filter(|begun| begun.date() == date));
    }

    /// Whether this puzzle was ever solved.
    pub fn is_solved(&self, date: Date, level: Level) -> bool {
        self.days.iter().any(|day| day.date == date && day.solved.contains(&level))
    }

    /// Whether one of the day's puzzles was begun on that day, and solved.
    pub fn is_on_time(&self, date: Date) -> bool {
        self.on_time().any(|begun| begun.date() == date)
    }

    /// The days of the streak that is still alive at `now`.
    pub fn streak(&self, now: Moment) -> usize {
        let mut next = now;
        let unbroken = |begun: &Moment| follows(std::mem::replace(&mut next, *begun), *begun);
        self.on_time().rev().take_while(unbroken).count()
    }

    /// The days of the longest streak.
    pub fn best_streak(&self) -> usize {
        let days: Vec<_> = self.on_time().collect();
        days.chunk_by(|&day, &next| follows(next, day)).map(<[_]>::len).max().unwrap_or(0)
    }

    fn on_time(&self) -> impl DoubleEndedIterator<Item = Moment> {
        self.days.iter().filter_map(|day| day.begun)
    }
}

/// Whether no day was missed between the two. Travelling east skips hours or even a date, so it is
/// enough that none was missed by the clocks of the earlier place.
fn follows(later: Moment, earlier: Moment) -> bool {
    let later = Moment { zone: later.zone.min(earlier.zone), ..later };
    later.date().since(earlier.date()) <= 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Start, testing::*};

    /// So many hours into a day of January 2026, in a zone so many hours east.
    fn january(day: i64, hour: i64, zone: i16) -> Moment {
        let hours = (day - 1) * 24 + hour - i64::from(zone);
        Moment { millis: NEW_YEAR.millis + hours * 3_600_000, zone: zone * 60 }
    }

    fn date(day: u8) -> Date {
        Date::new(2026, 1, day).unwrap()
    }

    fn solved(days: &[(u8, Moment)]) -> DailyProgress {
        let mut progress = DailyProgress::default();
        for &(day, at) in days {
            let mut game = Game::new(Start { at, ..start(1, Origin::Daily(date(day))) });
            progress.count(&game);
            assert!(!progress.is_solved(date(day), Level::Easy));
            solve(&mut game);
            progress.count(&game);
        }
        progress
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let progress = solved(&[1, 2, 3, 6, 5].map(|day| (day, january(day.into(), 23, 0))));
        let streaks = [6, 7, 8].map(|day| progress.streak(january(day, 23, 0)));
        assert_eq!((streaks, progress.best_streak()), ([2, 2, 0], 3));
    }

    #[test]
    fn a_past_day_is_solved_but_joins_no_streak() {
        let progress = solved(&[(1, january(2, 0, 0))]);
        assert!(progress.is_solved(date(1), Level::Easy));
        assert!(!progress.is_solved(date(1), Level::Hard) && !progress.is_on_time(date(1)));
        assert_eq!(progress.streak(january(2, 0, 0)), 0);
    }

    #[test]
    fn a_day_joins_the_streak_once_however_many_of_its_puzzles_are_solved() {
        let mut progress = solved(&[(1, january(1, 9, 0))]);
        let (level, at) = (Some(Level::Hard), january(1, 10, 0));
        let mut second = Game::new(Start { level, at, ..start(2, Origin::Daily(date(1))) });
        solve(&mut second);
        progress.count(&second);
        assert!(progress.is_solved(date(1), Level::Easy));
        assert!(progress.is_solved(date(1), Level::Hard));
        assert_eq!([1, 2].map(|day| progress.is_on_time(date(day))), [true, false]);
        assert_eq!((progress.streak(at), progress.best_streak()), (1, 1));
    }

    #[test]
    fn travel_breaks_no_streak() {
        // The evening of the 2nd in Los Angeles is the 3rd in Auckland.
        let eastwards = solved(&[(1, january(1, 20, -8)), (3, january(3, 17, 13))]);
        assert_eq!(eastwards.streak(january(4, 12, 13)), 2);
        let westwards = solved(&[(2, january(2, 9, 13)), (3, january(3, 9, 13))]);
        assert_eq!(westwards.streak(january(2, 14, -8)), 2);
    }
}
