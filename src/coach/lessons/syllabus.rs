//! The techniques that have a lesson.

use super::text;
use crate::{
    engine::{LADDER, Technique},
    i18n::{Language, Phrase, learning, play},
};

/// The techniques that have a lesson, in the order in which they are taught.
pub const SYLLABUS: [Technique; 30] = [
    Technique::HiddenSingle,
    Technique::NakedSingle,
    Technique::Pointing,
    Technique::Claiming,
    Technique::NakedPair,
    Technique::HiddenPair,
    Technique::NakedTriple,
    Technique::HiddenTriple,
    Technique::XWing,
    Technique::XyWing,
    Technique::XyzWing,
    Technique::Swordfish,
    Technique::NakedQuad,
    Technique::HiddenQuad,
    Technique::SimpleColouring,
    Technique::XyChain,
    Technique::Skyscraper,
    Technique::TwoStringKite,
    Technique::EmptyRectangle,
    Technique::FinnedXWing,
    Technique::FinnedSwordfish,
    Technique::Jellyfish,
    Technique::WWing,
    Technique::AlsXz,
    Technique::UniqueRectangle,
    Technique::Bug,
    Technique::XChain,
    Technique::Aic,
    Technique::ForcingChain,
    Technique::ForcingNet,
];

/// The heading under which `technique` is taught: its level or, beyond the ladder, its family.
pub fn chapter(technique: Technique) -> Phrase {
    use Technique::*;

    match technique {
        _ if LADDER.contains(&technique) => play::level(Some(technique.level())),
        WWing | AlsXz => learning::WINGS_AND_SETS,
        UniqueRectangle | Bug => learning::UNIQUENESS,
        XChain | Aic => learning::CHAINS,
        ForcingChain | ForcingNet => learning::FORCING,
        _ => learning::ONE_DIGIT,
    }
}

/// The technique whose lesson follows that of `technique`.
pub fn next_lesson(technique: Technique) -> Option<Technique> {
    SYLLABUS.into_iter().skip_while(|&other| other != technique).nth(1)
}

/// Each technique of the [`SYLLABUS`] in one line, in its order.
pub fn summaries(language: Language) -> Vec<String> {
    SYLLABUS.map(text::of).map(|[summary, ..]| summary.get(language).into()).into()
}
