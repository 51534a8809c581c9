//! The lessons of the Medium level.

use super::LessonText;
use crate::i18n::Phrase;

pub const POINTING: LessonText = LessonText {
    summary: Phrase {
        en: "Within a box, a digit fits in only one row or column.",
        ru: "В квадрате цифра может стоять только на одной линии.",
    },
    idea: Phrase {
        en: "Sometimes the two or three places for a digit in a box all lie in one row or one \
             column. You do not know yet which of them holds the digit, but one of them must. So \
             the digit cannot appear anywhere else on that line, and you can remove it from the \
             notes outside the box.",
        ru: "Бывает, что два или три места для цифры в квадрате лежат в одной строке или одном \
             столбце. Где именно она окажется, пока неизвестно, но точно на этой линии. Значит, за \
             пределами квадрата её на линии быть не может, и из заметок там её можно убрать.",
    },
    spotting: [
        Phrase {
            en: "Highlight one digit, and go through the boxes that lack it.",
            ru: "Подсветите одну цифру и пройдите по квадратам, где её ещё нет.",
        },
        Phrase {
            en: "Look for a box where its candidates line up in one row or column.",
            ru: "Найдите квадрат, где все её кандидаты выстроились в одну строку или столбец.",
        },
        Phrase {
            en: "Follow that line out of the box, and remove the digit wherever you meet it.",
            ru: "Пройдите по этой линии за пределы квадрата и уберите цифру из всех заметок на \
                 пути.",
        },
    ],
};

pub const CLAIMING: LessonText = LessonText {
    summary: Phrase {
        en: "Within a row or column, a digit fits in only one box.",
        ru: "На линии цифра может стоять только в одном квадрате.",
    },
    idea: Phrase {
        en: "This is a pointing pair the other way round. If all the places for a digit in a row \
             or column lie inside one box, the digit has to be in one of them. A box holds each \
             digit only once, so you can remove it from the rest of that box.",
        ru: "Это указывающая пара наоборот. Если все места для цифры в строке или столбце лежат \
             внутри одного квадрата, она займёт одно из них. Дважды в квадрате цифра стоять не \
             может, поэтому из остальных его клеток её можно убрать.",
    },
    spotting: [
        Phrase {
            en: "Highlight one digit, and go through the rows and then the columns.",
            ru: "Подсветите одну цифру и просмотрите строки, а затем столбцы.",
        },
        Phrase {
            en: "Look for a line where all its candidates fall in one box.",
            ru: "Найдите линию, на которой все её кандидаты попали в один квадрат.",
        },
        Phrase {
            en: "Remove the digit from the cells of that box that are not on the line.",
            ru: "Уберите цифру из клеток этого квадрата, которые не лежат на найденной линии.",
        },
    ],
};

pub const NAKED_PAIR: LessonText = LessonText {
    summary: Phrase {
        en: "Two cells have the same two candidates and no others.",
        ru: "В двух клетках одни и те же два кандидата, и больше ничего.",
    },
    idea: Phrase {
        en: "Suppose that two cells in one row, column or box can each hold only 3 or 8. If one \
             is 3, the other is 8, and the other way round. Either way the pair uses up both \
             digits, so no other cell of that row, column or box can be 3 or 8.",
        ru: "Пусть в двух клетках одной строки, столбца или квадрата могут стоять только 3 и 8. \
             Если в одной 3, то в другой 8, и наоборот. В любом случае пара забирает обе цифры, \
             поэтому в остальных клетках этой строки, столбца или квадрата ни 3, ни 8 быть не \
             может.",
    },
    spotting: [
        Phrase {
            en: "Look for cells with exactly two notes.",
            ru: "Ищите клетки ровно с двумя заметками.",
        },
        Phrase {
            en: "For each, look for its twin in the same row, column or box.",
            ru: "Для каждой поищите такую же в её строке, столбце и квадрате.",
        },
        Phrase {
            en: "Remove both digits from the other cells there. If the twins share a line and a \
                 box, do this in both.",
            ru: "Уберите там обе цифры из остальных клеток. Если у пары общие и линия, и квадрат, \
                 приём действует и там, и там.",
        },
    ],
};

pub const HIDDEN_PAIR: LessonText = LessonText {
    summary: Phrase {
        en: "Two digits fit only in the same two cells.",
        ru: "Две цифры могут стоять только в одних и тех же двух клетках.",
    },
    idea: Phrase {
        en: "Suppose that in one row, column or box the digits 2 and 7 fit only the same two \
             cells. Both digits must go somewhere, so between them they fill those cells. Nothing \
             else can go there, and all the other candidates of the two cells can be removed. It \
             is those extra notes that hide the pair.",
        ru: "Пусть в строке, столбце или квадрате цифры 2 и 7 подходят только в две клетки, \
             причём в одни и те же. Обе цифры должны где-то стоять, значит, эти клетки займут \
             именно они. Других кандидатов из двух клеток можно убрать: как раз эти лишние \
             заметки и скрывают пару.",
    },
    spotting: [
        Phrase {
            en: "In one box, row or column, count the places for each missing digit.",
            ru: "Посчитайте, сколько мест у каждой недостающей цифры в квадрате, строке или \
                 столбце.",
        },
        Phrase {
            en: "Compare the digits that have exactly two places. You want two that share the same \
                 two cells.",
            ru: "Сравните цифры, у которых ровно два места. Нужны две, у которых эти места \
                 совпадают.",
        },
        Phrase {
            en: "Keep those two digits in the two cells, and remove the other notes.",
            ru: "Оставьте в этих клетках только две найденные цифры, остальные заметки уберите.",
        },
    ],
};
