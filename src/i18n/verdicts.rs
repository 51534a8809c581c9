//! What practice says about an answer. A scene turns the cells into letters.

use super::{
    Language, Noun, Phrase,
    steps::{english::words as en, russian::words as ru},
    techniques,
};
use crate::{
    generate::practice::{Fault, Verdict},
    grid::Candidate,
    logic::Technique,
};

/// The verdict in a word or two.
pub const fn title(verdict: &Verdict) -> Phrase {
    let (en, ru) = match verdict {
        Verdict::Correct(_) => ("Correct", "Верно"),
        Verdict::Empty => ("Nothing is marked", "Ничего не отмечено"),
        Verdict::Incomplete { .. } => ("Nearly there", "Почти"),
        Verdict::Wrong(_, Fault::OtherTechnique(_)) => ("Another technique", "Другой приём"),
        Verdict::Wrong(_, fault) if fault.is_harmless() => ("Not proved", "Не доказано"),
        Verdict::Wrong(..) => ("Incorrect", "Неверно"),
    };
    Phrase { en, ru }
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

/// What is wrong with `mark` in an exercise in `taught`.
pub fn fault(language: Language, taught: Technique, mark: Candidate, fault: Fault) -> String {
    match language {
        Language::English => english(taught, mark, fault),
        Language::Russian => russian(taught, mark, fault),
    }
}

fn english(taught: Technique, Candidate { cell, digit }: Candidate, fault: Fault) -> String {
    let name = |technique| techniques::name(technique).en;
    let guess = |lucky| {
        if lucky {
            format!("{cell} does turn out to be {digit}, but for now that is a guess.")
        } else {
            format!("{cell} is not {digit}, and nothing forces it to be.")
        }
    };
    match fault {
        Fault::Repeats(house) => {
            format!(
                "{cell} cannot be {digit}: there is already {} in {}.",
                en::a(digit),
                en::name(house)
            )
        }
        Fault::NotACandidate => format!("{digit} is not a candidate in {cell}."),
        Fault::RemovesTheSolution => format!(
            "{digit} is the true digit of {cell}, so no technique can remove it. Mark the candidates that the pattern rules out, not the ones that make it."
        ),
        Fault::NotTheOnlyPlace { lucky } => {
            format!(
                "{} The {digit} still has other places in its row, its column and its box.",
                guess(lucky)
            )
        }
        Fault::NotTheOnlyCandidate { others, lucky } => {
            format!("{} The cell could still be {}.", guess(lucky), en::or(others))
        }
        Fault::OtherTechnique(other) => {
            let is = if other.is_single() { "is" } else { "is not" };
            format!(
                "True, {cell} {is} {digit}, but the technique that shows it is “{}”. Look for “{}” instead.",
                name(other),
                name(taught)
            )
        }
        Fault::Unproved => format!(
            "{cell} is indeed not {digit}, but this technique does not show it. Take that mark off, and check the pattern again."
        ),
    }
}

fn russian(taught: Technique, Candidate { cell, digit }: Candidate, fault: Fault) -> String {
    let name = |technique| techniques::name(technique).ru;
    let guess = |lucky| {
        if lucky {
            format!("В клетке {cell} и правда окажется {digit}, но пока это догадка.")
        } else {
            format!("В клетке {cell} стоит не {digit}.")
        }
    };
    match fault {
        Fault::Repeats(house) => {
            let within = ru::within(house);
            format!("В клетке {cell} не может стоять {digit}: такая цифра уже есть {within}.")
        }
        Fault::NotACandidate => format!("В клетке {cell} нет кандидата {digit}."),
        Fault::RemovesTheSolution => format!(
            "В клетке {cell} на самом деле стоит {digit}, и никакой приём эту цифру не уберёт. Отмечайте кандидатов, которых приём исключает, а не тех, на которых он построен."
        ),
        Fault::NotTheOnlyPlace { lucky } => {
            format!(
                "{} У этой цифры есть другие места и в строке, и в столбце, и в квадрате.",
                guess(lucky)
            )
        }
        Fault::NotTheOnlyCandidate { others, lucky } => {
            format!("{} Сюда ещё можно поставить {}.", guess(lucky), ru::or(others))
        }
        Fault::OtherTechnique(other) => {
            let is = if other.is_single() { "стоит" } else { "не может стоять" };
            format!(
                "Да, в клетке {cell} {is} {digit}, но это приём «{}». А найти нужно приём «{}».",
                name(other),
                name(taught)
            )
        }
        Fault::Unproved => format!(
            "В клетке {cell} действительно не {digit}, но из приёма это не следует. Снимите отметку и проверьте ход ещё раз."
        ),
    }
}
