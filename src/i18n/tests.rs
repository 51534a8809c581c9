//! What the build cannot check of the catalogue, as it has no CLDR.

use std::collections::BTreeSet;

use super::{
    cldr,
    format::{BETWEEN_MESSAGES, FILE_END, OPEN, SELECT},
    speaker::fields,
};

const CATEGORIES: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// The keys of each selector on a count that lacks one of `forms`, or has another.
fn faulty_selectors<'a>(forms: &BTreeSet<&str>, pattern: &'a str) -> Vec<Vec<&'a str>> {
    let instructions = pattern.match_indices(OPEN).map(|(at, _)| fields(&pattern[at + 1..]).0);
    let selectors = instructions.filter(|it| it[0] == SELECT && !it[1].is_empty());
    let keys = selectors.map(|it| Vec::from_iter(it[2..].iter().copied().step_by(2)));
    let is_faulty = |keys: &Vec<&str>| {
        let named = BTreeSet::from_iter(keys.iter().copied().filter(|it| CATEGORIES.contains(it)));
        // The default stands for one form.
        !named.is_empty() && (!named.is_subset(forms) || (forms - &named).len() > 1)
    };
    keys.filter(is_faulty).collect()
}

fn forms_of(locale: &str) -> BTreeSet<&'static str> {
    (0..=111).map(|number| cldr::plural(locale, number)).collect()
}

#[test]
fn a_plural_has_every_form_of_its_language_and_no_other() {
    let mut faults = Vec::new();
    for file in include_str!(concat!(env!("OUT_DIR"), "/sentences.txt")).split_terminator(FILE_END)
    {
        let parts = Vec::from_iter(file.split(BETWEEN_MESSAGES));
        let [tag, locale, name, patterns @ ..] = &parts[..] else { panic!("{file}") };
        let forms = forms_of(locale);
        for pattern in patterns {
            let selectors = faulty_selectors(&forms, pattern).into_iter();
            faults.extend(selectors.map(|keys| format!("{tag}{name}: {keys:?} in {pattern:?}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_english_forms_are_too_few_for_ukrainian_and_too_many_for_japanese() {
    let pattern = "\u{2}s\u{1f}0\u{1f}one\u{1f}day\u{1f}\u{1f}days\u{3}";
    let faults = ["en", "uk", "ja"].map(|it| faulty_selectors(&forms_of(it), pattern).len());
    assert_eq!(faults, [0, 1, 1]);
}
