//! Dates, and the week.

use super::Language;
pub use super::keys::dates::*;
use crate::game::Date;

/// The first day of the week that has `date`, as the language's calendars count.
pub fn start_of_week(date: Date, language: Language) -> Date {
    let first: i64 = FIRST_WEEKDAY.get(language).parse().unwrap_or(1);
    date.plus(-(i64::from(date.weekday()) + 1 - first).rem_euclid(7))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_starts_on_the_languages_own_day() {
        let [saturday, sunday] = ["2027-01-02", "2027-01-03"].map(|it| it.parse::<Date>().unwrap());
        let starts = |tag| {
            let language = Language::from_tag(tag).unwrap();
            [saturday, sunday].map(|date| start_of_week(date, language).to_string())
        };
        assert_eq!(starts("de"), ["2026-12-28", "2026-12-28"]);
        assert_eq!(starts("ja"), ["2026-12-27", "2027-01-03"]);
        for language in Language::ALL {
            assert!(matches!(FIRST_WEEKDAY.get(language).parse(), Ok(1..=7)), "{language:?}");
        }
    }
}
