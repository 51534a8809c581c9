//! The first game. A scene turns the cells into letters.

use super::{
    Language,
    steps::{english::words as en, russian::words as ru},
};
use crate::engine::{Cell, CellSet, Digit, DigitSet, House};

phrases! {
    TITLE: "First game", "Первая партия";
    SKIP: "Skip", "Пропустить";
    START: "Let’s try it", "Попробовать";
    PLAY_EASY: "Play an Easy game", "Сыграть лёгкую партию";

    RULE_TITLE: "Sudoku has one rule", "В судоку одно правило";
    RULE:
        "Every row, column and box holds the digits 1 to 9, once each.",
        "В каждой строке, столбце и квадрате цифры от 1 до 9 стоят по одному разу.";
    ROW_TITLE: "Start with a row", "Начнём со строки";
    ROW: "This one has every digit but one.", "В ней есть все цифры, кроме одной.";
    COLUMN_TITLE: "Right! Now a column", "Верно! Теперь столбец";
    COLUMN: "The same rule works from top to bottom.", "Сверху вниз правило то же самое.";
    BOX_TITLE: "Good! Now a box", "Отлично! Теперь квадрат";
    NOTES_TITLE: "Nice! Now for notes", "Есть! Теперь заметки";
    HINT_TITLE: "Stuck? Take a hint", "Застряли? Есть подсказка";
    HINT:
        "You never have to guess. A hint finds the next move and explains it.",
        "Угадывать не нужно: она найдёт следующий ход и объяснит его.";
    HINTED_TITLE: "Here is how", "Смотрите";
    DONE_TITLE: "Now you can play!", "Теперь вы умеете играть!";
    DONE:
        "Carry on like that, cell by cell, until the board is full. Ready for a puzzle of your own?",
        "Так, клетка за клеткой, заполняется всё поле. Попробуете сами?";

    WRONG_TITLE: "Not quite", "Не совсем";
    GUESS_TITLE: "No need to guess", "Не нужно угадывать";
    ELSEWHERE_TITLE: "The cell comes first", "Сначала — клетка";

    PRESS_THE_MISSING: "Now press the missing digit.", "Нажмите недостающую цифру.";
    PRESS_THE_OTHER: "Press the one that is left.", "Нажмите ту, что остаётся.";
    TRY_ANOTHER: "Try another digit.", "Попробуйте другую цифру.";
    NOTES_ON: "Press Notes to jot them down.", "Запишем обе: включите «Заметки».";
    NOTES_OFF: "Turn Notes off to enter a digit.", "Сначала выключите «Заметки».";
    PRESS_HINT: "Press Hint.", "Нажмите «Подсказка».";
}

/// Asks for `cell` to be selected.
pub fn select(language: Language, cell: Cell) -> String {
    match language {
        Language::English => format!("Select cell {cell}."),
        Language::Russian => format!("Выберите клетку {cell}."),
    }
}

/// The game has selected `cell` for the player.
pub fn now_selected(language: Language, cell: Cell) -> String {
    match language {
        Language::English => format!("We need cell {cell}, so it is selected for you."),
        Language::Russian => format!("Нам нужна клетка {cell} — теперь она выбрана."),
    }
}

/// Asks for the notes that are still to be written.
pub fn press(language: Language, digits: DigitSet) -> String {
    match language {
        Language::English => format!("Now press {}.", en::and(digits)),
        Language::Russian => format!("Теперь нажмите {}.", ru::and(digits)),
    }
}

/// Asks for the digit that a hint has proved.
pub fn enter(language: Language, digit: Digit) -> String {
    match language {
        Language::English => format!("Press {digit} to enter it."),
        Language::Russian => format!("Нажмите {digit}, чтобы её поставить."),
    }
}

/// A box lacks the digits `missing`, and the row of `cell` has those that are `barred`.
pub fn two_missing(language: Language, missing: DigitSet, barred: DigitSet, cell: Cell) -> String {
    match language {
        Language::English => {
            format!(
                "It needs {}, but {barred} is already in the same row as {cell}.",
                en::and(missing)
            )
        }
        Language::Russian => {
            format!(
                "В нём нет {}, но {barred} уже стоит в одной строке с {cell}.",
                ru::and(missing)
            )
        }
    }
}

/// Both `digits` fit `cell`.
pub fn two_fit(language: Language, digits: DigitSet, cell: Cell) -> String {
    match language {
        Language::English => {
            format!("For now, both {} could go in {cell}.", en::and(digits))
        }
        Language::Russian => {
            format!("Пока в клетку {cell} подходят {}.", ru::and(digits))
        }
    }
}

/// `house` lacks only `digit`.
pub fn only_missing(language: Language, digit: Digit, house: House) -> String {
    match language {
        Language::English => format!("This {} has every digit except {digit}.", en::kind(house)),
        Language::Russian => format!("Только цифры {digit} ещё нет {}.", ru::within_this(house)),
    }
}

/// The digits in `blockers` leave `cell` as the only place for `digit` in its box.
pub fn only_place(language: Language, digit: Digit, blockers: CellSet, cell: Cell) -> String {
    match language {
        Language::English => format!(
            "The {digit}s in {} leave just one place for {digit} in this box: {cell}.",
            en::and(blockers)
        ),
        Language::Russian => format!(
            "Цифра {digit} уже есть в {}, поэтому в квадрате ей остаётся {cell}.",
            ru::and(blockers)
        ),
    }
}

/// `house` already has `digit`, in `twin`.
pub fn repeat(language: Language, digit: Digit, house: House, twin: Cell) -> String {
    match language {
        Language::English => {
            format!("This {} already has {}, in {twin}.", en::kind(house), en::a(digit))
        }
        Language::Russian => {
            format!("Цифра {digit} {} уже есть — в клетке {twin}.", ru::within_this(house))
        }
    }
}
