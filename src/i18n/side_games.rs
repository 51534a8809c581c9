//! The list of side games, and the choice at their limit.

use super::{Language, dates, play};
use crate::{
    game::{Date, Origin, Start, Time},
    save::MAX_SIDE_GAMES,
};

phrases! {
    NONE:
        "No side game is under way. A puzzle from a link, a file or the calendar waits here until you finish it.",
        "Отдельных партий пока нет. Головоломка из ссылки, файла или календаря ждёт здесь, пока вы её не закончите.";
    DELETE: "Delete", "Удалить";
    DELETE_TITLE: "Delete this game?", "Удалить партию?";
    DELETE_WARNING:
        "Its moves and its time will be lost. Your statistics do not change.",
        "Её ходы и время пропадут. Статистика не изменится.";
    DELETED: "Game deleted.", "Партия удалена.";
    NO_ROOM_TITLE: "Make room", "Освободите место";
    DELETE_AND_PLAY: "Delete and play", "Удалить и играть";
}

/// What a game is called: its level and, for a daily puzzle, its day.
pub fn name(language: Language, start: &Start) -> String {
    let level = play::level(start.level).get(language);
    match start.origin {
        Origin::Daily(date) => {
            format!("{level} · {}, {}", play::DAILY.get(language), dates::date(language, date))
        }
        Origin::Generated | Origin::Opened => level.to_owned(),
    }
}

/// How far a game has got.
pub fn progress(language: Language, (filled, blanks): (usize, usize), time: Time) -> String {
    match language {
        Language::English => format!("{filled} of {blanks} filled · {time}"),
        Language::Russian => format!("Заполнено {filled} из {blanks} · {time}"),
    }
}

/// When a game was last played.
pub fn played_on(language: Language, date: Date) -> String {
    let date = dates::date(language, date);
    match language {
        Language::English => format!("Played on {date}"),
        Language::Russian => format!("Играли {date}"),
    }
}

/// How much of the limit is used.
pub fn count(language: Language, count: usize) -> String {
    match language {
        Language::English => format!("Unfinished: {count} of at most {MAX_SIDE_GAMES}"),
        Language::Russian => format!("Начато {count} из {MAX_SIDE_GAMES} возможных"),
    }
}

/// Why the new puzzle waits.
pub fn no_room(language: Language) -> String {
    match language {
        Language::English => format!(
            "Nonet keeps {MAX_SIDE_GAMES} unfinished side games. Choose one to delete, and the new \
             puzzle will take its place."
        ),
        Language::Russian => format!(
            "Nonet хранит до {MAX_SIDE_GAMES} незаконченных партий. Выберите, какую удалить, и новая \
             займёт её место."
        ),
    }
}
