//! The Import page.

use super::{Language, Noun, common::OF};

phrases! {
    SOURCE: "Puzzle, link or code", "Головоломка, ссылка или код";
    SOURCE_HELP:
        "Paste a puzzle, a link or a screenshot here, or type the givens on the board.",
        "Вставьте сюда головоломку, ссылку или скриншот. Или наберите цифры на поле.";
    PASTE: "Paste", "Вставить";
    FILE: "File", "Файл";
    CLEAR: "Clear", "Очистить";
    PASTED_TEXT: "Pasted text", "Вставленный текст";
    NOT_PASTED:
        "The browser blocked access to the clipboard. Paste into the box above instead.",
        "Браузер не дал доступа к буферу обмена. Вставьте текст в окошко выше.";
    FILE_UNREADABLE:
        "The file could not be read. Choose it again.",
        "Не удалось прочитать файл. Выберите его ещё раз.";
    NOT_SHARED:
        "What was shared did not arrive. Save it, and open it with File.",
        "То, чем вы поделились, не дошло. Сохраните это и откройте кнопкой «Файл».";
    CARRY_ON: "Carry on", "Продолжить";
    START_AFRESH: "Start afresh", "Начать заново";
    SOLVED: "Solved", "Решена";
    BEGUN: "In progress", "Начата";
    GIVENS_PAD: "Givens", "Заданные цифры";
    BLANK: "Blank", "Пусто";
    NEEDS_17: "A puzzle needs at least 17 givens.", "Нужно не меньше 17 заданных цифр.";
    NEEDS_MORE:
        "More than one solution so far. Keep typing.",
        "Пока решений несколько. Вводите дальше.";
    UNPLAYABLE: "Cannot be played", "Сыграть нельзя";
    PAGE: "Page", "Страница";
    PREVIOUS_PAGE: "Previous page", "Предыдущая страница";
    NEXT_PAGE: "Next page", "Следующая страница";
}

/// The heading of a collection.
pub fn puzzles(language: Language, count: usize) -> String {
    let noun = Noun {
        en: ["puzzle", "puzzles"],
        ru: ["головоломка", "головоломки", "головоломок"],
    };
    noun.counted(language, count)
}

/// How many givens a puzzle has.
pub fn givens(language: Language, count: usize) -> String {
    Noun {
        en: ["given", "givens"], ru: ["заданная", "заданные", "заданных"]
    }
    .counted(language, count)
}

/// What follows the number of a page.
pub fn of_pages(language: Language, count: usize) -> String {
    format!("{} {count}", OF.get(language))
}
