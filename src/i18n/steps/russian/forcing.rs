//! Forcing chains and nets.

use super::{
    Russian,
    words::{and, or, within},
};
use crate::{
    engine::{Candidate, Candidates, Constraint, Step},
    i18n::steps::{
        further::{Blocked, ForcingSentences},
        prose::{capitalised, clauses},
        sentences::Stages,
    },
};

impl ForcingSentences for Russian {
    fn refutation(Candidate { cell, digit }: Candidate, is_nested: bool) -> Stages {
        let nesting = if is_nested {
            " По дороге придётся проверить и отбросить ещё несколько цифр."
        } else {
            ""
        };
        [
            format!(
                "Простых приёмов не осталось. Проверьте, к чему ведёт цифра {digit} {}.",
                within(cell.block())
            ),
            format!(
                "Может ли в клетке {cell} стоять {digit}? Проследим, что из этого выйдет, клетка \
                 за клеткой.{nesting}"
            ),
            format!("Если поставить {digit} в {cell}, мы неизбежно заходим в тупик."),
        ]
    }

    fn cases(position: &Candidates, constraint: Constraint, step: &Step) -> Stages {
        let options = constraint.options(position);
        let (look, choice) = match constraint {
            Constraint::Cell(cell) => (
                format!("все цифры одной клетки {}", within(cell.block())),
                format!("В клетке {cell} стоит {}", or(position.digits(cell))),
            ),
            Constraint::House(house, digit) => (
                format!("все места цифры {digit} {}", within(house)),
                format!(
                    "{} цифра {digit} стоит в {}",
                    capitalised(&within(house)),
                    or(options.cells(digit))
                ),
            ),
        };
        let lost = step.removals().iter().map(|it| format!("в {} нет цифры {}", it.cell, it.digit));
        [
            format!("Простых приёмов не осталось. Переберите {look} и сравните, что выйдет."),
            format!("{choice}. Разберём случаи по очереди: все они кончаются одинаково."),
            format!("{choice}, и в каждом случае {}.", and(lost)),
        ]
    }

    fn suppose(Candidate { cell, digit }: Candidate, is_inner: bool) -> String {
        if is_inner {
            format!("Отвлечёмся: может ли при этом в {cell} стоять {digit}? Допустим, что да.")
        } else {
            format!("Допустим, в {cell} стоит {digit}.")
        }
    }

    fn case(number: usize, Candidate { cell, digit }: Candidate) -> String {
        format!("Случай {number}: допустим, в {cell} стоит {digit}.")
    }

    fn blocked(constraint: Constraint, blocked: &[Blocked]) -> String {
        let reasons = clauses(blocked.iter().map(|it| match constraint {
            Constraint::Cell(_) => format!("{} — {}", or(it.digits), because(it)),
            Constraint::House(..) => format!("в {} — {}", or(it.cells), because(it)),
        }));
        match constraint {
            Constraint::Cell(cell) => format!("Теперь в {cell} не может стоять {reasons}."),
            Constraint::House(house, digit) => {
                format!("{} цифра {digit} не может стоять {reasons}.", capitalised(&within(house)))
            }
        }
    }

    fn forced(Candidate { cell, digit }: Candidate) -> String {
        format!("Остаётся одно: в {cell} стоит {digit}.")
    }

    fn contradiction(
        constraint: Constraint,
        Candidate { cell, digit }: Candidate,
        is_inner: bool,
    ) -> String {
        let lack = if constraint.house().is_some() { "мест" } else { "кандидатов" };
        let end = format!("Других {lack} нет: это тупик.");
        if is_inner {
            format!("{end} Значит, в {cell} не {digit}. Убираем её и всё, что из неё следовало.")
        } else {
            end
        }
    }

    fn end_of_case(blocked: &[Blocked]) -> String {
        let lost = blocked.iter().map(|it| {
            format!("в {} не может стоять {} — {}", and(it.cells), or(it.digits), because(it))
        });
        format!("В этом случае {}.", clauses(lost))
    }
}

fn because(Blocked { cells, cause, .. }: &Blocked) -> String {
    match cause {
        Some(Candidate { cell, digit }) if cells.contains(*cell) => format!("там уже {digit}"),
        Some(Candidate { cell, digit }) => format!("мешает {digit} в {cell}"),
        None => "это уже привело в тупик".to_owned(),
    }
}
