//! The lessons on wings, sets and uniqueness.

use super::LessonText;
use crate::i18n::Phrase;

pub const W_WING: LessonText = LessonText {
    summary: Phrase {
        en: "Two cells with the same pair, bridged by one of its digits.",
        ru: "Две клетки с одной парой и мостик по одной из её цифр.",
    },
    idea: Phrase {
        en: "Two cells have the same two candidates, but do not see each other. Somewhere, one of \
             those digits has just two places in a row, column or box, and each place sees one of \
             the cells. Wherever it goes, one of the cells loses it and takes the other digit. So \
             a cell that sees both cannot have that other digit.",
        ru: "В двух клетках одни и те же два кандидата, но друг друга они не видят. У одной из \
             этих цифр в какой-то строке, столбце или квадрате всего два места, и каждое видит \
             одну из клеток. Где бы она ни встала, одна из клеток её потеряет и получит вторую \
             цифру. Значит, второй цифры нет там, откуда видны обе клетки.",
    },
    spotting: [
        Phrase {
            en: "Find two cells with the same two notes, in different rows, columns and boxes.",
            ru: "Найдите две клетки с одинаковой парой заметок в разных строках, столбцах и \
                 квадратах.",
        },
        Phrase {
            en: "For one of the digits, find a row, column or box with two places, one seen by \
                 each cell.",
            ru: "Для одной из цифр найдите линию или квадрат с двумя местами: по одному напротив \
                 каждой клетки.",
        },
        Phrase {
            en: "Remove the other digit from the cells that see both.",
            ru: "Уберите вторую цифру из клеток, которые видят обе.",
        },
    ],
};

pub const ALS_XZ: LessonText = LessonText {
    summary: Phrase {
        en: "ALS-XZ: two groups of cells, each with one digit to spare.",
        ru: "ALS-XZ: две группы клеток, в каждой одна цифра лишняя.",
    },
    idea: Phrase {
        en: "An almost locked set is a group of cells in one row, column or box with one more \
             candidate than cells. Take any digit from it, and it must use all the rest. Suppose \
             that two such groups cannot both have some digit, as all its places see each other. \
             Then one group uses all its other digits, so any other digit that they share is in \
             one of them. If two digits link the groups like this, each loses one, and both use \
             all the rest.",
        ru: "Почти замкнутая группа — это клетки одной строки, столбца или квадрата, в которых \
             кандидатов на один больше, чем клеток. Отнимите у неё любую цифру, и ей понадобятся \
             все остальные. Пусть какая-то цифра не может попасть сразу в две такие группы: все \
             её места видят друг друга. Тогда одна из групп использует все прочие цифры, и любая \
             другая их общая цифра где-то в них стоит. Если связующих цифр две, каждая группа \
             теряет одну и использует все остальные.",
    },
    spotting: [
        Phrase {
            en: "Start small: a cell with two notes is such a group, and so are two cells with \
                 three.",
            ru: "Начните с малого: клетка с двумя заметками — уже такая группа, как и две клетки \
                 с тремя.",
        },
        Phrase {
            en: "Find two groups with a common digit whose places all see each other.",
            ru: "Найдите две группы с общей цифрой, все места которой видят друг друга.",
        },
        Phrase {
            en: "Remove another common digit from the cells that see all its places in both \
                 groups.",
            ru: "Уберите другую общую цифру из клеток, которые видят все её места в обеих \
                 группах.",
        },
    ],
};

pub const UNIQUE_RECTANGLE: LessonText = LessonText {
    summary: Phrase {
        en: "Four corners must not be left with the same two digits.",
        ru: "В четырёх углах не могут остаться одни и те же две цифры.",
    },
    idea: Phrase {
        en: "Four empty cells in two rows, two columns and two boxes cannot hold just two digits: \
             those could be swapped, and a puzzle has only one solution. So if three corners have \
             only that pair, the fourth is something else. If two corners have it, one of the \
             other two is something else. That may be their one extra candidate, or make a naked \
             subset with their neighbours. And if they must hold one digit of the pair, they \
             cannot hold the other.",
        ru: "В четырёх пустых клетках на двух строках, двух столбцах и в двух квадратах не могут \
             стоять всего две цифры: их можно было бы поменять местами, а решение только одно. \
             Если в трёх углах осталась лишь эта пара, в четвёртом стоит что-то другое. Если в \
             двух — другая цифра стоит в одном из оставшихся. Это может быть их единственный \
             лишний кандидат или часть открытой группы с соседями. А если одна цифра пары обязана \
             стоять в них, второй там не место.",
    },
    spotting: [
        Phrase {
            en: "Find two cells of one line with the same two notes.",
            ru: "Найдите на одной линии две клетки с одинаковой парой заметок.",
        },
        Phrase {
            en: "Complete a rectangle that has those notes and lies in exactly two boxes.",
            ru: "Достройте прямоугольник с теми же заметками, лежащий ровно в двух квадратах.",
        },
        Phrase {
            en: "Remove whatever would leave only that pair in all four corners.",
            ru: "Уберите всё, из-за чего во всех четырёх углах осталась бы только эта пара.",
        },
    ],
};

pub const BUG: LessonText = LessonText {
    summary: Phrase {
        en: "Every cell has two candidates, except one with three.",
        ru: "Везде по два кандидата, и только в одной клетке три.",
    },
    idea: Phrase {
        en: "Near the end, every empty cell may have two candidates, and every missing digit two \
             places in each row, column and box. Such a position, a bivalue universal grave or \
             BUG, never has exactly one solution: switching every cell to its other digit would \
             give a second. So if just one candidate keeps the puzzle from it, that candidate is \
             right.",
        ru: "Ближе к концу бывает, что в каждой пустой клетке два кандидата, а у каждой \
             недостающей цифры по два места в строке, столбце и квадрате. У такой позиции (её \
             называют BUG) не бывает ровно одного решения: замените все цифры вторыми, и \
             получится ещё одно. Поэтому, если от неё отделяет всего один кандидат, он и верен.",
    },
    spotting: [
        Phrase {
            en: "Check that all empty cells have two notes, except one with three.",
            ru: "Убедитесь, что во всех пустых клетках по две заметки и только в одной три.",
        },
        Phrase {
            en: "Find which of its notes appears three times in its row, column and box.",
            ru: "Найдите, какая из её заметок трижды встречается в её строке, столбце и квадрате.",
        },
        Phrase {
            en: "That is its digit, so remove the other two.",
            ru: "Это и есть её цифра: две другие уберите.",
        },
    ],
};
