//! Forcing chains and nets.

use super::{
    English,
    words::{and, name, or},
};
use crate::{
    engine::{Candidate, Candidates, Constraint, Step},
    i18n::steps::{
        further::{Blocked, ForcingSentences},
        prose::clauses,
        sentences::Stages,
    },
};

impl ForcingSentences for English {
    fn refutation(Candidate { cell, digit }: Candidate, is_nested: bool) -> Stages {
        let nesting = if is_nested {
            " On the way, other digits have to be tried and ruled out."
        } else {
            ""
        };
        [
            format!(
                "No simple pattern is left. Try {digit} in {}, and see what follows.",
                name(cell.block())
            ),
            format!(
                "Could {cell} be {digit}? Follow what that would force, one cell at a \
                 time.{nesting}"
            ),
            format!("Putting {digit} in {cell} is bound to lead to a dead end."),
        ]
    }

    fn cases(position: &Candidates, constraint: Constraint, step: &Step) -> Stages {
        let options = constraint.options(position);
        let (look, choice) = match constraint {
            Constraint::Cell(cell) => (
                format!("each digit of one cell in {}", name(cell.block())),
                format!("The cell {cell} must be {}", or(position.digits(cell))),
            ),
            Constraint::House(house, digit) => (
                format!("each place for {digit} in {}", name(house)),
                format!("In {}, the {digit} must go in {}", name(house), or(options.cells(digit))),
            ),
        };
        let lost = step.removals().iter().map(|it| format!("{} is not {}", it.cell, it.digit));
        [
            format!("No simple pattern is left. Try {look}, and compare what follows."),
            format!("{choice}. Follow each case in turn: they all end the same way."),
            format!("{choice}, and in every case {}.", and(lost)),
        ]
    }

    fn suppose(Candidate { cell, digit }: Candidate, is_inner: bool) -> String {
        if is_inner {
            format!("Now a side question: could {cell} be {digit} as well? Suppose that it is.")
        } else {
            format!("Suppose that {cell} is {digit}.")
        }
    }

    fn case(number: usize, Candidate { cell, digit }: Candidate) -> String {
        format!("Case {number}: suppose that {cell} is {digit}.")
    }

    fn blocked(constraint: Constraint, blocked: &[Blocked]) -> String {
        let reasons = blocked.iter().map(|it| match constraint {
            Constraint::Cell(_) => format!("{}{}", or(it.digits), because(it)),
            Constraint::House(..) => format!("in {}{}", or(it.cells), because(it)),
        });
        let reasons = reasons.collect::<Vec<_>>().join(", nor ");
        match constraint {
            Constraint::Cell(cell) => format!("Now {cell} cannot be {reasons}."),
            Constraint::House(house, digit) => {
                format!("In {}, the {digit} cannot go {reasons}.", name(house))
            }
        }
    }

    fn forced(Candidate { cell, digit }: Candidate) -> String {
        format!("That leaves one option: {cell} is {digit}.")
    }

    fn contradiction(
        constraint: Constraint,
        Candidate { cell, digit }: Candidate,
        is_inner: bool,
    ) -> String {
        let lack = if constraint.house().is_some() { "no place" } else { "no digit" };
        let end = format!("That leaves it {lack} at all: a dead end.");
        if is_inner {
            format!("{end} So {cell} is not {digit}. Take it back, with all that followed from it.")
        } else {
            end
        }
    }

    fn end_of_case(blocked: &[Blocked]) -> String {
        let lost = blocked
            .iter()
            .map(|it| format!("{} cannot be {}{}", and(it.cells), or(it.digits), because(it)));
        format!("In this case, {}.", clauses(lost))
    }
}

fn because(Blocked { cells, cause, .. }: &Blocked) -> String {
    match cause {
        Some(Candidate { cell, digit }) if cells.contains(*cell) => {
            format!(" because that cell is {digit}")
        }
        Some(Candidate { cell, digit }) => format!(" because {cell} is {digit}"),
        None => ", as a dead end showed".to_owned(),
    }
}
