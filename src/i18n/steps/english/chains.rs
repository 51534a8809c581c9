//! Chains of strong and weak links.

use super::{
    English,
    words::{and, kind, name, or},
};
use crate::{
    engine::{Candidate, Chain, Constraint, DigitSet, Node, StrongLink, premises::house_of},
    i18n::steps::{
        further::{ChainSentences, weak_house},
        prose::clauses,
        sentences::Stages,
    },
};

impl ChainSentences for English {
    fn two_links(first: StrongLink, second: StrongLink) -> Stages {
        let digit = first.from.digit;
        let [one, other] = [first, second].map(|link| name(link.constraint.area()));
        [
            format!("Look at where {digit} can go in {one} and in {other}."),
            format!(
                "In {one}, the {digit} can go only in {} or {}. In {other}, it can go only in {}. \
                 {}.",
                or(first.from.cells),
                or(first.to.cells),
                or(second.from.cells.iter().chain(second.to.cells)),
                shares(first.to, second.from)
            ),
            format!(
                "If {}, then {}. Then {}, so {}. Either way, {}.",
                is_not(first.from),
                is(first.to),
                is_not(second.from),
                is(second.to),
                either([first.from, second.to])
            ),
        ]
    }

    fn w_wing([first, bridge, last]: [StrongLink; 3]) -> Stages {
        let (link, digit, house) =
            (first.to.digit, first.from.digit, name(bridge.constraint.area()));
        let pair = or(DigitSet::of(link).with(digit));
        [
            format!(
                "Look for two cells that can only be {pair}, and at where {link} can go in {house}."
            ),
            format!(
                "Both {} and {} can only be {pair}. In {house}, the {link} can go only in \
                 {} or {}. {}, and {}.",
                or(first.cells()),
                or(last.cells()),
                or(bridge.from.cells),
                or(bridge.to.cells),
                shares(bridge.from, first.to),
                shares(bridge.to, last.from)
            ),
            format!(
                "If {}, then {}. If {}, then {}. Either way, {}.",
                is(bridge.from),
                is(first.from),
                is(bridge.to),
                is(last.to),
                either([first.from, last.to])
            ),
        ]
    }

    fn long_chain(chain: &Chain, proved: &[[Node; 2]]) -> Stages {
        let [first, last] = chain.ends();
        let (start, digit) = (name(chain.links[0].constraint.area()), first.digit);
        let look = match chain.digit() {
            Some(_) => format!(
                "Follow the rows, columns and boxes where {digit} has few places. Start with \
                 {start}."
            ),
            None => format!(
                "Look for a chain of either-or choices. It starts with the {digit} in {start}."
            ),
        };
        let (premise, outcome) = (is_not(first), is(last));
        let reasoning = match (chain.is_loop, first.digit == last.digit) {
            _ if first == last => {
                format!("Supposing that {premise} has led to the opposite. So {outcome}.")
            }
            (true, _) => format!(
                "If {premise}, then {outcome}, which rules out the start again. The chain is a \
                 loop, and works from any of its links. So all this is certain: {}.",
                clauses(proved.iter().copied().map(either))
            ),
            (false, true) => {
                format!("So if {premise}, then {outcome}. Either way, {}.", either([first, last]))
            }
            (false, false) => format!("So either {}, or {outcome}.", is(first)),
        };
        let pattern =
            format!("Either {}, or not. Follow the chain to see what happens if not.", is(first));
        [look, pattern, reasoning]
    }

    fn clash(own: Candidate, other: Node) -> String {
        let (cell, digit) = (own.cell, other.digit);
        let house = house_of(other.cells.with(cell)).map_or("cell", kind);
        format!(
            "If {}, then {cell} in the same {house} cannot be. If {cell} is {}, it is not {digit} \
             either.",
            is(other),
            own.digit
        )
    }

    fn link(before: Option<Node>, StrongLink { from, to, constraint }: StrongLink) -> String {
        let denial = match before.map(|before| (before, weak_house(before, from))) {
            None => format!("Suppose that {}.", is_not(from)),
            Some((before, Some(house))) => {
                format!(
                    "As {}, {} in the same {} cannot be.",
                    is(before),
                    and(from.cells),
                    kind(house)
                )
            }
            Some((before, None)) => format!("As {}, it is not {}.", is(before), from.digit),
        };
        match constraint {
            Constraint::Cell(cell) => format!(
                "{denial} The only other candidate in {cell} is {}, so {}.",
                to.digit,
                is(to)
            ),
            Constraint::House(house, digit) => format!(
                "{denial} That leaves only {} for the {digit} in {}.",
                or(to.cells),
                name(house)
            ),
        }
    }
}

fn is(Node { digit, cells }: Node) -> String {
    format!("{} is {digit}", or(cells))
}

fn is_not(Node { digit, cells }: Node) -> String {
    format!("{} {} not {digit}", and(cells), if cells.len() == 1 { "is" } else { "are" })
}

/// That one of two nodes with a weak link or a digit in common is true.
fn either([one, other]: [Node; 2]) -> String {
    if one.digit == other.digit {
        format!("{} is {}", or(one.cells.iter().chain(other.cells - one.cells)), one.digit)
    } else {
        format!("{} or {}", is(one), other.digit)
    }
}

fn shares(one: Node, other: Node) -> String {
    let house = weak_house(one, other).map_or("cell", kind);
    format!("{} shares a {house} with {}", and(one.cells), and(other.cells))
}
