//! The controls of the Practice page, and how far practice has come.

pub mod verdicts;

use super::{Language, Noun, Phrase, common::out_of, dates};
use crate::{
    engine::{Candidate, CellSet, Digit, House, HouseKind},
    game::Date,
};

phrases! {
    PLACE_A_DIGIT: "Find one, and enter its digit.", "Найдите её и поставьте цифру.";
    STRIKE_NOTES: "Strike out the notes it removes.", "Вычеркните лишние заметки.";
    FIND_A_STEP: "Find the next step", "Найдите следующий ход";
    PLACE_ANY_DIGIT: "Enter a digit that you can prove.", "Поставьте цифру, в которой уверены.";
    NOT_COUNTED:
        "The pattern was drawn for you, so this one does not count toward learning it.",
        "Приём был нарисован на поле, поэтому задача не идёт в зачёт.";
    MIXED_ABOUT: "Exercises that do not name the technique", "Задачи, в которых приём не назван";
    NOTHING_DUE: "Nothing for today", "На сегодня всё";
    STALLS_ABOUT:
        "A position that held you up in a game comes back the next day",
        "Позиция, на которой вы застряли, вернётся на следующий день";
    HOW_TO_HIGHLIGHT:
        "Select a cell, then a digit. With no cell selected, a digit lights up across the board.",
        "Выберите клетку, затем цифру. Если клетка не выбрана, цифра подсветится на всём поле.";
    DIGITS: "Digits", "Цифры";
    CLEAR: "Clear the answer", "Сбросить ответ";
    CLEARED: "Answer cleared", "Ответ сброшен";
    COLOUR: "Colour", "Цвет";
    NO_COLOUR: "No colour", "Без цвета";
    HINT: "Hint", "Подсказка";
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
pub fn learnt(language: Language, count: usize, total: usize) -> String {
    let count = out_of(count, total).get(language);
    match language {
        Language::English => format!("{count} learnt"),
        Language::Russian => format!("Освоено {count}"),
    }
}

/// How many exercises it takes to learn a technique.
pub fn goal(language: Language, goal: u32) -> String {
    match language {
        Language::English => format!("Find a technique in {goal} exercises to learn it."),
        Language::Russian => format!("Найдите приём в {goal} задачах — и он освоен."),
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

/// How many of the player's stalls have come back, or else when the `next` will.
pub fn stalls_due(language: Language, due: usize, next: Option<Date>) -> String {
    let waiting = Noun {
        en: ["position to try again", "positions to try again"],
        ru: ["позиция для повторения", "позиции для повторения", "позиций для повторения"],
    };
    match (due, next.map(|date| dates::day(date).get(language)), language) {
        (1.., ..) => waiting.counted(language, due),
        (0, None, _) => STALLS_ABOUT.get(language).to_owned(),
        (0, Some(day), Language::English) => format!("The next comes back on {day}"),
        (0, Some(day), Language::Russian) => format!("Следующая вернётся {day}"),
    }
}

/// The same as a sentence, when none has come back.
pub fn nothing_due(language: Language, next: Option<Date>) -> String {
    stalls_due(language, 0, next) + "."
}

/// Where a stall is from.
pub fn from_your_game(language: Language, date: Date) -> String {
    let day = dates::day(date).get(language);
    match language {
        Language::English => format!("This held you up in a game on {day}."),
        Language::Russian => format!("Здесь вы застряли в партии {day}."),
    }
}

/// What has become of a stall that was answered: it is `due` again, or done with.
pub fn stall_result(language: Language, due: Option<Date>) -> String {
    match (language, due.map(|date| dates::day(date).get(language))) {
        (Language::English, None) => "Solved unaided, so it will not come back.".into(),
        (Language::Russian, None) => "Решено без помощи, больше эта позиция не вернётся.".into(),
        (Language::English, Some(day)) => {
            format!("It comes back on {day}, for you to solve unaided.")
        }
        (Language::Russian, Some(day)) => {
            format!("Позиция вернётся {day}: попробуйте решить её без помощи.")
        }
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
