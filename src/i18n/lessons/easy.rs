//! The lessons of the Easy level.

use super::LessonText;
use crate::i18n::Phrase;

pub const HIDDEN_SINGLE: LessonText = LessonText {
    summary: Phrase {
        en: "A digit has one place left in a box, row or column.",
        ru: "Для цифры осталось одно место в квадрате, строке или столбце.",
    },
    idea: Phrase {
        en: "Every row, column and box must hold each digit from 1 to 9. So if only one empty cell \
             in a box can take a digit, that is where it goes, even if other digits would fit \
             there too. The same is true of a row or a column. You need no notes for this, and it \
             solves every Easy puzzle.",
        ru: "В каждой строке, столбце и квадрате должны быть все цифры от 1 до 9. Если в квадрате \
             для цифры осталась всего одна клетка, она стоит именно там, даже если туда подошли бы \
             и другие цифры. То же верно для строки и столбца. Заметки здесь не нужны, а любая \
             лёгкая головоломка решается одним этим приёмом.",
    },
    spotting: [
        Phrase {
            en: "Choose a digit that is already on the board many times, and a box that lacks it.",
            ru: "Выберите цифру, которой на поле уже много, и квадрат, где её ещё нет.",
        },
        Phrase {
            en: "Follow the rows and columns that hold this digit into the box. The cells they \
                 cross are ruled out.",
            ru: "Мысленно продлите в этот квадрат строки и столбцы, где цифра уже стоит. Клетки \
                 на их пути отпадают.",
        },
        Phrase {
            en: "If one empty cell is left, write the digit there. When the boxes give you nothing \
                 more, try the fullest rows and columns.",
            ru: "Если осталась одна пустая клетка, ставьте цифру. Когда в квадратах ничего не \
                 осталось, проверьте самые заполненные строки и столбцы.",
        },
    ],
};

pub const NAKED_SINGLE: LessonText = LessonText {
    summary: Phrase {
        en: "Only one digit still fits a cell.",
        ru: "В клетку подходит только одна цифра.",
    },
    idea: Phrase {
        en: "A cell sees every other cell in its row, its column and its box, and cannot repeat \
             any of their digits. The digits that still fit it are its candidates. When a cell \
             sees eight different digits, one candidate is left, and that is the answer. A hidden \
             single asks where a digit can go; a naked single asks what a cell can hold.",
        ru: "Клетка «видит» все клетки своей строки, столбца и квадрата и не может повторять их \
             цифры. Цифры, которые в неё ещё подходят, называют кандидатами. Если клетка видит \
             восемь разных цифр, остаётся один кандидат — он и есть ответ. В скрытой одиночке \
             ищут место для цифры, а в открытой — цифру для места.",
    },
    spotting: [
        Phrase {
            en: "Look where a well-filled row crosses a well-filled column or box.",
            ru: "Ищите клетки на пересечении почти заполненных строк, столбцов и квадратов.",
        },
        Phrase {
            en: "Count from 1 to 9, skipping each digit that the cell sees.",
            ru: "Переберите цифры от 1 до 9, пропуская те, которые клетка видит.",
        },
        Phrase {
            en: "If just one digit is left, write it in. With full notes, this is simply a cell \
                 with one note.",
            ru: "Если осталась одна цифра, ставьте её. Когда заметки расставлены полностью, это \
                 просто клетка с одной заметкой.",
        },
    ],
};
