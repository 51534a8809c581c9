//! Steps as text or JSON, for `nonet explain` and `nonet steps`.

use clap::{
    Args,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use nonet::{
    Candidate, Digit, Step, Technique,
    coach::drawing::in_words,
    engine::Candidates,
    i18n::{Language, command, techniques},
};
use serde::Serialize;

#[derive(Args)]
pub struct Wording {
    /// The language of the sentences
    #[arg(long, default_value = Language::default().tag(), value_parser = language(), ignore_case = true)]
    pub lang: Language,
    /// Print one line for each puzzle: an array of {"technique", "text", "place", "remove"}. The
    /// last two list [cell, digit] pairs, with cells counted from 0 in reading order
    #[arg(long)]
    pub json: bool,
}

/// Takes `pt` for `pt-BR` too.
fn language() -> impl TypedValueParser<Value = Language> {
    let values = Language::ALL.map(|language| {
        let tag = language.tag();
        PossibleValue::new(tag).alias(tag.split_once('-').map(|(short, _)| short))
    });
    PossibleValuesParser::new(values.clone()).map(move |given| {
        Language::ALL[values.iter().position(|it| it.matches(&given, true)).unwrap_or_default()]
    })
}

/// A step as `--json` prints it.
#[derive(Serialize)]
pub struct Entry {
    technique: Technique,
    text: String,
    place: Vec<(usize, Digit)>,
    remove: Vec<(usize, Digit)>,
}

impl Wording {
    pub fn entry(&self, position: &Candidates, step: &Step) -> Entry {
        let pair = |it: &Candidate| (position.rules().place_of(it.cell), it.digit);
        let pairs = |list: &[Candidate]| list.iter().map(pair).collect();
        Entry {
            technique: step.technique(),
            text: in_words(position, step, self.lang),
            place: pairs(step.placements()),
            remove: pairs(step.removals()),
        }
    }

    /// A numbered line for each entry.
    pub fn lines(&self, entries: &[Entry]) -> String {
        let line = |(Entry { technique, text, .. }, number): (&Entry, usize)| {
            command::step(number, techniques::name(*technique), text).get(self.lang) + "\n"
        };
        entries.iter().zip(1..).map(line).collect()
    }
}

pub fn json(entries: &[Entry]) -> String {
    serde_json::to_string(entries).expect("strings and numbers serialise")
}
