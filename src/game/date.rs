use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use time::format_description::well_known::Iso8601;

const MILLIS_A_DAY: i64 = 86_400_000;

/// A calendar date, in no time zone. It displays as `2026-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(time::Date);

impl Date {
    const EPOCH: Self = Self::new(1970, 1, 1).unwrap();
    const FIRST: Self = Self::new(1, 1, 1).unwrap();
    const LAST: Self = Self::new(9999, 12, 31).unwrap();

    /// The date, if there is one. Months and days count from 1.
    pub const fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        if year < 1 || month < 1 || month > 12 {
            return None;
        }
        match time::Date::from_calendar_date(year, time::Month::January.nth_next(month - 1), day) {
            Ok(date) => Some(Self(date)),
            Err(_) => None,
        }
    }

    /// The year.
    pub const fn year(self) -> i32 {
        self.0.year()
    }

    /// The month, from 1 to 12.
    pub const fn month(self) -> u8 {
        self.0.month() as u8
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.0.day()
    }

    /// The days since the last Monday, from 0 to 6.
    pub const fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// The date so many days later, within the years 1 to 9999.
    pub fn plus(self, days: i64) -> Self {
        let [first, last, own] = [Self::FIRST, Self::LAST, self].map(Self::day_number);
        let number = own.saturating_add(days).clamp(first, last);
        time::Date::from_julian_day(number as i32).map_or(self, Self)
    }

    /// How many days this is after `earlier`.
    pub fn since(self, earlier: Self) -> i64 {
        self.day_number() - earlier.day_number()
    }

    /// The moment at which it begins in UTC.
    pub fn midnight(self) -> Moment {
        Moment { millis: 0, zone: 0 }.plus(self.since(Self::EPOCH))
    }

    fn day_number(self) -> i64 {
        self.0.to_julian_day().into()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let date = time::Date::parse(text, &Iso8601::DATE).ok().map(Self);
        date.filter(|&date| date >= Self::FIRST).ok_or("a date is written as 2026-01-31")
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Only the form that is written: `parse` would bring all of ISO 8601 into the first download.
        let text = String::deserialize(deserializer)?;
        let mut numbers = text.splitn(3, '-').map(|number| number.parse::<u32>().ok());
        let mut date = || {
            let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
            Self::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?)
        };
        date().ok_or_else(|| de::Error::custom("no date"))
    }
}

/// An instant, with the time zone that the player was in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i64, i16)", into = "(i64, i16)")]
pub struct Moment {
    /// Milliseconds since 1970 began in UTC.
    pub millis: i64,
    /// Minutes east of UTC.
    pub zone: i16,
}

impl Moment {
    /// The local date.
    pub fn date(self) -> Date {
        let local = self.millis.saturating_add(i64::from(self.zone) * 60_000);
        Date::EPOCH.plus(local.div_euclid(MILLIS_A_DAY))
    }

    /// The same time of day, so many days later.
    pub const fn plus(self, days: i64) -> Self {
        Self { millis: self.millis.saturating_add(days.saturating_mul(MILLIS_A_DAY)), ..self }
    }
}

impl From<(i64, i16)> for Moment {
    fn from((millis, zone): (i64, i16)) -> Self {
        Self { millis, zone }
    }
}

impl From<Moment> for (i64, i16) {
    fn from(moment: Moment) -> Self {
        (moment.millis, moment.zone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_as_it_is_written() {
        let date: Date = "2028-02-29".parse().unwrap();
        assert_eq!((date.to_string().as_str(), date.weekday()), ("2028-02-29", 1));
        assert_eq!(date.plus(1).to_string(), "2028-03-01");
        assert_eq!(date.since(date.plus(-400)), 400);
        for text in ["2027-02-29", "2026-13-01", "2026-00-01", "0000-01-01", "2026-01", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_week_starts_on_monday() {
        let monday = Date::new(2026, 1, 5).unwrap();
        assert_eq!([0, 3, 6, 7].map(|days| monday.plus(days).weekday()), [0, 3, 6, 0]);
    }

    #[test]
    fn a_moment_has_the_date_of_its_zone() {
        let new_year = 1_767_225_600_000;
        assert_eq!(Moment { millis: new_year, zone: 0 }.date().to_string(), "2026-01-01");
        assert_eq!(Moment { millis: new_year, zone: -1 }.date().to_string(), "2025-12-31");
        assert_eq!(Moment { millis: i64::MAX, zone: 600 }.date(), Date::LAST);
    }
}
