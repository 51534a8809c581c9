//! Why a text, a file, a link or a grid does not open, and what to do about it.

use super::{
    Language,
    common::{CELLS, place},
};
use crate::{
    engine::{Cell, Digit, House, HouseKind},
    formats::{Cause, CodeError, Refusal, Variant},
};

phrases! {
    EMPTY:
        "This is empty, so there is nothing to open.",
        "Открывать нечего: здесь пусто.";
    NO_PUZZLE:
        "No puzzle found. Nonet reads 81 cells in one line or nine rows, a code or a link.",
        "Головоломка не найдена. Подойдёт код, ссылка или 81 клетка, записанная в одну строку или в девять.";
    NOT_TEXT:
        "This file is not text. Save the puzzle as text or CSV, or type its digits on the board.",
        "Это не текстовый файл. Сохраните головоломку как текст или CSV либо введите цифры на поле.";
    TOO_LARGE:
        "This is larger than 5 MB, which is too much to open at once.",
        "Здесь больше 5 МБ: столько за один раз открыть нельзя.";
    LINE_TOO_LONG:
        "The line is longer than 64 KB, the limit for one puzzle.",
        "Строка длиннее 64 КБ: это предел для одной головоломки.";
    UNCLEAR_EDGES:
        "It is unclear where the grid begins and ends. Mark its empty cells with 0.",
        "Непонятно, где начинается и кончается поле. Поставьте 0 в пустых клетках.";
    UNSUPPORTED_LINK:
        "This link does not contain the puzzle’s digits. Open it and copy the digits, or type them on the board.",
        "В самой ссылке нет цифр головоломки. Откройте её и скопируйте цифры либо введите их на поле.";
    DAMAGED_LINK:
        "The link is damaged or cut short. Copy it again.",
        "Ссылка повреждена или обрезана. Скопируйте её ещё раз.";
    UNPACKS_TOO_LARGE:
        "The link unpacks to more than 64 KB, the limit for one puzzle.",
        "В ссылке упаковано больше 64 КБ: это предел для одной головоломки.";
    DAMAGED_CODE:
        "The puzzle code is damaged: a character is wrong, missing or extra.",
        "Код головоломки повреждён: в нём неверный, пропущенный или лишний знак.";
    NEWER_CODE:
        "The puzzle code is from a newer version of Nonet. Update the app to open it.",
        "Этот код создан в более новой версии Nonet. Обновите приложение, чтобы открыть его.";
    NO_SOLUTION:
        "The puzzle has no solution. Check that its digits were copied correctly.",
        "У головоломки нет решения. Проверьте, верно ли переписаны цифры.";
    SOLVED:
        "This grid is already solved: it has no empty cell.",
        "Эта головоломка уже решена: в ней нет пустых клеток.";
}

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
        Cause::DamagedLink => DAMAGED_LINK,
        Cause::UnpacksTooLarge => UNPACKS_TOO_LARGE,
        Cause::Code(CodeError::Damaged) => DAMAGED_CODE,
        Cause::Code(CodeError::Newer) => NEWER_CODE,
        Cause::NoSolution => NO_SOLUTION,
        Cause::Solved => SOLVED,
        Cause::Variant(kind) => return variant(language, kind),
        Cause::Size(size) => return other_size(language, size),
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

fn variant(language: Language, variant: Variant) -> String {
    let name = match (language, variant) {
        (Language::English, _) | (_, Variant::Str8ts) => variant.name(),
        (_, Variant::Diagonal) => "диагональное",
        (_, Variant::Killer) => "киллер",
        (_, Variant::Jigsaw) => "фигурное",
        (_, Variant::Windoku) => "виндоку",
        (_, Variant::Thermo) => "термометры",
        (_, Variant::AntiKnight) => "антиконь",
        (_, Variant::Samurai) => "самурай",
        (_, Variant::KenKen) => "кен-кен",
        (_, Variant::Other) => "с особыми правилами",
    };
    match language {
        Language::English => {
            format!("This is a variant ({name}). Nonet plays only classic Sudoku.")
        }
        Language::Russian => {
            format!("Это разновидность судоку ({name}), а в Nonet есть только классическое.")
        }
    }
}

fn other_size(language: Language, size: usize) -> String {
    match language {
        Language::English => format!("This puzzle is {size}×{size}. Nonet plays only 9×9."),
        Language::Russian => format!("Это головоломка {size}×{size}, а в Nonet есть только 9×9."),
    }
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
    let cells = CELLS.counted(language, cells);
    match language {
        Language::English => format!("Row {row} has {cells} instead of 9."),
        Language::Russian => format!("В {row}-й строке {cells} вместо 9."),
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
        Language::English => format!("A cell has several digits ({place}). Copy only the givens."),
        Language::Russian => {
            format!("В клетке несколько цифр ({place}). Скопируйте только заданные.")
        }
    }
}

fn duplicate(language: Language, digit: Digit, house: House, cells: [Cell; 2]) -> String {
    let number = house.number();
    let [first, second] = cells.map(|cell| match house.kind() {
        HouseKind::Row => cell.column().number().to_string(),
        HouseKind::Column => cell.row().number().to_string(),
        HouseKind::Box => place(language, cell),
    });
    let within = match (language, house.kind()) {
        (Language::English, HouseKind::Row) => {
            format!("row {number}, in columns {first} and {second}")
        }
        (Language::English, HouseKind::Column) => {
            format!("column {number}, in rows {first} and {second}")
        }
        (Language::English, HouseKind::Box) => format!("box {number}, at {first} and at {second}"),
        (Language::Russian, HouseKind::Row) => {
            format!("строке {number}: столбцы {first} и {second}")
        }
        (Language::Russian, HouseKind::Column) => {
            format!("столбце {number}: строки {first} и {second}")
        }
        (Language::Russian, HouseKind::Box) => format!("квадрате {number}: {first} и {second}"),
    };
    match language {
        Language::English => format!("The digit {digit} repeats in {within}."),
        Language::Russian => format!("Цифра {digit} повторяется в {within}."),
    }
}

fn too_few_givens(language: Language, count: usize) -> String {
    match language {
        Language::English => format!("Too few givens: {count}. A puzzle needs at least 17."),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;

    #[test]
    fn a_repeat_names_its_digit_house_and_cells() {
        let repeat = Cause::from(format!("{:.<81}", "7.......7").parse::<Puzzle>().unwrap_err());
        assert_eq!(
            cause(Language::English, &repeat),
            "The digit 7 repeats in row 1, in columns 1 and 9."
        );
    }

    #[test]
    fn one_cell_is_singular() {
        let short = Cause::RowLength { row: 3, cells: 1 };
        assert_eq!(short.to_string(), "wrong row length: row 3 has 1 cell, not 9");
        assert_eq!(cause(Language::English, &short), "Row 3 has 1 cell instead of 9.");
        assert_eq!(cause(Language::Russian, &short), "В 3-й строке 1 клетка вместо 9.");
    }

    #[test]
    fn a_variant_is_named_in_each_language() {
        let killer = Cause::Variant(Variant::Killer);
        assert!(cause(Language::English, &killer).contains("variant (killer)"));
        assert!(cause(Language::Russian, &killer).contains("судоку (киллер)"));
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
