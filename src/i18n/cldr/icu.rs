//! From ICU4X, in a native program.

use icu_list::{ListFormatter, options::ListFormatterOptions};
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};

use crate::game::Date;

const HAS_FALLBACK: &str = "any locale falls back to CLDR's root";

fn parse(locale: &str) -> Locale {
    locale.parse().expect("a catalogue's locale is a BCP 47 tag")
}

/// The plural category of `number`.
pub fn plural(locale: &str, number: u64) -> &'static str {
    let rules = PluralRules::try_new_cardinal(parse(locale).into()).expect(HAS_FALLBACK);
    match rules.category_for(number) {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    }
}

/// `items` as a `conjunction` or a `disjunction`.
pub fn list(locale: &str, kind: &str, items: &[String]) -> String {
    let (locale, options) = (parse(locale).into(), ListFormatterOptions::default());
    let formatter = match kind {
        "disjunction" => ListFormatter::try_new_or(locale, options),
        _ => ListFormatter::try_new_and(locale, options),
    };
    formatter.expect(HAS_FALLBACK).format(items.iter()).to_string()
}

/// The ISO form. The command says no dates, so it goes without ICU4X's calendars.
pub fn date(_locale: &str, date: Date, _options: &[[&str; 2]]) -> String {
    date.to_string()
}

pub fn upper_case(text: &str) -> String {
    text.to_uppercase()
}
