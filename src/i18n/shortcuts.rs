//! The list of keyboard shortcuts.

use super::Phrase;

phrases! {
    TITLE: "Keyboard", "Клавиатура";
}

/// The keys, as alternatives with commas between them, and what they do.
pub const ALL: [(&str, Phrase); 17] = [
    row("← ↑ ↓ →, W A S D", "Move", "Перейти к соседней клетке"),
    row("Shift + ← ↑ ↓ →", "Select several cells", "Выделить несколько клеток"),
    row("E, Shift + E", "Next or previous empty cell", "Следующая или предыдущая пустая клетка"),
    row("1–9", "Enter a digit", "Вписать цифру"),
    row("Shift + 1–9", "Add or remove a note", "Поставить или убрать заметку"),
    row("Backspace, Delete, 0", "Erase", "Стереть"),
    row("N", "Note mode", "Режим заметок"),
    row("F", "Fill in all notes", "Расставить все заметки"),
    row("P", "Colour cells, with 1–4", "Раскрасить клетки клавишами 1–4"),
    row("Z, Ctrl/Cmd + Z", "Undo", "Отменить ход"),
    row("Y, Ctrl/Cmd + Shift + Z", "Redo", "Повторить ход"),
    row("H", "Open a hint, or its next stage", "Открыть совет или его следующий шаг"),
    row("Enter", "Apply the hint", "Применить совет"),
    row("Esc", "Close the hint, or clear the selection", "Закрыть совет или снять выделение"),
    row(
        "R, C, B",
        "Have a screen reader read the row, column or box",
        "Озвучить строку, столбец или квадрат в программе экранного доступа",
    ),
    row("M", "Menu", "Меню"),
    row("F1, ?", "This list", "Этот список"),
];

const fn row(keys: &'static str, en: &'static str, ru: &'static str) -> (&'static str, Phrase) {
    (keys, Phrase { en, ru })
}
