//! The print page, and the paper itself.

use super::Language;

phrases! {
    PUZZLES: "Puzzles", "Головоломки";
    CURRENT: "Current", "Текущая";
    FOUR: "Four new", "Четыре новые";
    SIX: "Six new", "Шесть новых";
    MIXED: "Mixed", "Разные";
    SOLUTIONS: "Solutions", "Ответы";
    SOLUTIONS_HELP: "On a separate page", "На отдельной странице";
    PRINT: "Print", "Распечатать";
    OTHERS: "Other puzzles", "Другие головоломки";
    PAPER_HELP:
        "Fits A4 and Letter paper. You can also save it as a PDF from the print dialog.",
        "Подойдёт бумага A4 или Letter. В окне печати лист можно сохранить в PDF.";
    PREVIEW: "Preview", "Предпросмотр";
}

/// The foot of a page, where `address` is the app's.
pub fn footer(language: Language, address: &str) -> String {
    match language {
        Language::English => format!("Stuck? Enter the puzzle’s code at {address} to get a hint."),
        Language::Russian => format!("Нужна подсказка? Введите код головоломки на сайте {address}"),
    }
}
