//! What a hint says apart from a step's own sentences.

use super::{
    Language, Phrase, russian_plural,
    steps::{english::words as english, russian::words as russian},
};
use crate::engine::{Cell, CellSet, Grid, Step};

/// What the marks on a chain or a net mean.
pub const LEGEND: Phrase = Phrase {
    en: "Blue circles are digits that would go in, amber squares those that would not.",
    ru: "Синие кружки — цифры, которые встанут в клетки, жёлтые — те, что не встанут.",
};

/// The same for a forcing chain or net.
pub const FORCING_LEGEND: Phrase = Phrase {
    en: "Amber squares are digits that are supposed, blue circles those that follow.",
    ru: "Жёлтым отмечены допущения, синими кружками — то, что из них следует.",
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
                format!("{some} of your digits {are} wrong. Try to fix {them} before going on."),
                format!("The {entries} {are} wrong."),
                format!(
                    "Erase the {entries}, or go back to before the mistake. Going back also \
                     removes your later moves, but you can undo it."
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
                format!(
                    "Среди ваших цифр есть {some} {wrong}. Попробуйте сначала исправить {them}."
                ),
                format!("{title} — {entries}."),
                format!(
                    "Сотрите {entries} или вернитесь к позиции до ошибки. Тогда пропадут и все \
                     ходы после неё, но это можно отменить."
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
                format!("The right digit is missing from the notes in {cells}."),
                format!("Add every digit that can still go in {cells}."),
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
                format!("Среди заметок {cells} не хватает верной цифры."),
                format!("Допишите {cells} все возможные цифры."),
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
                "None of the techniques that Nonet teaches finds another digit here. You can have \
                 one cell revealed."
                    .to_owned(),
                format!("Knowing the digit in {cell} would help most."),
                format!(
                    "The digit in {cell} will simply be copied from the solution. After that, try \
                     the techniques again."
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
                    "Цифра для клетки {cell} будет просто взята из ответа. После этого снова \
                     попробуйте приёмы."
                ),
            ],
            label: "Открыть клетку",
        },
    }
}

/// The button that applies `step`.
pub fn label(language: Language, step: &Step) -> String {
    let removed = step.lost_digits();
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
    let cells =
        super::Noun { en: ["cell", "cells"], ru: ["клетка", "клетки", "клеток"] }
            .counted(language, blanks);
    match (language, blanks) {
        (Language::English, 0) => "Solved:".to_owned(),
        (Language::Russian, 0) => "Решено:".to_owned(),
        (Language::English, _) => format!(
            "Stopped with {cells} empty. The puzzle is beyond these techniques, and none of them \
             applies here:"
        ),
        (Language::Russian, _) => format!(
            "Решение остановилось: до конца ещё {cells}. Головоломка запредельная, и ни один из \
             приёмов здесь не помогает:"
        ),
    }
}
