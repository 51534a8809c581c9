//! Reading a photo or a screenshot, on the Import page.

use super::{Language, Noun, Phrase};
use crate::scan::ScanError;

phrases! {
    PHOTO: "Photo", "Фото";
    PASTED: "Pasted picture", "Вставленная картинка";
    READING: "Reading…", "Читаем…";
    STRAIGHTENED: "The grid in the picture, straightened", "Сетка с картинки, выпрямленная";
    WHOLE: "The whole picture", "Вся картинка";
    CORRECT: "It’s right", "Верно";
    NEXT_DOUBT: "Next", "Дальше";
    MAKE_MINE: "Make it mine", "Это моя цифра";
    MAKE_GIVEN: "Make it a given", "Это из условия";
    HAS_ENTRIES: "Did any of your digits become a given?", "Не попали ли ваши цифры в условие?";
    ADJUST: "Corners", "Углы";
    DRAG_CORNERS:
        "Drag the four circles onto the corners of the grid.",
        "Перетащите четыре кружка на углы сетки.";
    READ: "Read", "Прочитать";
}

/// What the player should do with a reading that has so many doubtful cells.
pub fn summary(language: Language, doubts: usize) -> String {
    let cells =
        Noun { en: ["cell", "cells"], ru: ["клетку", "клетки", "клеток"] };
    match (language, doubts) {
        (Language::English, 0) => "No doubtful cells.".to_owned(),
        (Language::Russian, 0) => "Сомнительных клеток нет.".to_owned(),
        (Language::English, _) => {
            format!("Check {} marked\u{a0}“?”.", cells.counted(language, doubts))
        }
        (Language::Russian, _) => {
            format!("Проверьте {} с\u{a0}«?».", cells.counted(language, doubts))
        }
    }
}

/// The name of a corner's handle.
pub fn corner(language: Language, number: usize) -> String {
    match language {
        Language::English => format!("Corner {number}. The arrow keys move it."),
        Language::Russian => format!("Угол {number}. Двигайте его стрелками."),
    }
}

/// Why a picture gives no reading.
pub fn refusal(language: Language, error: ScanError) -> String {
    let (en, ru) = match error {
        ScanError::TooManyBytes => {
            ("This picture is larger than 100 MB.", "Картинка больше 100 МБ.")
        }
        ScanError::TooManyPixels => {
            ("This picture has more than 250 megapixels.", "В картинке больше 250 мегапикселей.")
        }
        ScanError::Undecodable => (
            "The browser cannot open this picture. Try a JPEG, PNG or WebP file.",
            "Браузер не может открыть эту картинку. Попробуйте файл JPEG, PNG или WebP.",
        ),
        ScanError::NoGrid => (
            "No whole 9×9 grid was found in this picture.",
            "На картинке не нашлось целой сетки 9×9.",
        ),
        ScanError::NoDigits => {
            ("No digits could be read in this grid.", "В этой сетке не удалось прочитать цифры.")
        }
        ScanError::OtherSize(side) => {
            return match language {
                Language::English => format!("This grid is {side}×{side}. Nonet plays only 9×9."),
                Language::Russian => format!("Это сетка {side}×{side}. В Nonet есть только 9×9."),
            };
        }
    };
    Phrase { en, ru }.get(language).to_owned()
}
