//! The controls of the Techniques, Lesson and Practice pages.

use super::{Language, Phrase, common::out_of};
use crate::{
    grid::{Candidate, CellSet, Digit, House, HouseKind},
    logic::Technique,
};

phrases! {
    INTRODUCTION:
        "These techniques solve every puzzle that Nonet makes. Each has a short lesson and as many exercises as you like.",
        "Этими приёмами решается любая головоломка Nonet. У каждого есть короткий урок и сколько угодно задач.";

    IDEA: "The idea", "Суть приёма";
    SPOTTING: "How to spot it", "Как его найти";
    EXAMPLE: "Worked example", "Пример";
    PREVIOUS_STEP: "Previous step", "Предыдущий шаг";
    NEXT_STEP: "Next step", "Следующий шаг";
    PRACTISE: "Practise", "Тренироваться";
    LESSON: "Lesson", "Урок";
    NEXT_LESSON: "Next lesson", "Следующий урок";

    PLACE_A_DIGIT: "Find one, and enter its digit.", "Найдите её и поставьте цифру.";
    STRIKE_NOTES: "Strike out the notes it removes.", "Вычеркните лишние заметки.";
    HOW_TO_HIGHLIGHT:
        "Select a cell, then a digit. With no cell selected, a digit lights up across the board.",
        "Выберите клетку, затем цифру. Если клетка не выбрана, цифра подсветится на всём поле.";
    DIGITS: "Digits", "Цифры";
    CLEAR: "Clear the answer", "Сбросить ответ";
    CLEARED: "Answer cleared", "Ответ сброшен";
    COLOUR: "Colour", "Цвет";
    NO_COLOUR: "No colour", "Без цвета";
    HINT: "Hint", "Совет";
    MORE: "Show more", "Подробнее";
    SHOW_ANSWER: "Show the answer", "Показать ответ";
    ANSWER: "The answer", "Ответ";
    CHECK: "Check", "Проверить";
    RESUME: "Back to solving", "Решать дальше";
    NEXT_EXERCISE: "Next exercise", "Ещё задача";
    NEW_EXERCISE: "A new exercise", "Новая задача";
    NO_HIGHLIGHT: "Highlight cleared", "Подсветка снята";
}

/// How many techniques are learnt.
pub fn learnt(language: Language, count: usize) -> String {
    let count = out_of(language, count, Technique::ALL.len());
    match language {
        Language::English => format!("{count} learnt"),
        Language::Russian => format!("Освоено {count}"),
    }
}

/// What it takes to learn one.
pub fn goal(language: Language, goal: u32) -> String {
    match language {
        Language::English => format!("Solve {goal} exercises to learn a technique."),
        Language::Russian => format!("Приём освоен, когда решено {goal} задач."),
    }
}

/// A technique's progress.
pub fn solved(language: Language, count: u32, goal: u32) -> String {
    match (language, count >= goal) {
        (Language::English, false) => format!("Solved {count} of {goal}"),
        (Language::English, true) => format!("Learnt, solved {count}"),
        (Language::Russian, false) => format!("Решено {count} из {goal}"),
        (Language::Russian, true) => format!("Приём освоен, решено {count}"),
    }
}

/// A mark was put on or taken off.
pub fn marked(language: Language, mark: Candidate, is_entry: bool, is_on: bool) -> String {
    let digit = mark.digit;
    match (language, is_entry, is_on) {
        (Language::English, true, true) => format!("Entered {digit}"),
        (Language::English, true, false) => format!("Erased {digit}"),
        (Language::English, false, true) => format!("Note {digit} struck out"),
        (Language::English, false, false) => format!("Note {digit} restored"),
        (Language::Russian, true, true) => format!("Вписано {digit}"),
        (Language::Russian, true, false) => format!("Стёрто {digit}"),
        (Language::Russian, false, true) => format!("Заметка {digit} вычеркнута"),
        (Language::Russian, false, false) => format!("Заметка {digit} возвращена"),
    }
}

/// What a highlight shows, for someone who cannot see it: where `digit` stands or is noted.
pub fn places(language: Language, digit: Digit, are_notes: bool, cells: CellSet) -> String {
    let say = |en, ru| Phrase { en, ru }.get(language);
    let what = if are_notes { say("Note", "Заметка") } else { say("Digit", "Цифра") };
    let mut text = format!("{what} {digit}.");
    for row in House::all_of(HouseKind::Row).filter(|row| row.cells().intersects(cells)) {
        let here = cells & row.cells();
        let columns = if here.len() == 1 {
            say("column", "столбец")
        } else {
            say("columns", "столбцы")
        };
        text += &format!(" {} {}, {columns}", say("Row", "Строка"), row.number());
        here.iter().for_each(|cell| text += &format!(" {}", cell.column().number()));
        text.push('.');
    }
    if cells.is_empty() {
        format!("{text} {}", say("Nowhere.", "Нигде нет."))
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_highlight_is_read_row_by_row() {
        let (five, cells) = (Digit::new(5).unwrap(), CellSet::from_bits(0b101 | 1 << 80));
        let said = places(Language::English, five, true, cells);
        assert_eq!(said, "Note 5. Row 1, columns 1 3. Row 9, column 9.");
        assert_eq!(places(Language::Russian, five, false, CellSet::EMPTY), "Цифра 5. Нигде нет.");
    }
}
