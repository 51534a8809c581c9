//! The expert tools: their modes, the check of a chain, and positions in links.

use super::{Language, Phrase, common::place};
use crate::{
    engine::{Candidate, Digit, DigitSet},
    game::{ChainVerdict, Flaw, Link, LinkKind, input::PadMode},
};

phrases! {
    TOOLS: "Expert tools", "Инструменты эксперта";
    TOOLS_HELP:
        "Corner marks, six colours, links between candidates and a bookmark.",
        "Угловые пометки, шесть цветов, связи между кандидатами и закладка.";
    IN_MIDDLE: "Centre marks in the middle", "Кандидаты по центру клетки";
    IN_MIDDLE_HELP:
        "Otherwise each has its own place, unless the cell has corner marks.",
        "Иначе у каждого своё место, если в клетке нет угловых пометок.";
    LABELS: "Number the rows and columns", "Нумеровать строки и столбцы";
    PAIRS: "Highlight cells with two candidates", "Выделять клетки с двумя кандидатами";
    PAIRS_ON: "Cells with two candidates highlighted", "Клетки с двумя кандидатами выделены";
    PAIRS_OFF: "Highlight cleared", "Подсветка снята";
    PATTERNS: "Patterns on colours", "Узоры на цветах";
    PATTERNS_HELP: "High contrast always has them.", "В контрастной теме они есть всегда.";

    MODE: "Input mode", "Режим ввода";
    WHOLE_CELL: "Cell", "Фон";
    WHICH_NOTE: "Which note takes the colour?", "Какую заметку раскрасить?";
    ONE_NOTE: "Note", "Цифра";
    STRONG: "Strong", "Сильная";
    WEAK: "Weak", "Слабая";
    NEXT_LINK: "The kind of the next link", "Вид следующей связи";
    LINKS: "Links", "Связи";
    CHECK_CHAIN: "Check chain", "Проверить цепочку";
    CLEAR_LINKS: "Clear links", "Убрать связи";
    SET_BOOKMARK: "Set bookmark", "Поставить закладку";
    TO_BOOKMARK: "To bookmark", "К закладке";
    APPLY: "Remove", "Убрать";

    POSITION: "Copy this position", "Скопировать позицию";
    POSITION_LINK: "Link with my marks", "Ссылка с пометками";
    GIVENS: "Givens", "Условие";
    DIGITS: "Current digits", "Все цифры";
    PENCIL_MARKS: "Pencil marks", "Кандидаты";
    POSITION_HELP:
        "For a friend, a forum or another solver.",
        "Для друга, форума или другой программы.";
    REPLACE_TITLE: "Open this position?", "Открыть эту позицию?";
    REPLACE_WARNING:
        "You have already begun this puzzle. The new position will take the place of yours, and Undo brings yours back.",
        "Вы уже начали эту головоломку. Новая позиция заменит вашу, а кнопка «Отмена» под полем вернёт её.";
    REPLACE: "Replace", "Заменить";
    NOT_OPENED: "Position not opened", "Позиция не открыта";
    DAMAGED:
        "The position in this link is damaged: it was cut short, or a character is wrong. Ask for the link again.",
        "Позиция в этой ссылке повреждена: ссылка обрезана или в ней неверный знак. Попросите прислать её снова.";
    NEWER:
        "The position in this link is from a newer version of Nonet. Update the app to open it.",
        "Позиция в этой ссылке создана в более новой версии Nonet. Обновите приложение, чтобы открыть её.";
    PUZZLE_ALONE: "Play the puzzle without it", "Играть без неё";
}

/// The name of a mode in the row.
pub const fn mode(mode: PadMode) -> Phrase {
    let (en, ru) = match mode {
        PadMode::Digits => ("Digit", "Цифра"),
        PadMode::Corner => ("Corner", "Угол"),
        PadMode::Notes => ("Centre", "Центр"),
        PadMode::Colours => ("Colour", "Цвет"),
        PadMode::Links => ("Link", "Связь"),
    };
    Phrase { en, ru }
}

/// The palette's key for notes, with the one that it colours.
pub fn note_key(language: Language, digit: Option<Digit>) -> String {
    let word = ONE_NOTE.get(language);
    digit.map_or(word.to_owned(), |digit| format!("{word} {digit}"))
}

/// "5 (row 1, column 3)".
pub fn candidate(language: Language, Candidate { cell, digit }: Candidate) -> String {
    format!("{digit} ({})", place(language, cell))
}

/// A link, for a screen reader.
pub fn link(language: Language, link: Link) -> String {
    let kind = match link.kind() {
        LinkKind::Strong => Phrase { en: "Strong link", ru: "Сильная связь" },
        LinkKind::Weak => Phrase { en: "Weak link", ru: "Слабая связь" },
    };
    let [one, other] = link.ends().map(|end| candidate(language, end));
    let and = Phrase { en: "and", ru: "и" }.get(language);
    format!("{}: {one} {and} {other}", kind.get(language))
}

/// What a check has found, beside the drawing that shows where.
pub fn verdict(language: Language, verdict: &ChainVerdict) -> String {
    let say = |en, ru| Phrase { en, ru }.get(language).to_owned();
    let digits: DigitSet = verdict.removals().iter().map(|removal| removal.digit).collect();
    let digits = digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(", ");
    match verdict {
        ChainVerdict::NoLinks => say(
            "Draw a chain first: in Link mode, choose a cell and press its candidate.",
            "Сначала начертите цепочку: в режиме «Связь» выберите клетку и нажмите кандидата.",
        ),
        ChainVerdict::Broken(_, flaw) => {
            let why = match flaw {
                Flaw::RuledOut(_) => say(
                    "one of its ends already sees that digit",
                    "на одном её конце эта цифра уже невозможна",
                ),
                Flaw::Unrelated => {
                    say("its ends do not rule each other out", "её концы не исключают друг друга")
                }
                Flaw::ThirdCandidate => {
                    say("its cell has a third candidate", "в её клетке есть третий кандидат")
                }
                Flaw::ThirdPlace => {
                    say("its digit has a third place", "у её цифры есть третье место")
                }
            };
            format!("{} {why}.", say("The crossed link fails:", "Перечёркнутая связь неверна:"))
        }
        ChainVerdict::NoRemoval => say(
            "Every link holds, but no candidate sees both of the chain’s strong ends.",
            "Все связи верны, но ни один кандидат не видит оба сильных конца цепочки.",
        ),
        ChainVerdict::Misled(_) => format!(
            "{} {digits}{}",
            say("The chain would remove", "Цепочка исключила бы"),
            say(
                ", wrongly: it rests on a mistake in your digits or notes.",
                ", но зря: в ваших цифрах или заметках есть ошибка."
            )
        ),
        ChainVerdict::Removes(_) => {
            format!(
                "{} {digits}.",
                say("The chain holds, and removes", "Цепочка верна и исключает")
            )
        }
    }
}

/// The same with the places spelt out, for a screen reader.
pub fn spoken_verdict(language: Language, found: &ChainVerdict) -> String {
    let places = match found {
        ChainVerdict::Broken(broken, _) => vec![link(language, *broken)],
        _ => found.removals().iter().map(|&removal| candidate(language, removal)).collect(),
    };
    format!("{} {}", verdict(language, found), places.join("; ")).trim_end().to_owned()
}
