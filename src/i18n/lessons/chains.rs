//! The lessons on chains and nets.

use super::LessonText;
use crate::i18n::Phrase;

pub const X_CHAIN: LessonText = LessonText {
    summary: Phrase {
        en: "If not here, then there: one digit, followed across the board.",
        ru: "Не здесь — значит, там: одна цифра через всё поле.",
    },
    idea: Phrase {
        en: "Where a digit has two places in a row, column or box, ruling out one proves the \
             other: that is a strong link. Placing the digit rules it out of every cell in sight: \
             that is a weak link. Go strong, weak, strong, and end on a strong link. If the first \
             cell does not hold the digit, the last does, so a cell that sees both ends cannot. \
             Neighbours in one line and box may count as one place.",
        ru: "Если у цифры в строке, столбце или квадрате два места, то «не здесь» означает «там»: \
             это сильная связь. Поставленная цифра исключает себя из всех клеток, которые видит: \
             это слабая связь. Чередуйте их, начиная и заканчивая сильной. Если цифры нет в \
             первой клетке, она есть в последней, и в клетке, которая видит оба конца, её быть не \
             может. Соседей по линии и квадрату можно считать одним местом.",
    },
    spotting: [
        Phrase {
            en: "Highlight one digit, and find the rows, columns and boxes with two places for \
                 it.",
            ru: "Подсветите цифру и найдите строки, столбцы и квадраты, где у неё два места.",
        },
        Phrase {
            en: "Go from pair to pair, wherever the end of one sees the start of the next.",
            ru: "Переходите от пары к паре там, где конец одной видит начало другой.",
        },
        Phrase {
            en: "Remove the digit from the cells that see both ends of the chain.",
            ru: "Уберите цифру из клеток, которые видят оба конца цепочки.",
        },
    ],
};

pub const AIC: LessonText = LessonText {
    summary: Phrase {
        en: "AIC: a chain that may change its digit on the way.",
        ru: "AIC: цепочка, которая по дороге может менять цифру.",
    },
    idea: Phrase {
        en: "An alternating inference chain joins the X-chain and the XY-chain. A strong link is \
             a digit with two places, or a cell with two candidates. A weak link is two places \
             that see each other, or two candidates of one cell. Suppose that the first candidate \
             is false, and alternate them: the last is then true. Whatever clashes with both ends \
             is false. If the ends clash with each other, the chain is a loop, and the same goes \
             for both ends of every weak link.",
        ru: "Чередующаяся цепочка объединяет X-цепочку и XY-цепочку. Сильная связь — это цифра с \
             двумя местами или клетка с двумя кандидатами. Слабая — два места, которые видят друг \
             друга, или два кандидата одной клетки. Допустим, первый кандидат неверен, и будем \
             чередовать связи: последний окажется верным. Всё, что противоречит обоим концам, \
             можно убрать. Если концы противоречат друг другу, получается кольцо, и то же верно \
             для концов каждой слабой связи.",
    },
    spotting: [
        Phrase {
            en: "Start in a cell with two notes, or at a digit with two places, and suppose that \
                 one is false.",
            ru: "Начните с клетки с двумя заметками или с цифры с двумя местами и допустите, что \
                 один вариант неверен.",
        },
        Phrase {
            en: "Say “not this, so that, so not this, so that”, changing the digit inside a cell \
                 when it helps.",
            ru: "Рассуждайте: «не это — значит, то; значит, не это — значит, то». Внутри клетки \
                 цифру можно менять.",
        },
        Phrase {
            en: "At each “so that”, look for a note that clashes both with it and with the start.",
            ru: "После каждого «значит, то» ищите заметку, которая противоречит и этому выводу, и \
                 началу.",
        },
    ],
};

pub const FORCING_CHAIN: LessonText = LessonText {
    summary: Phrase {
        en: "Every option leads to the same result.",
        ru: "Все варианты приводят к одному и тому же.",
    },
    idea: Phrase {
        en: "When no single chain helps, follow several. Take each candidate of a cell, or each \
             place for a digit in a row, column or box, and follow what it forces. One of them is \
             right, so whatever they all rule out is false. It also works backwards: if chains \
             from one candidate leave a cell with no digit, or a digit with no place, that \
             candidate is false.",
        ru: "Когда одной цепочки мало, берут несколько. Переберите всех кандидатов клетки или все \
             места цифры в строке, столбце или квадрате и проследите, к чему ведёт каждый \
             вариант. Один из них верен, поэтому то, что исключают они все, можно убрать. \
             Работает и обратное: если цепочки от кандидата оставляют клетку без цифры или цифру \
             без места, он неверен.",
    },
    spotting: [
        Phrase {
            en: "Pick a cell with three notes, or a digit with three places, among many pairs.",
            ru: "Выберите клетку с тремя заметками или цифру с тремя местами там, где вокруг \
                 много пар.",
        },
        Phrase {
            en: "Follow each option in its own colour, as far as it forces digits.",
            ru: "Проследите каждый вариант своим цветом, пока он определяет цифры.",
        },
        Phrase {
            en: "Remove a note that every option rules out.",
            ru: "Уберите заметку, которую исключает каждый из вариантов.",
        },
    ],
};

pub const FORCING_NET: LessonText = LessonText {
    summary: Phrase {
        en: "Follow everything that a digit forces, to a dead end.",
        ru: "Проследить все следствия цифры — до тупика.",
    },
    idea: Phrase {
        en: "Suppose a candidate, and go on solving with singles, each of which may rest on \
             several before it. If a cell is left with no digit, or a digit with no place, the \
             candidate is false. In the very hardest puzzles the singles run out first. Then a \
             second supposition inside the first is refuted in the same way, and the singles go \
             on. This always works, and it is no guess: nothing is kept unless it is proved.",
        ru: "Допустите кандидата и решайте дальше одиночками: каждая может опираться сразу на \
             несколько предыдущих. Если клетка осталась без цифры или цифра без места, кандидат \
             неверен. В самых трудных головоломках одиночки кончаются раньше. Тогда внутри \
             первого допущения так же опровергают второе и идут дальше. Этот способ работает \
             всегда, и это не угадывание: остаётся только доказанное.",
    },
    spotting: [
        Phrase {
            en: "Choose a note that would force several digits at once.",
            ru: "Выберите заметку, которая сразу определила бы несколько цифр.",
        },
        Phrase {
            en: "Mark what follows with colours, without entering it.",
            ru: "Отмечайте следствия цветом, не ставя самих цифр.",
        },
        Phrase {
            en: "At a dead end, remove the first note, and nothing else.",
            ru: "Зайдя в тупик, уберите исходную заметку — и только её.",
        },
    ],
};
