//! What each language must be able to say about a step.

use super::further::{ChainSentences, ForcingSentences, PatternSentences};
use crate::engine::{
    Candidate, Candidates, Cell, CellSet, ColouringRule, Digit, DigitSet, House, Link, Pattern,
    Step, premises::certain,
};

/// All that is said about one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    /// Where to look. It names no cell.
    pub look: String,
    /// What is there.
    pub pattern: String,
    /// For a long chain or a net, each link in turn.
    pub links: Vec<String>,
    /// Why that matters.
    pub reasoning: String,
    /// What to do.
    pub conclusion: String,
}

/// Where to look, the pattern and the reasoning.
pub(super) type Stages = [String; 3];

/// What a language must be able to say: each kind of [`Pattern`], and three conclusions.
pub(super) trait Sentences: PatternSentences + ChainSentences + ForcingSentences {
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
            Pattern::FinnedFish { digit, base, cover, cells, fins } => {
                Self::finned_fish(digit, [&base, &cover], [cells, fins], step.losers())
            }
            Pattern::AlmostLocked { houses, sets, links } => Self::almost_locked(
                position,
                houses,
                sets,
                links,
                &certain(position, step, sets, links),
            ),
            Pattern::Rectangle(rectangle) => Self::rectangle(position, &rectangle),
            Pattern::Bug { cell, digit } => Self::bug(position, cell, digit),
            Pattern::Alternating(chain) => Self::any_chain(step, &chain),
            Pattern::Forcing(proof) => Self::any_forcing(position, step, &proof),
        };
        let links = match (step.pattern(), step.long_chain()) {
            (Pattern::Forcing(proof), _) => Self::inferences(position, step, proof),
            (_, Some(chain)) => Self::links(&chain),
            _ => Vec::new(),
        };
        let conclusion = match (step.placements(), step.pattern().ends(position)) {
            (&[single], _) => Self::place(single),
            (_, Some((digit, ends))) => Self::remove_seeing(step.losers(), &ends, digit),
            _ => Self::remove(&removal_groups(step)),
        };
        Script { look, pattern, links, reasoning, conclusion }
    }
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
