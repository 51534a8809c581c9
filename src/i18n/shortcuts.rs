//! The list of keyboard shortcuts.

use super::Phrase;

phrases! {
    TITLE: "Keyboard", "Клавиатура";
    OTHERS: "Everything else", "Всё остальное";
    INTRODUCTION:
        "You can play a whole game without the mouse. The keys work on any layout.",
        "Всю партию можно сыграть без мыши. Клавиши работают в любой раскладке.";
}

/// The keys, as alternatives with commas between them, and what they do.
pub const ALL: [(Phrase, Phrase); 17] = [
    row("← ↑ ↓ →, W A S D", "Move", "Перейти к соседней клетке"),
    row("Shift + ← ↑ ↓ →", "Select several cells", "Выделить несколько клеток"),
    row("E, Shift + E", "Next or previous empty cell", "Следующая или предыдущая пустая клетка"),
    row("1–9", "Enter a digit", "Вписать цифру"),
    row("Shift + 1–9", "Add or remove a note", "Поставить или убрать заметку"),
    row("Backspace, Delete, 0", "Erase", "Стереть"),
    row("N", "Note mode", "Режим заметок"),
    row("F", "All notes", "Все заметки"),
    PALETTE,
    row("Z, Ctrl/Cmd + Z", "Undo", "Отменить ход"),
    row("Y, Ctrl/Cmd + Shift + Z", "Redo", "Повторить ход"),
    row("H", "Open a hint, or its next stage", "Открыть подсказку или её следующий шаг"),
    row(
        "Enter",
        "Apply the hint, or enter the chosen digit",
        "Применить подсказку или вписать выбранную цифру",
    ),
    row("Esc", "Close the hint, or clear the selection", "Закрыть подсказку или снять выделение"),
    row(
        "R, C, B",
        "Read out the row, column or box (screen readers)",
        "Озвучить строку, столбец или квадрат (для экранного диктора)",
    ),
    row("M", "Menu", "Меню"),
    // On a Russian layout `?` is Shift + 7, which writes a note.
    (Phrase { en: "F1, ?", ru: "F1" }, Phrase { en: "This list", ru: "Этот список" }),
];

/// The row that the expert tools replace.
pub const PALETTE: (Phrase, Phrase) =
    row("P", "Colour cells, with 1–4", "Раскрасить клетки клавишами 1–4");

/// Those of the expert tools.
pub const EXPERT: [(Phrase, Phrase); 11] = [
    (
        Phrase { en: "Space, Shift + Space", ru: "Пробел, Shift + пробел" },
        Phrase {
            en: "Next or previous mode", ru: "Следующий или предыдущий режим"
        },
    ),
    row("X, N, V, L", "Corner, Centre, Colour or Link", "Угол, центр, цвет или связь"),
    row("Ctrl/Cmd + 1–9", "Centre mark", "Пометка в центре"),
    row("Alt + 1–9", "Corner mark", "Угловая пометка"),
    row("Ctrl/Cmd + Shift + 1–6", "Colour", "Цвет"),
    row(
        "7, 8",
        "In Colour: whole cells, or the note whose digit you press next",
        "В режиме «Цвет»: красить клетки или заметку, чью цифру вы нажмёте следом",
    ),
    row(
        "1–9",
        "In Link: begin or continue a chain",
        "В режиме «Связь»: начать или продолжить цепочку",
    ),
    row(
        "Shift + L",
        "Make the next link strong or weak",
        "Сделать следующую связь сильной или слабой",
    ),
    row("K", "Check the chain", "Проверить цепочку"),
    row("G", "Highlight cells with two candidates", "Выделить клетки с двумя кандидатами"),
    row(
        "T, Shift + T",
        "Set the bookmark, or return to it",
        "Поставить закладку или вернуться к ней",
    ),
];

const fn row(keys: &'static str, en: &'static str, ru: &'static str) -> (Phrase, Phrase) {
    (Phrase::untranslated(keys), Phrase { en, ru })
}
