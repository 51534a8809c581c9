//! The list of side games, and the choice at their limit.

use super::{Language, Noun, dates, play};
use crate::game::{Date, Origin, Start, Time, save::MAX_SIDE_GAMES};

phrases! {
    NONE: "No saved games yet", "Начатых партий пока нет";
    START_ANOTHER: "Start a puzzle", "Начать партию";
    FROM_THE_CALENDAR: "A new one every day", "Каждый день новое";
    FROM_ELSEWHERE: "From a link, a file or a newspaper", "Из ссылки, файла или газеты";
    DELETE: "Delete", "Удалить";
    DELETE_TITLE: "Delete this game?", "Удалить партию?";
    DELETE_WARNING:
        "Your progress in it will be lost. Your statistics will not change.",
        "Ходы и время пропадут. Статистика не изменится.";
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

/// The heading of the list.
pub fn count(language: Language, count: usize) -> String {
    let noun = Noun {
        en: ["game to finish", "games to finish"],
        ru: ["партия ждёт вас", "партии ждут вас", "партий ждут вас"],
    };
    noun.counted(language, count)
}

/// What the list holds, and how much.
pub fn about(language: Language) -> String {
    match language {
        Language::English => format!(
            "Daily and imported puzzles wait here until you finish them. There is room for \
             {MAX_SIDE_GAMES}."
        ),
        Language::Russian => format!(
            "Здесь хранятся недорешённые судоку дня и ваши собственные головоломки — до \
             {MAX_SIDE_GAMES} партий."
        ),
    }
}

/// Why the new puzzle waits.
pub fn no_room(language: Language) -> String {
    match language {
        Language::English => format!(
            "Nonet keeps up to {MAX_SIDE_GAMES} saved games. Choose one to delete, and the new \
             puzzle will take its place."
        ),
        Language::Russian => format!(
            "Nonet хранит до {MAX_SIDE_GAMES} начатых партий. Выберите, какую удалить, и новая \
             займёт её место."
        ),
    }
}
