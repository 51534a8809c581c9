//! The print page, and the paper itself.

use super::Language;

phrases! {
    PUZZLES: "Puzzles", "Головоломки";
    CURRENT: "Current", "Текущая";
    FOUR: "Four new", "Четыре новые";
    SIX: "Six new", "Шесть новых";
    MIXED: "Mixed", "Разные";
    SOLUTIONS: "Solutions", "Ответы";
    SOLUTIONS_HELP: "On a page of their own", "На отдельной странице";
    PRINT: "Print", "Напечатать";
    OTHERS: "Other puzzles", "Другие головоломки";
    PAPER_HELP:
        "Fits A4 and Letter. The print window can also save a PDF.",
        "Подходит для A4 и Letter. В окне печати можно сохранить PDF.";
    PREVIEW: "Preview", "Предпросмотр";
}

/// The foot of a page, where `address` is the app's.
pub fn footer(language: Language, address: &str) -> String {
    match language {
        Language::English => format!("Stuck? Open the puzzle’s code at {address} for a hint."),
        Language::Russian => format!("Нужен совет? Откройте код головоломки на {address}"),
    }
}
