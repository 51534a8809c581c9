//! The names of the techniques.

use super::Phrase;
use crate::logic::Technique;

/// What a person calls the technique.
pub const fn name(technique: Technique) -> Phrase {
    let (en, ru) = match technique {
        Technique::HiddenSingle => ("Hidden single", "Скрытая одиночка"),
        Technique::NakedSingle => ("Naked single", "Открытая одиночка"),
        Technique::Pointing => ("Pointing pair", "Указывающая пара"),
        Technique::Claiming => ("Claiming", "Взаимодействие квадрата и линии"),
        Technique::NakedPair => ("Naked pair", "Открытая пара"),
        Technique::HiddenPair => ("Hidden pair", "Скрытая пара"),
        Technique::NakedTriple => ("Naked triple", "Открытая тройка"),
        Technique::HiddenTriple => ("Hidden triple", "Скрытая тройка"),
        Technique::XWing => ("X-wing", "X-крыло"),
        Technique::XyWing => ("XY-wing", "XY-крыло"),
        Technique::XyzWing => ("XYZ-wing", "XYZ-крыло"),
        Technique::Swordfish => ("Swordfish", "Рыба-меч"),
        Technique::NakedQuad => ("Naked quad", "Открытая четвёрка"),
        Technique::HiddenQuad => ("Hidden quad", "Скрытая четвёрка"),
        Technique::SimpleColouring => ("Simple colouring", "Простая раскраска"),
        Technique::XyChain => ("XY-chain", "XY-цепочка"),
    };
    Phrase { en, ru }
}
