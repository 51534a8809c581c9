//! The lessons: each technique's idea, and how to spot it.
//!
//! Only the assistant worker links these texts. The page links just its own, in [`page`].

mod chains;
mod easy;
mod hard;
mod insane;
mod lesson_text;
mod medium;
mod one_digit;
pub mod page;
mod sets;

pub use lesson_text::LessonText;

use super::{
    Language, Phrase,
    steps::{english::words as en, russian::words as ru},
};
use crate::engine::{Candidate, House, Technique};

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
        Technique::Skyscraper => &one_digit::SKYSCRAPER,
        Technique::TwoStringKite => &one_digit::TWO_STRING_KITE,
        Technique::EmptyRectangle => &one_digit::EMPTY_RECTANGLE,
        Technique::FinnedXWing => &one_digit::FINNED_X_WING,
        Technique::FinnedSwordfish => &one_digit::FINNED_SWORDFISH,
        Technique::Jellyfish => &one_digit::JELLYFISH,
        Technique::WWing => &sets::W_WING,
        Technique::AlsXz => &sets::ALS_XZ,
        Technique::UniqueRectangle => &sets::UNIQUE_RECTANGLE,
        Technique::Bug => &sets::BUG,
        Technique::XChain => &chains::X_CHAIN,
        Technique::Aic => &chains::AIC,
        Technique::ForcingChain => &chains::FORCING_CHAIN,
        Technique::ForcingNet => &chains::FORCING_NET,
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
/// The title of each link of a chain or a net.
pub const LINK: Phrase = Phrase { en: "Link by link", ru: "Звено за звеном" };
/// The title of an example's last stage.
pub const PAYOFF: Phrase = Phrase { en: "What it opens up", ru: "Что это даёт" };

/// What an example starts with. `lost_notes` says that earlier steps have removed candidates.
pub const fn opening(is_single: bool, lost_notes: bool) -> Phrase {
    match (is_single, lost_notes) {
        (true, _) => Phrase {
            en: "This technique is all you need to place a digit here. Try to find it, or step through to see how.",
            ru: "Этим приёмом здесь можно поставить цифру. Поищите её сами или листайте дальше.",
        },
        (false, false) => Phrase {
            en: "The notes show every digit that fits each cell, and no simpler technique helps. Try to spot the pattern, or step through to see it.",
            ru: "В заметках — все возможные цифры. Приёмы попроще здесь не помогают. Поищите ход сами или листайте дальше.",
        },
        (false, true) => Phrase {
            en: "Simpler techniques have removed a few notes, but that is as far as they go. Try to spot the pattern, or step through to see it.",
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
                "Now {cell} has only one candidate left. Write {digit} there, and you are on your way again."
            )
        }
        (Language::English, Some(house)) => {
            let house = en::name(house);
            format!(
                "Now {cell} is the only place for {digit} in {house}. Write it there, and you are on your way again."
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
