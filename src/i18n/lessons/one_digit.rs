//! The lessons on patterns in one digit.

use super::LessonText;
use crate::i18n::Phrase;

pub const SKYSCRAPER: LessonText = LessonText {
    summary: Phrase {
        en: "Two lines with two places each for a digit, level at one end.",
        ru: "Две линии с двумя местами для цифры, вровень с одного конца.",
    },
    idea: Phrase {
        en: "Take two rows, or two columns, in each of which a digit has just two places. If one \
             place of each lies on the same crossing line, those two are the base, and cannot \
             both hold the digit. So at least one of the other two, the tops, holds it. A cell \
             that sees both tops cannot.",
        ru: "Возьмём две строки или два столбца, где у цифры всего по два места. Если по одному \
             месту из каждой лежат на общей поперечной линии, это основание: сразу в обеих его \
             клетках цифры быть не может. Значит, она стоит хотя бы на одной из двух вершин. В \
             клетке, которая видит обе вершины, её нет.",
    },
    spotting: [
        Phrase {
            en: "Highlight one digit, and find the lines in which it has exactly two places.",
            ru: "Подсветите цифру и найдите линии, где у неё ровно два места.",
        },
        Phrase {
            en: "Look for two parallel ones that nearly make an X-wing: one end is level, and the \
                 other is not.",
            ru: "Ищите две параллельные линии — почти X-крыло: с одного конца места стоят \
                 вровень, с другого нет.",
        },
        Phrase {
            en: "Remove the digit from the cells that see both uneven ends.",
            ru: "Уберите цифру из клеток, которые видят оба неровных конца.",
        },
    ],
};

pub const TWO_STRING_KITE: LessonText = LessonText {
    summary: Phrase {
        en: "A row and a column with two places each, tied together in a box.",
        ru: "Строка и столбец с двумя местами для цифры, связанные в квадрате.",
    },
    idea: Phrase {
        en: "A digit has just two places in a row, and just two in a column. One place of each \
             lies in the same box, so those two cannot both hold it. At least one of the two far \
             ends must, and the cell that sees both ends cannot.",
        ru: "У цифры всего два места в строке и всего два в столбце. По одному из них лежат в \
             одном квадрате, и сразу в обоих цифры быть не может. Значит, она стоит хотя бы на \
             одном из дальних концов, а в клетке, которая видит оба конца, её нет.",
    },
    spotting: [
        Phrase {
            en: "Highlight one digit, and find a row and a column with exactly two places each.",
            ru: "Подсветите цифру и найдите строку и столбец, где у неё ровно по два места.",
        },
        Phrase {
            en: "Check that they meet in a box, in two different cells.",
            ru: "Проверьте, что они сходятся в одном квадрате, но в разных клетках.",
        },
        Phrase {
            en: "Remove the digit from the cell that is in line with both far ends.",
            ru: "Уберите цифру из клетки, которая стоит на одной линии с каждым из дальних \
                 концов.",
        },
    ],
};

pub const EMPTY_RECTANGLE: LessonText = LessonText {
    summary: Phrase {
        en: "A box turns a digit round a corner.",
        ru: "Квадрат «поворачивает» цифру за угол.",
    },
    idea: Phrase {
        en: "Sometimes all of a digit’s places in a box lie on one row and one column, which \
             leaves a rectangle of four cells without it. Then ruling the digit out along that \
             row forces it into that column. Find a line with two places for the digit, one of \
             them on that row. Either its other place holds the digit, or the box’s column does, \
             so the cell where those two meet cannot.",
        ru: "Бывает, что все места цифры в квадрате лежат на одной строке и одном столбце, а \
             прямоугольник из четырёх клеток остаётся без неё. Тогда, закрыв эту строку, мы \
             загоняем цифру в этот столбец. Найдите линию с двумя местами для цифры, одно из \
             которых — на этой строке. Цифра стоит либо во втором месте, либо в столбце квадрата, \
             поэтому на их пересечении её нет.",
    },
    spotting: [
        Phrase {
            en: "Highlight one digit, and find a box in which its places make a cross, a T or an \
                 L.",
            ru: "Подсветите цифру и найдите квадрат, где её места образуют крест, букву Т или \
                 угол.",
        },
        Phrase {
            en: "Follow one arm out of the box, to a crossing line with exactly two places.",
            ru: "Идите вдоль одного плеча до поперечной линии, где у цифры ровно два места.",
        },
        Phrase {
            en: "Remove the digit where the second place is in line with the other arm.",
            ru: "Уберите цифру там, где второе место оказывается на одной линии с другим плечом.",
        },
    ],
};

pub const FINNED_X_WING: LessonText = LessonText {
    summary: Phrase {
        en: "An X-wing with an extra place or two in one box.",
        ru: "X-крыло с лишними местами в одном квадрате.",
    },
    idea: Phrase {
        en: "An X-wing is often spoilt by an extra place, the fin, next to one corner. Either the \
             fin holds the digit, or it does not and the X-wing works. A cell that the X-wing \
             would rule out, and that shares a box with the fin, loses the digit both ways. This \
             holds even if the corner beside the fin is missing, which is called sashimi.",
        ru: "X-крылу часто мешает лишнее место рядом с одним из углов — плавник. Либо цифра стоит \
             в плавнике, либо нет, и тогда X-крыло работает. Клетка, которую исключило бы X-крыло \
             и которая лежит в одном квадрате с плавником, теряет цифру в обоих случаях. Это \
             верно, даже если самого угла у плавника нет: такой вариант называют сашими.",
    },
    spotting: [
        Phrase {
            en: "Find a line with two places for a digit, as for an X-wing.",
            ru: "Найдите линию с двумя местами для цифры, как для X-крыла.",
        },
        Phrase {
            en: "Find a parallel line that would match it but for some places in one box.",
            ru: "Найдите параллельную линию, которая подошла бы, если бы не лишние места в одном \
                 квадрате.",
        },
        Phrase {
            en: "Make the X-wing’s removals, but only inside that box.",
            ru: "Уберите то, что убрало бы X-крыло, но только в этом квадрате.",
        },
    ],
};

pub const FINNED_SWORDFISH: LessonText = LessonText {
    summary: Phrase {
        en: "A swordfish with extra places in one box.",
        ru: "Рыба-меч с лишними местами в одном квадрате.",
    },
    idea: Phrase {
        en: "A swordfish can have a fin too: extra places that all lie in one box. If the fin \
             does not hold the digit, the swordfish clears its three crossing lines. If it does, \
             it clears its own box. The cells that are both on one of those lines and in that box \
             lose the digit either way.",
        ru: "Плавник бывает и у рыбы-меча: это лишние места, лежащие в одном квадрате. Если цифра \
             не в плавнике, рыба-меч очищает три поперечные линии. Если в плавнике, она очищает \
             свой квадрат. Клетки, которые лежат и на такой линии, и в этом квадрате, теряют \
             цифру в любом случае.",
    },
    spotting: [
        Phrase {
            en: "Highlight one digit, and pick three parallel lines with few places.",
            ru: "Подсветите цифру и выберите три параллельные линии, где у неё мало мест.",
        },
        Phrase {
            en: "Check that three crossing lines cover them all, except some in one box.",
            ru: "Проверьте, что три поперечные линии накрывают все места, кроме нескольких в \
                 одном квадрате.",
        },
        Phrase {
            en: "In that box, remove the digit from the other cells of the crossing lines.",
            ru: "В этом квадрате уберите цифру из остальных клеток поперечных линий.",
        },
    ],
};

pub const JELLYFISH: LessonText = LessonText {
    summary: Phrase {
        en: "A swordfish with four lines each way.",
        ru: "Рыба-меч на четырёх линиях.",
    },
    idea: Phrase {
        en: "If all of a digit’s places in four rows lie in four columns, those rows put the \
             digit in each of the columns once. No other cell of the columns can have it. The \
             same goes with rows and columns swapped. A row need not have all four places: two or \
             three will do.",
        ru: "Если все места цифры в четырёх строках лежат в четырёх столбцах, эти строки дадут по \
             одной такой цифре каждому столбцу. В других клетках столбцов её быть не может. \
             Строки и столбцы можно поменять ролями. Все четыре места в строке не нужны: хватит \
             двух или трёх.",
    },
    spotting: [
        Phrase {
            en: "Choose a digit that is placed only once or not at all.",
            ru: "Выберите цифру, которой на поле нет или которая стоит всего один раз.",
        },
        Phrase {
            en: "Find four parallel lines whose places for it lie on just four crossing lines.",
            ru: "Найдите четыре параллельные линии, где её места лежат всего на четырёх \
                 поперечных.",
        },
        Phrase {
            en: "Remove the digit from the rest of the crossing lines.",
            ru: "Уберите цифру из остальных клеток поперечных линий.",
        },
    ],
};
