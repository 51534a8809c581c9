//! The names of the techniques.

use super::Phrase;
use crate::engine::Technique;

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
        Technique::Skyscraper => ("Skyscraper", "Небоскрёб"),
        Technique::TwoStringKite => ("Two-string kite", "Воздушный змей"),
        Technique::EmptyRectangle => ("Empty rectangle", "Пустой прямоугольник"),
        Technique::FinnedXWing => ("Finned X-wing", "X-крыло с плавником"),
        Technique::FinnedSwordfish => ("Finned swordfish", "Рыба-меч с плавником"),
        Technique::Jellyfish => ("Jellyfish", "Медуза"),
        Technique::WWing => ("W-wing", "W-крыло"),
        Technique::AlsXz => ("Almost locked sets", "Почти замкнутые группы"),
        Technique::UniqueRectangle => ("Unique rectangle", "Уникальный прямоугольник"),
        Technique::Bug => ("BUG+1", "BUG+1"),
        Technique::XChain => ("X-chain", "X-цепочка"),
        Technique::Aic => ("Alternating chain", "Чередующаяся цепочка"),
        Technique::ForcingChain => ("Forcing chain", "Форсирующая цепочка"),
        Technique::ForcingNet => ("Forcing net", "Форсирующая сеть"),
    };
    Phrase { en, ru }
}
