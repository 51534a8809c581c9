//! Finned fish, almost locked sets and uniqueness.

use super::{
    English,
    words::{a, and, kind, lines, name, or},
};
use crate::{
    engine::{Candidates, Cell, CellSet, Digit, DigitSet, House, Node, Rectangle, RectangleRule},
    i18n::steps::{
        further::{PatternSentences, distinct},
        prose::clauses,
        sentences::Stages,
    },
};

impl PatternSentences for English {
    fn finned_fish(
        digit: Digit,
        [base, cover]: [&[House]; 2],
        [cells, fins]: [CellSet; 2],
        losers: CellSet,
    ) -> Stages {
        let places =
            clauses(base.iter().map(|line| format!("{} in {line}", or(cells & line.cells()))));
        let (across, block) =
            (kind(cover[0]), and(distinct(fins.iter().map(Cell::block)).into_iter().map(name)));
        let fin = and(fins);
        let is = if losers.len() == 1 { "is" } else { "are" };
        let (base, cover, losers) = (lines(base), lines(cover), and(losers));
        [
            format!("Look at where {digit} can go in {base}."),
            format!(
                "In {base}, the digit {digit} has only these places: {places}. They all lie in \
                 {cover}, except the “fin”: {fin}."
            ),
            format!(
                "If the fin, {fin}, has no {digit}, then {base} put one in each of {cover}, and no \
                 other cell of those {across}s can have it. If the fin has it, no other cell of \
                 {block} can. {losers} {is} ruled out both ways."
            ),
        ]
    }

    fn almost_locked(
        position: &Candidates,
        houses: [House; 2],
        sets: [CellSet; 2],
        links: DigitSet,
        certain: &[Node],
    ) -> Stages {
        let [first, second] = [0, 1].map(|it| {
            let (house, digits) = (name(houses[it]), or(position.digits_of_any(sets[it])));
            match sets[it].single() {
                Some(cell) => format!("just {cell}, which can only be {digits}"),
                None => format!("{} in {house}, which can only be {digits}", and(sets[it])),
            }
        });
        let places = |digit, cells| position.cells(digit) & cells;
        let clashes = clauses(links.iter().map(|digit| {
            let [one, other] = sets.map(|set| or(places(digit, set)));
            format!("{0} in {one} would rule out {0} in {other}", a(digit))
        }));
        let outcome = match links.single() {
            Some(link) => format!("So one group leaves out {link}"),
            None => format!("So each group leaves out one of {}", and(links)),
        };
        let certain = certain.iter().map(|node| format!("{} is {}", or(node.cells), node.digit));
        [
            format!(
                "In {}, look for two groups of cells that each have one more possible digit than \
                 cells.",
                and(distinct(houses).into_iter().map(name))
            ),
            format!(
                "One group is {first}. The other is {second}. Each has one digit more than it has \
                 cells, so it leaves out exactly one."
            ),
            format!(
                "The groups cannot both have {}: {clashes}. {outcome}, and uses all its other \
                 digits. Either way, {}. A cell that sees all of a digit’s places here cannot have \
                 it.",
                or(links),
                clauses(certain)
            ),
        ]
    }

    fn rectangle(position: &Candidates, rectangle: &Rectangle) -> Stages {
        let Rectangle { digits, cells, rule } = *rectangle;
        let roof = rectangle.roof(position);
        let (extras, either) = (position.digits_of_any(roof) - digits, or(roof));
        let mut beside = String::new();
        let outcome = match rule {
            RectangleRule::OneCorner(corner) => format!("{corner} must be some other digit."),
            RectangleRule::OneExtra(extra) => format!(
                "{either} must be {extra}, their only other candidate. A cell that sees both \
                 cannot be {extra}."
            ),
            RectangleRule::Subset { house, partners } => {
                let theirs = position.digits_of_any(partners);
                beside =
                    format!(" In {}, {} can only be {}.", name(house), and(partners), or(theirs));
                format!(
                    "{either} must be {}. Together with {}, that uses up {} in {}.",
                    or(extras),
                    and(partners),
                    and(theirs | extras),
                    name(house)
                )
            }
            RectangleRule::Confined { house, digit } => format!(
                "{either} must be some other digit. One of them is {digit}, which has no other \
                 place in {}. That leaves no room in them for {}.",
                name(house),
                digits.without(digit)
            ),
        };
        let boxes = and(distinct(cells.iter().map(Cell::block)).into_iter().map(name));
        [
            format!("In {boxes}, look for a rectangle of cells that could be {}.", or(digits)),
            format!(
                "The cells {} make a rectangle in two rows, two columns and two boxes. {} can only \
                 be {}.{beside}",
                and(cells),
                and(cells - roof),
                or(digits)
            ),
            format!(
                "If all four corners held {}, you could swap those digits and get a second \
                 solution. The puzzle has only one, so {outcome}",
                and(digits)
            ),
        ]
    }

    fn bug(position: &Candidates, cell: Cell, digit: Digit) -> Stages {
        [
            format!(
                "Every empty cell has two possible digits, except one. Find it in {}.",
                name(cell.block())
            ),
            format!(
                "Only {cell} has three candidates: {}. The {digit} has three places in its row, \
                 column and box. Apart from that, every missing digit has exactly two places in \
                 each row, column and box.",
                and(position.digits(cell))
            ),
            format!(
                "If {cell} were not {digit}, all the choices would come in twos. You could then \
                 switch every empty cell to its other digit, and get a second solution. The puzzle \
                 has only one, so {cell} is {digit}."
            ),
        ]
    }
}
