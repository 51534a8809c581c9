//! `nonet explain`.

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use nonet::{
    Candidate, Cell, Digit, Puzzle, Technique,
    explain::in_words,
    i18n::{Language, hints, techniques},
    logic::Candidates,
};
use serde::Serialize;

use crate::{
    Failure,
    input::Input,
    output::{Answer, Outcome},
};

#[derive(Args)]
pub struct Explain {
    /// The language of the sentences
    #[arg(long, default_value = "en", value_parser = language())]
    lang: Language,
    /// Print one line for each puzzle: an array of {"technique", "text", "place", "remove"}. The
    /// last two list [cell, digit] pairs, with cells from 0 to 80 in reading order
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::tag))
        .map(|tag| Language::from_tag(&tag).unwrap_or_default())
}

/// A step as `--json` prints it.
#[derive(Serialize)]
struct Entry {
    technique: Technique,
    text: String,
    place: Vec<(Cell, Digit)>,
    remove: Vec<(Cell, Digit)>,
}

impl Explain {
    pub fn run(&self) -> Result<Outcome, Failure> {
        self.input.answer(|puzzle| {
            let (entries, end) = self.solve(puzzle);
            if self.json {
                let text = serde_json::to_string(&entries).expect("strings and numbers serialise");
                // The array has only steps, so where they stopped is said beside it.
                Answer { text, note: (!end.is_solved()).then(|| self.ending(&end)) }
            } else {
                self.report(puzzle, &entries, &end).into()
            }
        })
    }

    /// The grader's steps, and the position after them.
    fn solve(&self, puzzle: &Puzzle) -> (Vec<Entry>, Candidates) {
        let pairs = |list: &[Candidate]| list.iter().map(|it| (it.cell, it.digit)).collect();
        let (mut entries, mut position) = (Vec::new(), Candidates::new(puzzle.givens()));
        for step in nonet::steps(puzzle) {
            entries.push(Entry {
                technique: step.technique(),
                text: in_words(&position, &step, self.lang),
                place: pairs(step.placements()),
                remove: pairs(step.removals()),
            });
            position.apply(&step);
        }
        (entries, position)
    }

    /// The puzzle, its numbered steps, how they end, and a blank line.
    fn report(&self, puzzle: &Puzzle, entries: &[Entry], end: &Candidates) -> String {
        let steps = entries.iter().zip(1..).map(|(Entry { technique, text, .. }, number)| {
            format!("{number}. {}. {text}\n", techniques::name(*technique).get(self.lang))
        });
        format!("{puzzle}\n{}{}\n", steps.collect::<String>(), self.ending(end))
    }

    fn ending(&self, end: &Candidates) -> String {
        format!("{} {}", hints::ending(self.lang, end.open().len()), end.grid())
    }
}
