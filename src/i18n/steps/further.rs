//! What each language must be able to say about the techniques beyond the ladder.

use super::sentences::Stages;
use crate::engine::{
    Candidate, Candidates, Cell, CellSet, Chain, Constraint, Digit, DigitSet, House, Inference,
    Moment, Node, Proof, Rectangle, Step, StrongLink, Technique, premises::house_of,
};

/// The patterns that are taken in at once.
pub(super) trait PatternSentences {
    /// `lines` are the base and the cover, and `cells` all the places and the fins among them.
    fn finned_fish(
        digit: Digit,
        lines: [&[House]; 2],
        cells: [CellSet; 2],
        losers: CellSet,
    ) -> Stages;
    /// `certain` holds each removed digit with the cells of which one has it.
    fn almost_locked(
        position: &Candidates,
        houses: [House; 2],
        sets: [CellSet; 2],
        links: DigitSet,
        certain: &[Node],
    ) -> Stages;
    fn rectangle(position: &Candidates, rectangle: &Rectangle) -> Stages;
    fn bug(position: &Candidates, cell: Cell, digit: Digit) -> Stages;
}

/// The chains of strong and weak links.
pub(super) trait ChainSentences {
    /// A skyscraper, a kite or an empty rectangle.
    fn two_links(first: StrongLink, second: StrongLink) -> Stages;
    fn w_wing(links: [StrongLink; 3]) -> Stages;
    /// All but the links. One node of each pair in `proved` is true.
    fn long_chain(chain: &Chain, proved: &[[Node; 2]]) -> Stages;
    /// Why the cell of `own` loses the digit of `other`, given that one of the two is true.
    fn clash(own: Candidate, other: Node) -> String;
    /// A strong link, with the weak link to it from the node `before`.
    fn link(before: Option<Node>, link: StrongLink) -> String;

    fn any_chain(step: &Step, chain: &Chain) -> Stages {
        match (step.technique(), chain.links.as_slice()) {
            (Technique::WWing, &[first, bridge, last]) => Self::w_wing([first, bridge, last]),
            (_, &[first, second]) if step.long_chain().is_none() => Self::two_links(first, second),
            _ => {
                let removes = |[one, other]: &[Node; 2]| {
                    let rivals = one.rivals() & other.rivals();
                    step.removals().iter().any(|&removal| rivals.contains(removal))
                };
                let proved: Vec<_> = chain.proved().filter(removes).collect();
                let [look, pattern, mut reasoning] = Self::long_chain(chain, &proved);
                for (own, other) in clashes(step, chain) {
                    reasoning = format!("{reasoning} {}", Self::clash(own, other));
                }
                [look, pattern, reasoning]
            }
        }
    }

    fn links(chain: &Chain) -> Vec<String> {
        let before = [None].into_iter().chain(chain.links.iter().map(|link| Some(link.to)));
        before.zip(&chain.links).map(|(before, &link)| Self::link(before, link)).collect()
    }
}

/// Candidates that are false for one reason: the truth that rules them out or, with none, an
/// earlier contradiction.
pub(super) struct Blocked {
    pub digits: DigitSet,
    pub cells: CellSet,
    pub cause: Option<Candidate>,
}

/// Forcing chains and nets.
pub(super) trait ForcingSentences {
    /// All but the inferences of a proof that `start` is false.
    fn refutation(start: Candidate, is_nested: bool) -> Stages;
    /// The same for a proof that goes through the options of `constraint`.
    fn cases(position: &Candidates, constraint: Constraint, step: &Step) -> Stages;
    fn suppose(supposed: Candidate, is_inner: bool) -> String;
    fn case(number: usize, supposed: Candidate) -> String;
    /// That these options of `constraint` are false.
    fn blocked(constraint: Constraint, blocked: &[Blocked]) -> String;
    fn forced(forced: Candidate) -> String;
    fn contradiction(constraint: Constraint, refuted: Candidate, is_inner: bool) -> String;
    fn end_of_case(blocked: &[Blocked]) -> String;

    fn any_forcing(position: &Candidates, step: &Step, proof: &Proof) -> Stages {
        match proof.cases {
            Some(constraint) => Self::cases(position, constraint, step),
            None => Self::refutation(step.removals()[0], proof.is_nested()),
        }
    }

    fn inferences(position: &Candidates, step: &Step, proof: &Proof) -> Vec<String> {
        let mut cases = 0;
        let words = |moment: Moment| {
            let (blocked, is_inner) = (by_cause(&moment), moment.supposed.len() > 1);
            let outcome = match (moment.inference, moment.supposed.last()) {
                (Inference::Suppose(supposed), _) if proof.cases.is_some() => {
                    cases += 1;
                    Self::case(cases, supposed)
                }
                (Inference::Suppose(supposed), _) => Self::suppose(supposed, is_inner),
                (Inference::Force(forced, _), _) => Self::forced(forced),
                (Inference::Contradict(constraint), Some(&refuted)) => {
                    Self::contradiction(constraint, refuted, is_inner)
                }
                _ => Self::end_of_case(&blocked),
            };
            match moment.inference.constraint().filter(|_| !blocked.is_empty()) {
                Some(constraint) => format!("{} {outcome}", Self::blocked(constraint, &blocked)),
                None => outcome,
            }
        };
        proof.moments(position, step.removals()).into_iter().map(words).collect()
    }
}

/// Where the ends of an open chain have different digits: each end that loses the other's.
fn clashes(step: &Step, chain: &Chain) -> Vec<(Candidate, Node)> {
    let [first, last] = chain.ends();
    let clash = |(own, other): (Node, Node)| {
        let own = own.single().filter(|_| !chain.is_loop && own.digit != other.digit)?;
        step.lost_by(own.cell).contains(other.digit).then_some((own, other))
    };
    [(first, last), (last, first)].into_iter().filter_map(clash).collect()
}

/// What the moment needs to be false, with the candidates together that one sentence can cover.
fn by_cause(moment: &Moment) -> Vec<Blocked> {
    let mut groups: Vec<Blocked> = Vec::new();
    for &(Candidate { cell, digit }, cause) in &moment.blocked {
        let (digits, cells) = (DigitSet::of(digit), CellSet::of(cell));
        let is_alike =
            |it: &&mut Blocked| it.cause == cause && (it.digits == digits || it.cells == cells);
        match groups.iter_mut().find(is_alike) {
            Some(group) => {
                (group.digits, group.cells) = (group.digits | digits, group.cells | cells);
            }
            None => groups.push(Blocked { digits, cells, cause }),
        }
    }
    groups
}

/// The different houses among `houses`, in their order.
pub(super) fn distinct(houses: impl IntoIterator<Item = House>) -> Vec<House> {
    let mut distinct = Vec::new();
    for house in houses {
        if !distinct.contains(&house) {
            distinct.push(house);
        }
    }
    distinct
}

/// The house through which `one` rules out `other`.
pub(super) fn weak_house(one: Node, other: Node) -> Option<House> {
    house_of(one.cells | other.cells).filter(|_| one.digit == other.digit)
}
