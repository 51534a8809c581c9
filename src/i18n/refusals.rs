//! Why a text, a file, a link or a grid does not open, and what to do about it.

use super::{Language, Phrase, russian_plural};
use crate::{
    formats::{Cause, CodeError, Refusal},
    grid::{Cell, Digit, House, HouseKind},
};

const EMPTY: Phrase = Phrase {
    en: "There is nothing to open: it is empty.",
    ru: "Открывать нечего: здесь пусто.",
};
const NO_PUZZLE: Phrase = Phrase {
    en: "No puzzle found. Nonet reads 81 cells in one line or nine rows, a code or a link.",
    ru: "Головоломка не найдена. Нужна 81 клетка в одну или девять строк, код или ссылка.",
};
const NOT_TEXT: Phrase = Phrase {
    en: "This file is not text. Save the puzzle as text or CSV, or type its digits on the board.",
    ru: "Это не текстовый файл. Сохраните головоломку как текст или CSV либо введите цифры на поле.",
};
const TOO_LARGE: Phrase = Phrase {
    en: "This is larger than 5 MB, the most that Nonet opens at once.",
    ru: "Здесь больше 5 МБ: столько за один раз открыть нельзя.",
};
const LINE_TOO_LONG: Phrase = Phrase {
    en: "The line is longer than 64 KB, the limit for one puzzle.",
    ru: "Строка длиннее 64 КБ: это предел для одной головоломки.",
};
const UNCLEAR_EDGES: Phrase = Phrase {
    en: "It is unclear where the grid begins and ends. Mark its empty cells with 0.",
    ru: "Непонятно, где начинается и кончается поле. Поставьте 0 в пустых клетках.",
};
const UNSUPPORTED_LINK: Phrase = Phrase {
    en: "This link does not spell out its puzzle. Open it and copy the digits, or type them on the board.",
    ru: "В этой ссылке не записаны цифры головоломки. Откройте её и скопируйте цифры либо введите их на поле.",
};
const DAMAGED_CODE: Phrase = Phrase {
    en: "The puzzle code is damaged: a character is wrong, missing or extra.",
    ru: "Код головоломки повреждён: в нём неверный, пропущенный или лишний знак.",
};
const NEWER_CODE: Phrase = Phrase {
    en: "The puzzle code is from a newer version of Nonet. Update the app to open it.",
    ru: "Этот код создан в более новой версии Nonet. Обновите приложение, чтобы открыть его.",
};
const NO_SOLUTION: Phrase = Phrase {
    en: "The puzzle has no solution. Check that its digits were copied correctly.",
    ru: "У головоломки нет решения. Проверьте, верно ли переписаны цифры.",
};
const SOLVED: Phrase = Phrase {
    en: "This grid is already solved: it has no empty cell.",
    ru: "Эта головоломка уже решена: в ней нет пустых клеток.",
};

/// The cause of `refusal`, after the line of the text on which it was found.
pub fn refusal(language: Language, refusal: &Refusal) -> String {
    let cause = cause(language, &refusal.cause);
    match (refusal.line, language) {
        (None, _) => cause,
        (Some(line), Language::English) => format!("Line {line}. {cause}"),
        (Some(line), Language::Russian) => format!("Строка текста {line}. {cause}"),
    }
}

/// What is wrong, in whole sentences.
pub fn cause(language: Language, cause: &Cause) -> String {
    let phrase = match *cause {
        Cause::Empty => EMPTY,
        Cause::NoPuzzle => NO_PUZZLE,
        Cause::NotText => NOT_TEXT,
        Cause::TooLarge => TOO_LARGE,
        Cause::LineTooLong => LINE_TOO_LONG,
        Cause::UnclearEdges => UNCLEAR_EDGES,
        Cause::UnsupportedLink => UNSUPPORTED_LINK,
        Cause::Code(CodeError::Damaged) => DAMAGED_CODE,
        Cause::Code(CodeError::Newer) => NEWER_CODE,
        Cause::NoSolution => NO_SOLUTION,
        Cause::Solved => SOLVED,
        Cause::CellCount(count) => return cell_count(language, count),
        Cause::RowCount(count) => return row_count(language, count),
        Cause::RowLength { row, cells } => return row_length(language, row, cells),
        Cause::Character { character, cell } => return foreign(language, character, cell),
        Cause::PencilMarks(cell) => return pencil_marks(language, cell),
        Cause::Duplicate { digit, house, cells } => {
            return duplicate(language, digit, house, cells);
        }
        Cause::TooFewGivens(count) => return too_few_givens(language, count),
        Cause::MultipleSolutions(cell) => return multiple_solutions(language, cell),
    };
    phrase.get(language).to_owned()
}

fn cell_count(language: Language, count: usize) -> String {
    match language {
        Language::English => format!("A puzzle has 81 cells, and this has {count}."),
        Language::Russian => format!("В головоломке должна быть 81 клетка, а здесь {count}."),
    }
}

fn row_count(language: Language, count: usize) -> String {
    match language {
        Language::English => format!("A puzzle has 9 rows, and this has {count}."),
        Language::Russian => format!("В головоломке должно быть 9 строк, а здесь {count}."),
    }
}

fn row_length(language: Language, row: usize, cells: usize) -> String {
    match language {
        Language::English => {
            let noun = if cells == 1 { "cell" } else { "cells" };
            format!("Row {row} has {cells} {noun} instead of 9.")
        }
        Language::Russian => {
            let noun = russian_plural(cells, ["клетка", "клетки", "клеток"]);
            format!("В {row}-й строке {cells} {noun} вместо 9.")
        }
    }
}

fn foreign(language: Language, character: char, cell: Cell) -> String {
    let place = place(language, cell);
    match language {
        Language::English => format!("“{character}” is neither a digit nor a blank ({place})."),
        Language::Russian => format!("Знак «{character}» — не цифра и не пустая клетка ({place})."),
    }
}

fn pencil_marks(language: Language, cell: Cell) -> String {
    let place = place(language, cell);
    match language {
        Language::English => format!(
            "This grid has pencil marks ({place}), so its givens cannot be told from solved \
             cells. Copy the givens alone."
        ),
        Language::Russian => format!(
            "На поле есть заметки ({place}), поэтому заданные цифры не отличить от найденных. \
             Скопируйте только заданные."
        ),
    }
}

fn duplicate(language: Language, digit: Digit, house: House, cells: [Cell; 2]) -> String {
    let [first, second] = cells.map(|cell| place(language, cell));
    let number = house.number();
    let kind = match house.kind() {
        HouseKind::Row => Phrase { en: "row", ru: "строке" },
        HouseKind::Column => Phrase { en: "column", ru: "столбце" },
        HouseKind::Box => Phrase { en: "box", ru: "квадрате" },
    }
    .get(language);
    match language {
        Language::English => {
            format!("The digit {digit} repeats in {kind} {number}: at {first} and at {second}.")
        }
        Language::Russian => {
            format!("Цифра {digit} повторяется в {kind} {number}: {first} и {second}.")
        }
    }
}

fn too_few_givens(language: Language, count: usize) -> String {
    match language {
        Language::English => format!("Too few givens: {count}, where a puzzle needs at least 17."),
        Language::Russian => format!("Слишком мало заданных цифр: {count}, а нужно не меньше 17."),
    }
}

fn multiple_solutions(language: Language, cell: Cell) -> String {
    let place = place(language, cell);
    match language {
        Language::English => format!(
            "The puzzle has more than one solution: they differ at {place}. A given may be missing."
        ),
        Language::Russian => format!(
            "У головоломки несколько решений: они расходятся в клетке ({place}). Возможно, \
             пропущена заданная цифра."
        ),
    }
}

fn place(language: Language, cell: Cell) -> String {
    let (row, column) = (cell.row().number(), cell.column().number());
    match language {
        Language::English => format!("row {row}, column {column}"),
        Language::Russian => format!("строка {row}, столбец {column}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;

    #[test]
    fn a_repeat_names_its_digit_house_and_cells() {
        let repeat = Cause::from(format!("{:.<81}", "7.......7").parse::<Puzzle>().unwrap_err());
        assert_eq!(
            cause(Language::English, &repeat),
            "The digit 7 repeats in row 1: at row 1, column 1 and at row 1, column 9."
        );
    }

    #[test]
    fn a_count_takes_its_russian_form() {
        let short = Cause::RowLength { row: 3, cells: 4 }.at(5);
        assert_eq!(
            refusal(Language::Russian, &short),
            "Строка текста 5. В 3-й строке 4 клетки вместо 9."
        );
    }
}
