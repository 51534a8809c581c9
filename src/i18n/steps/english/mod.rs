//! The steps in English.

mod chains;
mod forcing;
mod patterns;
pub mod words;

use words::{a, and, count, kind, lines, name, or, sighting};

use super::{
    prose::{capitalised, clauses, list},
    sentences::{Sentences, Stages},
};
use crate::engine::{
    Candidate, Candidates, Cell, CellSet, ColouringRule, Digit, DigitSet, House, Link,
    premises::{BlockedCells, BlockedDigits, diagonals, shared_house},
};

pub struct English;

impl Sentences for English {
    fn hidden_single(position: &Candidates, house: House, cell: Cell, digit: Digit) -> Stages {
        let blocked = BlockedCells::new(position, house, cell, digit);
        let (blockers, earlier) = (blocked.blockers(), blocked.earlier);
        let (kind, house, a_digit) = (kind(house), name(house), a(digit));
        if blockers.is_empty() && earlier.is_empty() {
            return [
                format!("Look at {house}: it is almost full."),
                format!("{cell} is the last empty cell in {house}."),
                format!(
                    "Every {kind} needs all nine digits, and this one is missing only {digit}."
                ),
            ];
        }
        let rest = format!("every empty cell of {house} except {cell}");
        let reasoning = match (blockers.len(), earlier.is_empty()) {
            (1, true) => format!("The {digit} in {} blocks {rest}.", and(blockers)),
            (_, true) => format!("The {digit}s in {} block {rest}.", and(blockers)),
            _ => format!("The {digit} is ruled out in {rest}."),
        };
        let mut pattern = format!("{} still needs {a_digit}.", capitalised(&house));
        if !blockers.is_empty() {
            let (plural, blockers) = (if blockers.len() == 1 { "" } else { "s" }, and(blockers));
            pattern += &format!(
                " That {digit} cannot share a row, column or box with the {digit}{plural} in \
                 {blockers}."
            );
        }
        if !earlier.is_empty() {
            pattern += &format!(" The {digit} has already been ruled out in {}.", and(earlier));
        }
        [
            format!("Look at {house}: one of its missing digits fits in only one cell."),
            pattern,
            reasoning,
        ]
    }

    fn naked_single(position: &Candidates, cell: Cell, digit: Digit) -> Stages {
        let BlockedDigits { by_houses, earlier } = BlockedDigits::new(position, cell);
        let mut pattern = format!("Try each digit in {cell}.");
        for (house, digits) in by_houses {
            pattern += &format!(" Its {} already has {}.", kind(house), and(digits));
        }
        if !earlier.is_empty() {
            let have = if earlier.len() == 1 { "has" } else { "have" };
            pattern += &format!(" And {} {have} already been ruled out there.", and(earlier));
        }
        [
            format!("Look at {}: one of its cells can take only one digit.", name(cell.block())),
            pattern,
            format!("Of the nine digits, all but {digit} are ruled out in {cell}."),
        ]
    }

    fn locked(digit: Digit, base: House, cover: House, cells: CellSet) -> Stages {
        let all = if cells.len() == 2 { "Both" } else { "All three" };
        let (kind, base, cover, cells) = (kind(cover), name(base), name(cover), or(cells));
        [
            format!("Look at where {digit} can go in {base}."),
            format!("In {base}, the digit {digit} can go only in {cells}. {all} are in {cover}."),
            format!(
                "In {base}, the {digit} must go in {cells}. That puts it in {cover} too, and a \
                 {kind} cannot have two."
            ),
        ]
    }

    fn naked_subset(house: House, cells: CellSet, digits: DigitSet) -> Stages {
        let (size, kind, house) = (count(cells.len()), kind(house), name(house));
        let (cells, any, all) = (and(cells), or(digits), and(digits));
        [
            format!(
                "In {house}, look for {size} cells with only {size} possible digits between \
                 them."
            ),
            format!("In {house}, {cells} can only be {any}."),
            format!(
                "These {size} cells need {size} different digits, so {cells} use up {all} \
                 between them. No other cell in the {kind} can have those."
            ),
        ]
    }

    fn hidden_subset(house: House, cells: CellSet, digits: DigitSet) -> Stages {
        let (size, house, cells, digits) =
            (count(cells.len()), name(house), and(cells), and(digits));
        [
            format!("In {house}, look for {size} digits with only {size} places between them."),
            format!("In {house}, the digits {digits} fit only in {cells}."),
            format!(
                "These {size} digits need a cell each, so {digits} fill {cells}. That leaves no \
                 room there for any other digit."
            ),
        ]
    }

    fn fish(digit: Digit, base: &[House], cover: &[House], cells: CellSet) -> Stages {
        let across = kind(cover[0]);
        let ways = match diagonals(cells) {
            Some([one, other]) => {
                format!("That leaves {}, or else {}. Either way", and(one), and(other))
            }
            None => {
                let size = count(base.len());
                let many = capitalised(size);
                format!("{many} {digit}s need all {size} {across}s. However they are placed")
            }
        };
        let places =
            clauses(base.iter().map(|line| format!("{} in {line}", or(cells & line.cells()))));
        let (base, cover, a_digit) = (lines(base), lines(cover), a(digit));
        [
            format!("Look at where {digit} can go in {base}."),
            format!(
                "In {base}, the digit {digit} has only these places: {places}. They all lie in \
                 {cover}."
            ),
            format!(
                "Each of {base} needs {a_digit}, and no two can be in the same {across}. {ways}, \
                 {cover} each get their {digit} from these cells, and cannot have another."
            ),
        ]
    }

    fn wing(
        position: &Candidates,
        pivot: Cell,
        pincers: [Cell; 2],
        links: [Digit; 2],
        digit: Digit,
    ) -> Stages {
        let options = |cell| or(position.digits(cell));
        let [to_first, to_second] = pincers.map(|pincer| {
            format!(
                "a {} with {pincer}, which is {}",
                kind(shared_house(pivot, pincer)),
                options(pincer)
            )
        });
        let ([first, second], [x, y]) = (pincers, links);
        let outcome = if position.digits(pivot).contains(digit) {
            format!(
                "Otherwise {pivot} itself is {digit}. In every case, {pivot}, {first} or \
                 {second} is {digit}."
            )
        } else {
            format!("Either way, {first} or {second} is {digit}.")
        };
        let (size, start) = (count(position.digits(pivot).len()), name(pivot.block()));
        [
            format!(
                "In {start}, find a cell with {size} possible digits. Each choice there puts {} \
                 somewhere nearby.",
                a(digit)
            ),
            format!("{pivot} is {}. It shares {to_first}, and {to_second}.", options(pivot)),
            format!(
                "If {pivot} is {x}, then {first} must be {digit}. If {pivot} is {y}, then \
                 {second} must be {digit}. {outcome}"
            ),
        ]
    }

    fn colouring(
        digit: Digit,
        colours: [CellSet; 2],
        links: &[Link],
        rule: &ColouringRule,
    ) -> Stages {
        let start = name(links[0].house);
        let pairs = and(links.iter().map(|Link { cells: [from, to], .. }| format!("{from}–{to}")));
        let [circles, squares] = colours.map(and);
        let outcome = match rule {
            ColouringRule::SeesItself { house, cells: [first, second] } => format!(
                "But the circles {first} and {second} are both in {}, which cannot have two \
                 {digit}s. No circle is {digit}.",
                name(*house)
            ),
            ColouringRule::SeesBoth(witnesses) => {
                let sightings = clauses(witnesses.iter().map(|it| sighting(it.cell, &it.sees)));
                format!("That rules out any cell that sees both colours: {sightings}.")
            }
        };
        [
            format!(
                "Follow the rows, columns and boxes where {digit} has exactly two places. Start \
                 with {start}."
            ),
            format!(
                "Each of these pairs holds the only two places for {digit} in a row, column or \
                 box: {pairs}. Give the two cells of a pair different colours: blue circles for \
                 {circles}, amber squares for {squares}."
            ),
            format!(
                "Exactly one cell of each pair is {digit}, so either all the circles are \
                 {digit} or all the squares are. {outcome}"
            ),
        ]
    }

    fn chain(position: &Candidates, digit: Digit, cells: &[Cell], links: &[Digit]) -> Stages {
        let (first, last) = (cells[0], cells[links.len()]);
        let options =
            clauses(cells.iter().map(|&cell| format!("{cell} is {}", or(position.digits(cell)))));
        let forced =
            cells.iter().zip(links).skip(1).map(|(cell, link)| format!("{cell} is {link}"));
        let forced = forced.collect::<Vec<_>>().join(", so ");
        [
            format!(
                "Look for a chain of cells with two possible digits each. It starts in {}, and \
                 both its ends can be {digit}.",
                name(first.block())
            ),
            format!(
                "Each cell of this chain shares a row, column or box with the next: {options}."
            ),
            format!(
                "If {first} is not {digit}, it is {}. Then {forced}, so {last} is {digit}. \
                 Either way, {first} or {last} is {digit}.",
                links[0]
            ),
        ]
    }

    fn place(Candidate { cell, digit }: Candidate) -> String {
        format!("So {cell} is {digit}.")
    }

    fn remove_seeing(losers: CellSet, ends: &[Cell], digit: Digit) -> String {
        let sightings = clauses(losers.iter().map(|cell| sighting(cell, ends)));
        let they = if losers.len() == 1 { "it" } else { "they" };
        format!("{sightings}. So {they} cannot be {digit}.")
    }

    fn remove(groups: &[(DigitSet, CellSet)]) -> String {
        let groups =
            groups.iter().map(|&(digits, cells)| format!("{} from {}", and(digits), and(cells)));
        format!("So remove {}.", list(groups, ", and "))
    }
}
