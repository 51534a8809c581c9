//! The pieces that sentences on several pages share.

use super::{Language, Noun, Phrase};
use crate::{engine::Cell, game::Time};

/// What a count of mistakes is followed by.
pub const MISTAKES: Noun =
    Noun { en: ["mistake", "mistakes"], ru: ["ошибка", "ошибки", "ошибок"] };
/// What a count of hints is followed by.
pub const HINTS: Noun = Noun {
    en: ["hint", "hints"], ru: ["подсказка", "подсказки", "подсказок"]
};
/// What a count of cells is followed by.
pub const CELLS: Noun =
    Noun { en: ["cell", "cells"], ru: ["клетка", "клетки", "клеток"] };

phrases! {
    OF: "of", "из";
}

/// "2 of 5".
pub fn out_of(language: Language, part: usize, whole: usize) -> String {
    format!("{part} {} {whole}", OF.get(language))
}

/// A length of time, which must not look like a reading of the clock.
pub fn duration(language: Language, length: Time) -> String {
    let minute = Phrase { en: "min", ru: "мин" }.get(language);
    let second = Phrase { en: "s", ru: "с" }.get(language);
    match (length.seconds() / 60, length.seconds() % 60) {
        (0, seconds) => format!("{seconds}\u{a0}{second}"),
        (minutes, 0) => format!("{minutes}\u{a0}{minute}"),
        (minutes, seconds) => format!("{minutes}\u{a0}{minute} {seconds}\u{a0}{second}"),
    }
}

/// "row 5, column 9".
pub fn place(language: Language, cell: Cell) -> String {
    place_with(language, Phrase { en: "row", ru: "строка" }, cell)
}

/// "Row 5, column 9". It is spelt out, which keeps Unicode's tables of cases out of the page.
pub fn capitalised_place(language: Language, cell: Cell) -> String {
    place_with(language, Phrase { en: "Row", ru: "Строка" }, cell)
}

fn place_with(language: Language, row: Phrase, cell: Cell) -> String {
    let [row, column] = [row, Phrase { en: "column", ru: "столбец" }].map(|it| it.get(language));
    format!("{row} {}, {column} {}", cell.row().number(), cell.column().number())
}
