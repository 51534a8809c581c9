//! The lessons of the Hard level.

use super::LessonText;
use crate::i18n::Phrase;

pub const NAKED_TRIPLE: LessonText = LessonText {
    summary: Phrase {
        en: "Three cells have only three candidates between them.",
        ru: "На три клетки приходится всего три кандидата.",
    },
    idea: Phrase {
        en: "If three cells of a row, column or box have only three different candidates between \
             them, they use up all three, in some order. You can remove those digits from its \
             other cells. No cell needs to have all three: 1 and 2, 2 and 5, and 1 and 5 make a \
             triple too.",
        ru: "Если в трёх клетках строки, столбца или квадрата встречаются всего три разных \
             кандидата, эти клетки в каком-то порядке заберут все три. Значит, из остальных клеток \
             эти цифры можно убрать. Не обязательно, чтобы в каждой клетке были все три: 1 и 2, 2 \
             и 5, 1 и 5 — тоже тройка.",
    },
    spotting: [
        Phrase {
            en: "In one row, column or box, pick out the cells with two or three notes.",
            ru: "В строке, столбце или квадрате отберите клетки с двумя-тремя заметками.",
        },
        Phrase {
            en: "Take two that have three digits between them, and look for a third that adds no \
                 new digit.",
            ru: "Возьмите две, в которых вместе три разные цифры, и поищите третью, которая не \
                 добавит новых.",
        },
        Phrase {
            en: "Remove the three digits from the other cells of that row, column or box.",
            ru: "Уберите эти три цифры из остальных клеток строки, столбца или квадрата.",
        },
    ],
};

pub const HIDDEN_TRIPLE: LessonText = LessonText {
    summary: Phrase {
        en: "Three digits have only three places between them.",
        ru: "На три цифры приходится всего три клетки.",
    },
    idea: Phrase {
        en: "If three digits of a row, column or box fit only within the same three cells, they \
             fill those cells, in some order. You can remove every other candidate from those \
             cells. A digit does not have to fit all three: two places are enough, as long as it \
             has none elsewhere.",
        ru: "Если в строке, столбце или квадрате три цифры могут стоять только в одних и тех же \
             трёх клетках, они в каком-то порядке займут их все. Остальных кандидатов из этих \
             клеток можно убрать. Цифре не обязательно подходить во все три: хватит и двух, лишь \
             бы других мест у неё не было.",
    },
    spotting: [
        Phrase {
            en: "Choose a row, column or box with seven or more empty cells. With fewer, a naked \
                 pair or triple gives the same result.",
            ru: "Выберите строку, столбец или квадрат, где не меньше семи пустых клеток. Если их \
                 меньше, то же самое даст открытая пара или тройка.",
        },
        Phrase {
            en: "List the digits that have only two or three places there.",
            ru: "Отберите цифры, у которых там всего два или три места.",
        },
        Phrase {
            en: "Find three that fit only in the same three cells, and clear every other note from \
                 those cells.",
            ru: "Найдите среди них три, которым на всех остаётся три клетки, и уберите оттуда все \
                 прочие заметки.",
        },
    ],
};

pub const X_WING: LessonText = LessonText {
    summary: Phrase {
        en: "On two lines, a digit fits only at the corners of a rectangle.",
        ru: "На двух линиях цифра может стоять только в углах прямоугольника.",
    },
    idea: Phrase {
        en: "Suppose that a digit has just two places in each of two rows, and they lie in the \
             same two columns. The four cells form a rectangle, and the digit must take two \
             opposite corners. Either way, both columns have the digit in a corner, so you can \
             remove it from all their other cells. It works just as well with rows and columns \
             swapped.",
        ru: "Пусть в двух строках у цифры ровно по два места, и лежат они в одних и тех же двух \
             столбцах. Четыре клетки образуют прямоугольник, и цифра займёт два его \
             противоположных угла. Так или иначе, в обоих столбцах она уже будет, и из остальных \
             их клеток её можно убрать. Приём работает и наоборот, если поменять местами строки и \
             столбцы.",
    },
    spotting: [
        Phrase {
            en: "Highlight one digit, and find the rows in which it has exactly two places.",
            ru: "Подсветите одну цифру и найдите строки, где у неё ровно два места.",
        },
        Phrase {
            en: "If two such rows use the same columns, remove the digit from the other cells of \
                 those columns.",
            ru: "Если у двух таких строк столбцы совпали, уберите цифру из остальных клеток этих \
                 столбцов.",
        },
        Phrase {
            en: "Then search the columns in the same way, and remove along the rows.",
            ru: "Затем так же просмотрите столбцы: тогда убирать цифру нужно из строк.",
        },
    ],
};

pub const XY_WING: LessonText = LessonText {
    summary: Phrase {
        en: "Whichever way one cell goes, one of two others must hold a certain digit.",
        ru: "Что бы ни стояло в опорной клетке, нужная цифра окажется в одном из двух крыльев.",
    },
    idea: Phrase {
        en: "Take a cell that is 1 or 2: the pivot. It sees two wings, one with 1 and 9, the other \
             with 2 and 9. If the pivot is 1, the first wing is 9; if it is 2, the second is. So \
             at least one wing is 9, and any cell that sees both wings cannot be 9. One cell sees \
             another when they share a row, column or box.",
        ru: "Возьмём опорную клетку с кандидатами 1 и 2. Она видит два крыла: в одном 1 и 9, в \
             другом 2 и 9. Если в опорной клетке 1, то 9 стоит в первом крыле, а если 2 — во \
             втором. Значит, хотя бы в одном крыле будет 9, и в клетке, которая видит оба крыла, \
             её быть не может. Клетки видят друг друга, если у них общая строка, столбец или \
             квадрат.",
    },
    spotting: [
        Phrase {
            en: "Look only at cells with two notes, and try each as the pivot.",
            ru: "Смотрите только на клетки с двумя заметками и пробуйте каждую как опорную.",
        },
        Phrase {
            en: "Among the cells it sees, find two that each share a different digit with it, and \
                 a third digit with each other.",
            ru: "Среди клеток, которые она видит, найдите две: в одной её первая цифра, в другой \
                 вторая, а ещё одна цифра у них общая.",
        },
        Phrase {
            en: "Remove that third digit from every cell that sees both wings.",
            ru: "Уберите общую цифру из всех клеток, которые видят оба крыла.",
        },
    ],
};
