//! Whether a player's times are getting better.

use crate::game::Time;

/// The last so many wins are compared with as many before them.
const MOST_WINS: usize = 10;
const FEWEST_WINS: usize = 3;

/// A smaller change, in per cent, is chance.
const LEAST_CHANGE: u64 = 5;

/// How the latest times compare with those before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// They are shorter by so many per cent.
    Quicker(u64),
    /// They are much the same.
    Steady,
    /// They are longer by so many per cent.
    Slower(u64),
}

impl Pace {
    /// The pace of these times, the oldest first, unless they are too few.
    pub fn of(times: &[Time]) -> Option<Self> {
        let count = Some(MOST_WINS.min(times.len() / 2)).filter(|&it| it >= FEWEST_WINS)?;
        let mut sums =
            times.rchunks(count).map(|it| it.iter().map(|it| u64::from(it.millis())).sum());
        let (late, early): (u64, u64) = (sums.next()?, sums.next()?);
        Some(match (100 * late.abs_diff(early)).checked_div(early)? {
            ..LEAST_CHANGE => Self::Steady,
            change if late < early => Self::Quicker(change),
            change => Self::Slower(change),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_wins_are_compared_with_as_many_before() {
        for (times, pace) in [
            (&[100, 100, 50, 50, 50][..], None),
            (&[999, 100, 100, 100, 90, 80, 70], Some(Pace::Quicker(20))),
            (&[100, 100, 100, 104, 104, 104], Some(Pace::Steady)),
            (&[100, 100, 100, 150, 150, 150], Some(Pace::Slower(50))),
        ] {
            let times = Vec::from_iter(times.iter().copied().map(Time::from_millis));
            assert_eq!(Pace::of(&times), pace, "{times:?}");
        }
    }
}
