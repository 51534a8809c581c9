//! The lessons: each technique's idea, and how to spot it. Only the assistant worker holds them.

mod easy;
mod hard;
mod insane;
mod medium;

use super::{
    Language, Phrase,
    steps::{english::words as en, russian::words as ru},
};
use crate::{
    grid::{Candidate, House},
    logic::Technique,
};

/// What a lesson says before its worked example.
#[derive(Clone, Copy, Debug)]
pub struct LessonText {
    /// The technique in one line, for the list.
    pub summary: Phrase,
    /// Why it holds, in a few sentences.
    pub idea: Phrase,
    /// What to do at the board, in order.
    pub spotting: [Phrase; 3],
}

/// The lesson of `technique`.
pub const fn text(technique: Technique) -> &'static LessonText {
    match technique {
        Technique::HiddenSingle => &easy::HIDDEN_SINGLE,
        Technique::NakedSingle => &easy::NAKED_SINGLE,
        Technique::Pointing => &medium::POINTING,
        Technique::Claiming => &medium::CLAIMING,
        Technique::NakedPair => &medium::NAKED_PAIR,
        Technique::HiddenPair => &medium::HIDDEN_PAIR,
        Technique::NakedTriple => &hard::NAKED_TRIPLE,
        Technique::HiddenTriple => &hard::HIDDEN_TRIPLE,
        Technique::XWing => &hard::X_WING,
        Technique::XyWing => &hard::XY_WING,
        Technique::XyzWing => &insane::XYZ_WING,
        Technique::Swordfish => &insane::SWORDFISH,
        Technique::NakedQuad => &insane::NAKED_QUAD,
        Technique::HiddenQuad => &insane::HIDDEN_QUAD,
        Technique::SimpleColouring => &insane::SIMPLE_COLOURING,
        Technique::XyChain => &insane::XY_CHAIN,
    }
}

/// The title of an example's first stage.
pub const POSITION: Phrase = Phrase { en: "The position", ru: "Позиция" };
/// The same for a lesson's second example.
pub const ANOTHER_POSITION: Phrase =
    Phrase { en: "The other rule", ru: "Второе правило" };
/// The titles of the three stages of an explanation.
pub const STAGES: [Phrase; 3] = [
    Phrase { en: "Where to look", ru: "Куда смотреть" },
    Phrase { en: "The pattern", ru: "Что мы видим" },
    Phrase { en: "What follows", ru: "Вывод" },
];
/// The title of an example's last stage.
pub const PAYOFF: Phrase = Phrase { en: "What it opens up", ru: "Что это даёт" };

/// What an example starts with. `lost_notes` says that earlier steps have removed candidates.
pub const fn opening(is_single: bool, lost_notes: bool) -> Phrase {
    match (is_single, lost_notes) {
        (true, _) => Phrase {
            en: "A digit can be placed here by this technique alone. Look for it yourself, or go on to see how.",
            ru: "Здесь этот приём позволяет поставить цифру. Поищите её сами или листайте дальше.",
        },
        (false, false) => Phrase {
            en: "The notes show every digit that fits each cell, and no simpler technique helps. Look for the pattern yourself, or go on to see it.",
            ru: "В заметках — все цифры, которые подходят клеткам. Приёмы попроще здесь не помогают. Поищите ход сами или листайте дальше.",
        },
        (false, true) => Phrase {
            en: "Simpler techniques have removed a few notes, and can do no more. Look for the pattern yourself, or go on to see it.",
            ru: "Приёмы попроще убрали несколько заметок и больше не помогают. Поищите ход сами или листайте дальше.",
        },
    }
}

/// The single that an example leads to: a hidden one in `house`, or else a naked one.
pub fn payoff(language: Language, single: Candidate, house: Option<House>) -> String {
    let Candidate { cell, digit } = single;
    match (language, house) {
        (Language::English, None) => {
            format!(
                "Now {cell} has only one candidate left. Write {digit} there, and the puzzle moves again."
            )
        }
        (Language::English, Some(house)) => {
            let house = en::name(house);
            format!(
                "Now {cell} is the only place for {digit} in {house}. Write it there, and the puzzle moves again."
            )
        }
        (Language::Russian, None) => {
            format!(
                "Теперь в клетке {cell} остался один кандидат — {digit}. Ставим цифру и решаем дальше."
            )
        }
        (Language::Russian, Some(house)) => {
            let within = ru::within(house);
            format!(
                "Теперь {within} для цифры {digit} осталось одно место — {cell}. Ставим цифру и решаем дальше."
            )
        }
    }
}
