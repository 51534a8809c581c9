//! The results of a game.

use std::cmp::Ordering;

use super::Message;
pub use super::keys::results::*;
use crate::game::Time;

/// How `time` compares with the player's average, in the seconds that they see.
pub fn against_average(time: Time, average: Time) -> Message {
    let gap = Time::from_millis(time.seconds().abs_diff(average.seconds()) * 1000);
    match time.seconds().cmp(&average.seconds()) {
        Ordering::Less => faster(gap),
        Ordering::Equal => AVERAGE.into(),
        Ordering::Greater => slower(gap),
    }
}

/// The mistakes, any hints, and the level's `best` time if it has a place for one.
pub fn counts(best: Option<&str>, mistake_count: u32, hint_count: u32) -> Message {
    let counts = [
        Some(mistakes(mistake_count)),
        (hint_count > 0).then(|| hints(hint_count)),
        best.map(best_time),
    ];
    count_line(counts.into_iter().flatten())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::russian;
    use crate::i18n::Language;

    #[test]
    fn a_time_is_compared_in_whole_seconds() {
        let average = Time::from_millis(327_900);
        let words = [255_999, 327_000, 328_000].map(|millis| {
            against_average(Time::from_millis(millis), average).get(Language::default())
        });
        assert_eq!(
            words,
            ["1:12 under your average", "Just your average", "0:01 over your average"]
        );
    }

    #[test]
    fn words_agree_with_their_counts() {
        assert_eq!(counts(None, 0, 1).get(Language::default()), "No mistakes · 1 hint");
        assert_eq!(counts(Some("4:15"), 2, 0).get(russian()), "2 ошибки · Лучшее время\u{a0}4:15");
    }
}
