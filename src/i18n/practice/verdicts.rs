//! What practice says about an answer. A scene turns the cells into letters.

use crate::{
    engine::{Candidate, DigitSet, House, Technique},
    i18n::{
        Language, Noun, Phrase,
        steps::{english::words as en, russian::words as ru},
        techniques,
    },
};

phrases! {
    CORRECT: "Correct", "Верно";
    NOTHING_MARKED: "Nothing is marked", "Ничего не отмечено";
    NEARLY_THERE: "Nearly there", "Почти";
    ANOTHER_TECHNIQUE: "Another technique", "Другой приём";
    NOT_PROVED: "Not proved", "Не доказано";
    INCORRECT: "Incorrect", "Неверно";
}

/// How to answer, for a player who has not.
pub const fn empty(asks_for_digit: bool) -> Phrase {
    if asks_for_digit {
        Phrase {
            en: "Select an empty cell, and then the digit that goes there.",
            ru: "Выберите пустую клетку, а затем цифру для неё.",
        }
    } else {
        Phrase {
            en: "Select a cell, and then the digit to strike out of its notes.",
            ru: "Выберите клетку, а затем цифру, которую нужно вычеркнуть из её заметок.",
        }
    }
}

/// The marks are right, and `missing` more are wanted.
pub fn incomplete(language: Language, missing: usize) -> String {
    let noun = Noun {
        en: ["candidate", "candidates"],
        ru: ["кандидата", "кандидатов", "кандидатов"],
    };
    let noun = noun.after(language, missing);
    match language {
        Language::English => {
            format!("Right so far, but the same pattern removes {missing} more {noun}.")
        }
        Language::Russian => {
            format!("Пока всё верно, но тем же ходом можно убрать ещё {missing} {noun}.")
        }
    }
}

/// The digit to place already stands in `house`.
pub fn repeats(language: Language, mark: Candidate, house: House) -> String {
    let Candidate { cell, digit } = mark;
    match language {
        Language::English => format!(
            "{cell} cannot be {digit}: there is already {} in {}.",
            en::a(digit),
            en::name(house)
        ),
        Language::Russian => {
            let within = ru::within(house);
            format!("В клетке {cell} не может стоять {digit}: такая цифра уже есть {within}.")
        }
    }
}

/// The cell is filled, or has no such note.
pub fn not_a_candidate(language: Language, mark: Candidate) -> String {
    let Candidate { cell, digit } = mark;
    match language {
        Language::English => format!("{digit} is not a candidate in {cell}."),
        Language::Russian => format!("В клетке {cell} нет кандидата {digit}."),
    }
}

/// The candidate to remove is the cell's true digit.
pub fn removes_the_solution(language: Language, mark: Candidate) -> String {
    let Candidate { cell, digit } = mark;
    match language {
        Language::English => format!(
            "{digit} is the answer in {cell}, so no technique can remove it. Mark the candidates that the pattern rules out, not the ones that form it."
        ),
        Language::Russian => format!(
            "В клетке {cell} на самом деле стоит {digit}, и никакой приём эту цифру не уберёт. Отмечайте кандидатов, которых приём исключает, а не тех, на которых он построен."
        ),
    }
}

/// The digit is no hidden single. `is_true` says that the solution has it there all the same.
pub fn not_the_only_place(language: Language, mark: Candidate, is_true: bool) -> String {
    let guess = guess(language, mark, is_true);
    let digit = mark.digit;
    match language {
        Language::English => format!(
            "{guess} The {digit} still has other places in its row, its column and its box."
        ),
        Language::Russian => {
            format!("{guess} У этой цифры есть другие места и в строке, и в столбце, и в квадрате.")
        }
    }
}

/// The digit is no naked single, as `others` fit the cell too.
pub fn not_the_only_candidate(
    language: Language,
    mark: Candidate,
    others: DigitSet,
    is_true: bool,
) -> String {
    let guess = guess(language, mark, is_true);
    match language {
        Language::English => format!("{guess} The cell could still be {}.", en::or(others)),
        Language::Russian => format!("{guess} Сюда ещё можно поставить {}.", ru::or(others)),
    }
}

/// The mark is proved by `other`, while the exercise is in `taught`.
pub fn other_technique(
    language: Language,
    mark: Candidate,
    other: Technique,
    taught: Technique,
) -> String {
    let Candidate { cell, digit } = mark;
    let name = |technique| techniques::name(technique).get(language);
    match language {
        Language::English => {
            let is = if other.is_single() { "is" } else { "is not" };
            format!(
                "True, {cell} {is} {digit}, but the technique that shows it is “{}”. Look for “{}” instead.",
                name(other),
                name(taught)
            )
        }
        Language::Russian => {
            let is = if other.is_single() { "стоит" } else { "не может стоять" };
            format!(
                "Да, в клетке {cell} {is} {digit}, но это приём «{}». А найти нужно приём «{}».",
                name(other),
                name(taught)
            )
        }
    }
}

/// The candidate is indeed false, but no one step shows it.
pub fn unproved(language: Language, mark: Candidate) -> String {
    let Candidate { cell, digit } = mark;
    match language {
        Language::English => format!(
            "{cell} is not {digit}, true, but this technique does not prove it. Remove that mark and check the pattern again."
        ),
        Language::Russian => format!(
            "В клетке {cell} действительно не {digit}, но из приёма это не следует. Снимите отметку и проверьте ход ещё раз."
        ),
    }
}

/// The same, where any technique would do.
pub fn unproved_by_any(language: Language, mark: Candidate) -> String {
    let Candidate { cell, digit } = mark;
    match language {
        Language::English => format!(
            "{cell} is not {digit}, true, but no simple step proves it. Remove that mark and look again."
        ),
        Language::Russian => format!(
            "В клетке {cell} действительно не {digit}, но простым ходом этого не доказать. Снимите отметку и поищите ещё."
        ),
    }
}

/// The digit was placed without proof, rightly or wrongly.
fn guess(language: Language, mark: Candidate, is_true: bool) -> String {
    let Candidate { cell, digit } = mark;
    match (language, is_true) {
        (Language::English, true) => {
            format!("{cell} does turn out to be {digit}, but for now that is a guess.")
        }
        (Language::English, false) => {
            format!("{cell} is not {digit}.")
        }
        (Language::Russian, true) => {
            format!("В клетке {cell} и правда окажется {digit}, но пока это догадка.")
        }
        (Language::Russian, false) => format!("В клетке {cell} стоит не {digit}."),
    }
}
