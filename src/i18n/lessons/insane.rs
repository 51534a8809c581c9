//! The lessons of the Insane level.

use super::LessonText;
use crate::i18n::Phrase;

pub const XYZ_WING: LessonText = LessonText {
    summary: Phrase {
        en: "An XY-wing whose pivot has the wings’ digit too.",
        ru: "XY-крыло, в котором общая цифра есть и в опорной клетке.",
    },
    idea: Phrase {
        en: "This time the pivot has three candidates, say 1, 2 and 9, and sees one wing with 1 \
             and 9 and another with 2 and 9. If the pivot is 1 or 2, a wing is 9; otherwise the \
             pivot is 9 itself. So one of the three cells is 9, and any cell that sees all three \
             cannot be 9.",
        ru: "Теперь в опорной клетке три кандидата, например 1, 2 и 9. Она видит два крыла: в \
             одном 1 и 9, в другом 2 и 9. Если в ней 1 или 2, то 9 стоит в одном из крыльев, а \
             иначе — в ней самой. Значит, в одной из трёх клеток будет 9, и в клетке, которая \
             видит все три, её быть не может.",
    },
    spotting: [
        Phrase {
            en: "Start from a cell with three notes, and find a wing in its box: a cell with just \
                 two of them.",
            ru: "Начните с клетки с тремя заметками и найдите в её квадрате крыло: клетку только \
                 с двумя из них.",
        },
        Phrase {
            en: "Look along the pivot’s row and column, outside the box, for a cell with a \
                 different two of the three.",
            ru: "В строке и столбце опорной клетки, за пределами квадрата, поищите клетку с \
                 другой парой из тех же трёх цифр.",
        },
        Phrase {
            en: "Take the digit that all three share, and remove it from the other cells that are \
                 both on that line and in the pivot’s box.",
            ru: "Цифру, общую для всех трёх, уберите из соседей опорной клетки, которые лежат и \
                 на этой линии, и в её квадрате.",
        },
    ],
};

pub const SWORDFISH: LessonText = LessonText {
    summary: Phrase {
        en: "In three rows, a digit fits only in the same three columns.",
        ru: "В трёх строках цифра может стоять только в одних и тех же трёх столбцах.",
    },
    idea: Phrase {
        en: "A swordfish is an X-wing on three lines. Suppose that all the places for a digit in \
             three rows lie within the same three columns. Each row needs the digit, and no two \
             can use the same column, so between them they use up all three columns. You can \
             remove the digit from the other cells of those columns. It works just as well with \
             rows and columns swapped.",
        ru: "Рыба-меч — это X-крыло на трёх линиях. Пусть все места цифры в трёх строках \
             укладываются в одни и те же три столбца. Цифра нужна каждой строке, а столбцы \
             повторяться не могут, поэтому во всех трёх столбцах она окажется именно в этих \
             строках. Из остальных клеток этих столбцов её можно убрать. Приём работает и \
             наоборот, если поменять местами строки и столбцы.",
    },
    spotting: [
        Phrase {
            en: "Highlight one digit, and find the rows in which it has two or three places.",
            ru: "Подсветите одну цифру и найдите строки, где у неё два или три места.",
        },
        Phrase {
            en: "Look for three of them that use only three columns in all. A row does not have to \
                 use all three.",
            ru: "Выберите три строки, в которых эти места приходятся всего на три столбца. В \
                 отдельной строке их может быть и два.",
        },
        Phrase {
            en: "Remove the digit from those columns in the other rows. Then try again, starting \
                 from the columns.",
            ru: "Уберите цифру из этих столбцов во всех остальных строках. Затем повторите поиск, \
                 начав со столбцов.",
        },
    ],
};

pub const NAKED_QUAD: LessonText = LessonText {
    summary: Phrase {
        en: "Four cells have only four candidates between them.",
        ru: "На четыре клетки приходится всего четыре кандидата.",
    },
    idea: Phrase {
        en: "What works for pairs and triples works for four cells too. If four cells of a row, \
             column or box have only four different candidates between them, they use up all four. \
             You can remove those digits from its other cells. Each cell of the quad may have two, \
             three or all four of them.",
        ru: "Правило пар и троек работает и для четырёх клеток. Если в четырёх клетках строки, \
             столбца или квадрата встречаются всего четыре разных кандидата, эти клетки заберут их \
             все. Значит, из остальных клеток эти цифры можно убрать. В каждой клетке четвёрки \
             может быть две, три или все четыре цифры.",
    },
    spotting: [
        Phrase {
            en: "Choose a row, column or box with eight or nine empty cells. With fewer, a hidden \
                 pair or triple gives the same result.",
            ru: "Выберите строку, столбец или квадрат с восемью или девятью пустыми клетками. \
                 Если их меньше, то же самое даст скрытая пара или тройка.",
        },
        Phrase {
            en: "Set aside the cells with five notes or more. Among the rest, look for four that \
                 use only the same four digits.",
            ru: "Отбросьте клетки, где заметок пять и больше. Среди остальных ищите четыре, в \
                 которых вместе всего четыре разные цифры.",
        },
        Phrase {
            en: "Remove those four digits from the other cells of that row, column or box.",
            ru: "Уберите эти четыре цифры из остальных клеток строки, столбца или квадрата.",
        },
    ],
};

pub const HIDDEN_QUAD: LessonText = LessonText {
    summary: Phrase {
        en: "Four digits have only four places between them.",
        ru: "На четыре цифры приходится всего четыре клетки.",
    },
    idea: Phrase {
        en: "If four digits of a row, column or box fit only within the same four cells, they fill \
             those cells, and you can remove every other candidate from them. This is the rarest \
             of all the techniques, because a simpler pattern nearly always gives the same result. \
             Try it last.",
        ru: "Если в строке, столбце или квадрате четыре цифры могут стоять только в одних и тех же \
             четырёх клетках, они займут их все, и остальных кандидатов оттуда можно убрать. Это \
             самый редкий из всех приёмов: почти всегда то же самое даёт приём попроще. Ищите его \
             в последнюю очередь.",
    },
    spotting: [
        Phrase {
            en: "Look only at a row, column or box that is completely empty. Anywhere else, a \
                 naked pair, triple or quad gives the same result.",
            ru: "Смотрите только на совсем пустые строки, столбцы и квадраты. В остальных то же \
                 самое даст открытая пара, тройка или четвёрка.",
        },
        Phrase {
            en: "List the digits that have four places or fewer there.",
            ru: "Отберите цифры, у которых там не больше четырёх мест.",
        },
        Phrase {
            en: "Find four that fit only in the same four cells, and clear every other note from \
                 those cells.",
            ru: "Найдите среди них четыре, которым на всех остаётся четыре клетки, и уберите \
                 оттуда все прочие заметки.",
        },
    ],
};

pub const SIMPLE_COLOURING: LessonText = LessonText {
    summary: Phrase {
        en: "Colour a digit’s linked cells in two colours: only one can be right.",
        ru: "Связанные клетки с одной цифрой красят в два цвета: верен только один.",
    },
    idea: Phrase {
        en: "Where a digit has just two places in a row, column or box, exactly one of them holds \
             it. Give the two cells different colours, and do the same for every such pair that \
             connects to them. The digit is then in all the cells of one colour and none of the \
             other. If two cells of a colour see each other, that whole colour is false. And an \
             uncoloured cell that sees both colours cannot hold the digit.",
        ru: "Если в строке, столбце или квадрате у цифры всего два места, она стоит ровно в одном \
             из них. Покрасьте их в разные цвета и продолжайте по всем таким парам, которые к ним \
             примыкают. Цифра окажется во всех клетках одного цвета и ни в одной клетке другого. \
             Если две клетки одного цвета видят друг друга, весь этот цвет неверен. А в \
             неокрашенной клетке, которая видит оба цвета, цифры быть не может.",
    },
    spotting: [
        Phrase {
            en: "Highlight one digit, and find the rows, columns and boxes in which it has \
                 exactly two places.",
            ru: "Подсветите одну цифру и найдите строки, столбцы и квадраты, где у неё ровно два \
                 места.",
        },
        Phrase {
            en: "Start from one such pair, and alternate the colours for as long as the pairs \
                 connect.",
            ru: "Начните с любой такой пары и чередуйте цвета, пока пары цепляются друг за друга.",
        },
        Phrase {
            en: "If two cells of one colour see each other, remove the digit from that whole \
                 colour. Otherwise, remove it from any cell that sees both colours.",
            ru: "Если две клетки одного цвета видят друг друга, уберите цифру из всех клеток этого \
                 цвета. Если нет — из клеток, которые видят оба цвета.",
        },
    ],
};

pub const XY_CHAIN: LessonText = LessonText {
    summary: Phrase {
        en: "Cells with two candidates force one another, like falling dominoes.",
        ru: "Клетки с двумя кандидатами определяют друг друга по цепочке.",
    },
    idea: Phrase {
        en: "An XY-chain is a longer XY-wing. Take a cell with two candidates, say 9 and 4, and \
             suppose that it is not 9. Then it is 4, so a cell with two candidates that sees it \
             loses its 4 and takes its other digit, and so on. If this makes some cell 9, then \
             either the first cell or the last is 9. A cell that sees both ends cannot be 9.",
        ru: "XY-цепочка — это удлинённое XY-крыло. Возьмём клетку с двумя кандидатами, например 9 \
             и 4, и допустим, что в ней не 9. Тогда в ней 4; следующая клетка с двумя кандидатами \
             теряет четвёрку и получает свою вторую цифру, и так далее. Если в конце концов \
             где-то получится 9, то 9 стоит либо в первой клетке, либо в последней. В клетке, \
             которая видит оба конца, её быть не может.",
    },
    spotting: [
        Phrase {
            en: "Try this when many cells have two notes. Pick one, and suppose that one of its \
                 two digits is wrong.",
            ru: "Приём хорош, когда клеток с двумя заметками много. Выберите одну и допустите, \
                 что одна из её цифр неверна.",
        },
        Phrase {
            en: "Follow what that forces, always moving to a cell with two notes that the last \
                 one sees.",
            ru: "Следите, что из этого выходит, каждый раз переходя в клетку с двумя заметками, \
                 которую видит предыдущая.",
        },
        Phrase {
            en: "When the digit you ruled out turns up again, remove it from every cell that sees \
                 both ends.",
            ru: "Когда снова получится та самая цифра, уберите её из всех клеток, которые видят \
                 оба конца.",
        },
    ],
};
