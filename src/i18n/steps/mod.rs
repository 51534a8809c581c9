//! Each technique's sentences, one folder per language.
//!
//! Cells are written as they display, `r5c9`, and a scene turns those into letters. The sentences
//! must make sense without the drawing, so they name all that they use.

pub(super) mod english;
pub(super) mod russian;

use std::fmt::Display;

use super::Language;
use crate::{
    grid::{Candidate, Cell, CellSet, Digit, DigitSet, House},
    logic::{Candidates, ColouringRule, Link, Pattern, Step},
};

/// All that is said about one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    /// Where to look. It names no cell.
    pub look: String,
    /// What is there.
    pub pattern: String,
    /// Why that matters.
    pub reasoning: String,
    /// What to do.
    pub conclusion: String,
}

impl Script {
    /// Words `step`, which must be one of the steps of `position`.
    pub fn new(position: &Candidates, step: &Step, language: Language) -> Self {
        match language {
            Language::English => english::English::script(position, step),
            Language::Russian => russian::Russian::script(position, step),
        }
    }
}

/// Where to look, the pattern and the reasoning.
type Stages = [String; 3];

/// What a language must be able to say: each kind of [`Pattern`], and three conclusions.
trait Sentences {
    fn hidden_single(position: &Candidates, house: House, cell: Cell, digit: Digit) -> Stages;
    fn naked_single(position: &Candidates, cell: Cell, digit: Digit) -> Stages;
    fn locked(digit: Digit, base: House, cover: House, cells: CellSet) -> Stages;
    fn naked_subset(house: House, cells: CellSet, digits: DigitSet) -> Stages;
    fn hidden_subset(house: House, cells: CellSet, digits: DigitSet) -> Stages;
    fn fish(digit: Digit, base: &[House], cover: &[House], cells: CellSet) -> Stages;
    fn wing(
        position: &Candidates,
        pivot: Cell,
        pincers: [Cell; 2],
        links: [Digit; 2],
        digit: Digit,
    ) -> Stages;
    fn colouring(
        digit: Digit,
        colours: [CellSet; 2],
        links: &[Link],
        rule: &ColouringRule,
    ) -> Stages;
    fn chain(position: &Candidates, digit: Digit, cells: &[Cell], links: &[Digit]) -> Stages;

    fn place(single: Candidate) -> String;
    /// Each of `losers` sees all of `ends`, one of which is `digit`.
    fn remove_seeing(losers: CellSet, ends: &[Cell], digit: Digit) -> String;
    fn remove(groups: &[(DigitSet, CellSet)]) -> String;

    fn script(position: &Candidates, step: &Step) -> Script {
        let [look, pattern, reasoning] = match step.pattern().trimmed() {
            Pattern::HiddenSingle { house, cell, digit } => {
                Self::hidden_single(position, house, cell, digit)
            }
            Pattern::NakedSingle { cell, digit } => Self::naked_single(position, cell, digit),
            Pattern::Locked { digit, base, cover, cells } => {
                Self::locked(digit, base, cover, cells)
            }
            Pattern::NakedSubset { house, cells, digits } => {
                Self::naked_subset(house, cells, digits)
            }
            Pattern::HiddenSubset { house, cells, digits } => {
                Self::hidden_subset(house, cells, digits)
            }
            Pattern::Fish { digit, base, cover, cells } => Self::fish(digit, &base, &cover, cells),
            Pattern::Wing { pivot, pincers, links, digit } => {
                Self::wing(position, pivot, pincers, links, digit)
            }
            Pattern::Colouring { digit, colours, links, rule } => {
                Self::colouring(digit, colours, &links, &rule)
            }
            Pattern::Chain { digit, cells, links } => Self::chain(position, digit, &cells, &links),
        };
        let conclusion = match (step.placements(), step.pattern().ends(position)) {
            (&[single], _) => Self::place(single),
            (_, Some((digit, ends))) => Self::remove_seeing(step.losers(), &ends, digit),
            _ => Self::remove(&removal_groups(step)),
        };
        Script { look, pattern, reasoning, conclusion }
    }
}

/// Keeps on one line the words that a narrow panel should not part.
pub fn typeset(language: Language, words: &str) -> String {
    match language {
        Language::English => words.to_owned(),
        Language::Russian => {
            let bind = |words: String, word| {
                words.replace(&format!(" {word} "), &format!(" {word}\u{a0}"))
            };
            let leaning = ["в", "В", "с", "из", "цифра", "цифры", "цифре"];
            leaning.into_iter().fold(words.replace(" —", "\u{a0}—"), bind)
        }
    }
}

/// The items with commas between them, but `last` before the last.
pub(super) fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [before @ .., end] if !before.is_empty() => format!("{}{last}{end}", before.join(", ")),
        _ => items.concat(),
    }
}

/// Clauses that may have commas of their own.
fn clauses(clauses: impl IntoIterator<Item = String>) -> String {
    clauses.into_iter().collect::<Vec<_>>().join("; ")
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// The step's removals, with the cells that lose the same digits together.
fn removal_groups(step: &Step) -> Vec<(DigitSet, CellSet)> {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for cell in step.losers() {
        let lost = step.lost_by(cell);
        match groups.iter_mut().find(|(digits, _)| *digits == lost) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((lost, CellSet::of(cell))),
        }
    }
    groups
}
