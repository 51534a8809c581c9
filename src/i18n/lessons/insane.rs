//! The lessons of the Insane level.

use super::{LessonText, Phrase};

pub const XYZ_WING: LessonText = LessonText {
    summary: Phrase {
        en: "An XY-wing whose pivot has the wings’ digit too.",
        ru: "XY-крыло, в котором общая цифра есть и в опорной клетке.",
    },
    idea: Phrase {
        en: "This time the pivot has three candidates, say 1, 2 and 9, and sees one wing with 1 \
             and 9 and another with 2 and 9. If the pivot is 1 or 2, a wing is 9; otherwise the \
             pivot is 9 itself. So one of the three cells is 9, and a cell that sees all three \
             cannot be.",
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
            en: "Remove the digit that all three share from the cells of that line inside the \
                 pivot’s box, but not from the pivot.",
            ru: "Цифру, общую для всех трёх, уберите из соседей опорной клетки, которые лежат и \
                 на этой линии, и в её квадрате.",
        },
    ],
};

pub const SWORDFISH: LessonText = LessonText {
    summary: Phrase {
        en: "A digit’s places on three lines lie on three crossing lines.",
        ru: "Места цифры на трёх линиях укладываются в три поперечные.",
    },
    idea: Phrase {
        en: "A swordfish is an X-wing on three lines. Suppose that all the places for a digit in \
             three rows lie within the same three columns. Each row needs the digit, and no two \
             can use the same column, so the rows supply all three columns. The digit can go from \
             the other cells of those columns. Rows and columns can swap roles.",
        ru: "Рыба-меч — это X-крыло на трёх линиях. Пусть все места цифры в трёх строках \
             укладываются в одни и те же три столбца. Цифра нужна каждой строке, а столбцы \
             повторяться не могут, поэтому все три столбца получат её в этих строках. Из \
             остальных клеток этих столбцов её можно убрать. Строки и столбцы могут меняться \
             ролями.",
    },
    spotting: [
        Phrase {
            en: "Highlight one digit, and find the rows in which it has two or three places.",
            ru: "Подсветите одну цифру и найдите строки, где у неё два или три места.",
        },
        Phrase {
            en: "Look for three of them that use only three columns in all. A row need not use \
                 all three.",
            ru: "Выберите три строки, которые вместе задевают всего три столбца. Каждой строке \
                 задевать все три не обязательно.",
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
        en: "The rule of pairs and triples holds for four. If four cells of a row, column or box \
             have only four different candidates between them, they use up all four. Those digits \
             can go from the other cells there. Each cell of the quad may have two, three or all \
             four of them.",
        ru: "Правило пар и троек работает и для четырёх клеток. Если в четырёх клетках строки, \
             столбца или квадрата встречаются всего четыре разных кандидата, эти клетки заберут \
             их все. Из остальных клеток там эти цифры можно убрать. В каждой клетке четвёрки \
             может быть две, три или все четыре цифры.",
    },
    spotting: [
        Phrase {
            en: "Choose a row, column or box with eight or nine empty cells. With fewer, a hidden \
                 pair or triple does the same work.",
            ru: "Выберите строку, столбец или квадрат с восемью или девятью пустыми клетками. \
                 Если их меньше, то же самое даст скрытая пара или тройка.",
        },
        Phrase {
            en: "Set aside the cells with five notes or more. Among the rest, look for four that \
                 keep to the same four digits.",
            ru: "Отбросьте клетки, где заметок пять и больше. Среди остальных ищите четыре с \
                 цифрами из одного набора.",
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
        en: "If four digits of a row, column or box fit only within the same four cells, they \
             fill those cells, and all other candidates can go from them. This is the rarest of \
             all the techniques, because a simpler pattern nearly always does the same work. \
             Try it last.",
        ru: "Если четыре цифры в строке, столбце или квадрате умещаются в одни и те же четыре \
             клетки, они займут их все, и остальных кандидатов оттуда можно убрать. Это самый \
             редкий из всех приёмов: почти всегда то же самое даёт приём попроще. Ищите \
             его в последнюю очередь.",
    },
    spotting: [
        Phrase {
            en: "Look only at a row, column or box that is completely empty. Anywhere else, a \
                 naked pair, triple or quad does the same work.",
            ru: "Смотрите только на совсем пустые строки, столбцы и квадраты. В остальных то же \
                 самое даст открытая пара, тройка или четвёрка.",
        },
        Phrase {
            en: "List the digits that have four places or fewer there.",
            ru: "Отберите цифры, у которых там не больше четырёх мест.",
        },
        Phrase {
            en: "Find four that keep to the same four cells, and clear every other note from \
                 those cells.",
            ru: "Найдите четыре цифры, которые не выходят за одни и те же четыре клетки, и \
                 уберите оттуда все прочие заметки.",
        },
    ],
};

pub const SIMPLE_COLOURING: LessonText = LessonText {
    summary: Phrase {
        en: "A digit’s linked places split into two colours, and one colour is true.",
        ru: "Связанные места цифры делятся на два цвета, и верен ровно один.",
    },
    idea: Phrase {
        en: "Where a digit has just two places in a row, column or box, exactly one of them holds \
             it. Give the two opposite colours, and carry on through every such pair that joins \
             them. The digit is then in all the cells of one colour and none of the other. If two \
             cells of a colour see each other, that whole colour is false. And an uncoloured cell \
             that sees both colours cannot hold the digit.",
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
            en: "Start from one such pair, and colour outwards by turns for as long as the pairs \
                 connect.",
            ru: "Начните с любой такой пары и чередуйте цвета, пока пары цепляются друг за друга.",
        },
        Phrase {
            en: "Remove the digit from a colour that meets itself, or else from each other cell \
                 that sees both colours.",
            ru: "Уберите цифру из всех клеток цвета, который видит сам себя, а если такого нет — \
                 из клеток, которые видят оба цвета.",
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
                 digits is false.",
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
            en: "When the digit you denied turns up, remove it from every cell that sees both \
                 ends.",
            ru: "Когда получится цифра, от которой вы отказались, уберите её из всех клеток, \
                 которые видят оба конца.",
        },
    ],
};
