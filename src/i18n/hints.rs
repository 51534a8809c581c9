//! What a hint says apart from a step's own sentences.

use super::{
    Language,
    common::CELLS,
    russian_plural,
    steps::{english::words as english, russian::words as russian},
};
use crate::{
    grid::{Cell, CellSet, DigitSet, Grid},
    logic::Step,
};

/// A hint that is not a step.
pub struct Wording {
    /// Its heading.
    pub title: &'static str,
    /// That there is something, where it is, and what can be done.
    pub stages: [String; 3],
    /// Its button.
    pub label: &'static str,
}

/// The entries in `cells` are wrong.
pub fn wrong_entries(language: Language, digits: &Grid, cells: CellSet) -> Wording {
    let count = cells.len();
    let entries = cells.iter().filter_map(|cell| Some((digits[cell]?, cell)));
    match language {
        Language::English => {
            let entries = english::and(entries.map(|(digit, cell)| format!("{digit} in {cell}")));
            let (title, some, are, them) = match count {
                1 => ("Wrong digit", "One".to_owned(), "is", "it"),
                _ => ("Wrong digits", count.to_string(), "are", "them"),
            };
            let stages = [
                format!(
                    "{some} of the digits that you entered {are} wrong. Try to find {them} before \
                     going on."
                ),
                format!("The {entries} {are} wrong."),
                format!(
                    "Erase the {entries}, or go back to before the mistake. Going back also \
                     restores your notes."
                ),
            ];
            Wording { title, stages, label: "Erase" }
        }
        Language::Russian => {
            let entries =
                russian::and(entries.map(|(digit, cell)| format!("{digit} в клетке {cell}")));
            let wrong = russian_plural(count, ["неверная", "неверные", "неверных"]);
            let (title, some, them) = match count {
                1 => ("Неверная цифра", "одна".to_owned(), "её"),
                _ => ("Неверные цифры", count.to_string(), "их"),
            };
            let stages = [
                format!("Среди ваших цифр есть {some} {wrong}. Попробуйте сначала найти {them}."),
                format!("{title} — {entries}."),
                format!(
                    "Сотрите {entries} или вернитесь к позиции до ошибки. При возврате \
                     восстановятся и заметки."
                ),
            ];
            Wording { title, stages, label: "Стереть" }
        }
    }
}

/// The notes in `cells` lack the true digit.
pub fn lost_notes(language: Language, cells: CellSet) -> Wording {
    let is_one = cells.len() == 1;
    match language {
        Language::English => {
            let (some, cells) = (if is_one { "a cell" } else { "cells" }, english::and(cells));
            let stages = [
                format!("The next step uses {some} whose notes are missing the right digit."),
                format!("The notes in {cells} leave out the digit that belongs there."),
                format!(
                    "Add every digit that can still go in {cells}, or go back to before the notes \
                     went wrong."
                ),
            ];
            Wording { title: "Missing note", stages, label: "Add notes" }
        }
        Language::Russian => {
            let some = if is_one {
                "нужна клетка, в заметках которой"
            } else {
                "нужны клетки, в заметках которых"
            };
            let cells = russian::within_cells(cells);
            let stages = [
                format!("Для следующего шага {some} нет верной цифры."),
                format!("Среди заметок {cells} нет цифры, которая должна там стоять."),
                format!(
                    "Допишите {cells} все возможные цифры или вернитесь к позиции до ошибки в \
                     заметках."
                ),
            ];
            Wording {
                title: "Не хватает заметки", stages, label: "Дописать"
            }
        }
    }
}

/// The techniques have run out, and `cell` is the one to reveal.
pub fn beyond(language: Language, cell: Cell) -> Wording {
    match language {
        Language::English => Wording {
            title: "Beyond the techniques",
            stages: [
                "None of the techniques that Nonet teaches leads to another digit here. It can \
                 reveal one cell for you."
                    .to_owned(),
                format!("Knowing the digit in {cell} would help most."),
                format!(
                    "The digit in {cell} will come from the solution, with no reasoning behind it. \
                     After that, try the techniques again."
                ),
            ],
            label: "Reveal the cell",
        },
        Language::Russian => Wording {
            title: "Приёмов не хватает",
            stages: [
                "Ни один из приёмов, которым учит Nonet, не даёт здесь новой цифры. Можно \
                 открыть одну клетку."
                    .to_owned(),
                format!("Больше всего поможет цифра в клетке {cell}."),
                format!(
                    "Цифра для клетки {cell} будет взята из ответа, без рассуждений. После этого \
                     снова попробуйте приёмы."
                ),
            ],
            label: "Открыть клетку",
        },
    }
}

/// The button that applies `step`.
pub fn label(language: Language, step: &Step) -> String {
    let removed: DigitSet = step.removals().iter().map(|removal| removal.digit).collect();
    match (language, step.placements(), removed.len()) {
        (Language::English, [single], _) => format!("Place {}", single.digit),
        (Language::Russian, [single], _) => format!("Поставить {}", single.digit),
        (Language::English, _, ..=2) => format!("Remove {}", english::and(removed)),
        (Language::Russian, _, ..=2) => format!("Убрать {}", russian::and(removed)),
        (Language::English, ..) => "Remove them".to_owned(),
        (Language::Russian, ..) => "Убрать лишнее".to_owned(),
    }
}

/// How `nonet explain` ends, before the grid that it reached.
pub fn ending(language: Language, blanks: usize) -> String {
    let cells = CELLS.counted(language, blanks);
    match (language, blanks) {
        (Language::English, 0) => "Solved:".to_owned(),
        (Language::Russian, 0) => "Решено:".to_owned(),
        (Language::English, _) => format!(
            "Stopped with {cells} empty. The puzzle is beyond these techniques, and none of them \
             applies here:"
        ),
        (Language::Russian, _) => format!(
            "Решение остановилось: до конца ещё {cells}. Головоломка выше безумного уровня, и \
             здесь не подходит ни один из приёмов:"
        ),
    }
}
