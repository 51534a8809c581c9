//! The names of the pages.

use super::{Phrase, play, techniques};
use crate::routes::Route;

phrases! {
    BACK: "Back", "Назад";
    TO_THE_GAME: "To the game", "К игре";
    NOT_FOUND: "No such page", "Такой страницы нет";
}

/// What a page, and a link to it, is called.
pub const fn title(route: Route) -> Phrase {
    let (en, ru) = match route {
        Route::Play => return play::SUDOKU,
        Route::Daily => return play::DAILY,
        Route::Lesson(technique) => return techniques::name(technique),
        Route::HowToPlay => ("How to play", "Как играть"),
        Route::Settings => ("Settings", "Настройки"),
        Route::Statistics => ("Statistics", "Статистика"),
        Route::Open => ("Open", "Открыть"),
        Route::Games => ("Side games", "Отдельные партии"),
        Route::Backup => ("Backup", "Резервная копия"),
        Route::Print => ("Print", "Печать"),
        Route::Review => ("Review", "Разбор"),
        Route::Techniques => ("Techniques", "Приёмы"),
        Route::Practice(_) => ("Practice", "Тренировка"),
    };
    Phrase { en, ru }
}
