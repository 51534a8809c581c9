//! The results of a game.

use std::cmp::Ordering;

use super::{
    Language, Phrase,
    common::{HINTS, MISTAKES},
    statistics,
};
use crate::{engine::Level, game::Time};

phrases! {
    RESULTS: "Results", "Итоги";
    SOLVED: "Solved", "Решено";
    LOST: "Out of lives", "Жизни закончились";
    NEW_RECORD: "New record", "Новый рекорд";
    DETAILS: "Details", "Подробности";
    HARDEST_STEP: "Hardest step:", "Главный приём:";
    HOW_IT_WENT: "See how the game went", "Как шла партия";
    QUICK_ENDING_OFFER: "Fill in the last easy cells with one tap", "Последние простые клетки — одним нажатием";
    CODE: "Puzzle code", "Код головоломки";
    COPY_CODE: "Copy the code", "Скопировать код";
    COPIED: "Copied", "Скопировано";
    NOT_COPIED: "Could not copy. Select the text instead.", "Не удалось скопировать. Выделите текст вручную.";
    NEW_GAME: "New game", "Новая игра";
    TO_THE_CALENDAR: "Calendar", "Календарь";
    PLAY_AGAIN: "Try again", "Ещё попытка";
}

/// The button that starts another game at `level`.
pub const fn another(level: Level) -> Phrase {
    let (en, ru) = match level {
        Level::Easy => ("Another Easy", "Ещё один лёгкий"),
        Level::Medium => ("Another Medium", "Ещё один средний"),
        Level::Hard => ("Another Hard", "Ещё один сложный"),
        Level::Insane => ("Another Insane", "Ещё один безумный"),
    };
    Phrase { en, ru }
}

/// How `time` compares with the player's average, in the seconds that they see.
pub fn against_average(language: Language, time: Time, average: Time) -> String {
    let gap = Time::from_millis(time.seconds().abs_diff(average.seconds()) * 1000);
    match (language, time.seconds().cmp(&average.seconds())) {
        (Language::English, Ordering::Less) => format!("{gap} under your average"),
        (Language::English, Ordering::Equal) => "Just your average".to_owned(),
        (Language::English, Ordering::Greater) => format!("{gap} over your average"),
        (Language::Russian, Ordering::Less) => format!("На {gap} быстрее, чем в среднем"),
        (Language::Russian, Ordering::Equal) => "Ровно ваше среднее время".to_owned(),
        (Language::Russian, Ordering::Greater) => format!("На {gap} дольше, чем в среднем"),
    }
}

/// The mistakes, any hints, and the level's best time if it has a place for one.
pub fn counts(language: Language, best_time: Option<&str>, mistakes: u32, hints: u32) -> String {
    let mistakes = match mistakes {
        0 => Phrase { en: "No mistakes", ru: "Без ошибок" }.get(language).to_owned(),
        _ => MISTAKES.counted(language, mistakes as usize),
    };
    let hints = (hints > 0).then(|| HINTS.counted(language, hints as usize));
    let best_time =
        best_time.map(|time| format!("{}\u{a0}{time}", statistics::BEST_TIME.get(language)));
    [Some(mistakes), hints, best_time].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_compared_in_whole_seconds() {
        let average = Time::from_millis(327_900);
        let words = [255_999, 327_000, 328_000]
            .map(|millis| against_average(Language::English, Time::from_millis(millis), average));
        assert_eq!(
            words,
            ["1:12 under your average", "Just your average", "0:01 over your average"]
        );
    }

    #[test]
    fn words_agree_with_their_counts() {
        assert_eq!(counts(Language::English, None, 0, 1), "No mistakes · 1 hint");
        assert_eq!(
            counts(Language::Russian, Some("4:15"), 2, 0),
            "2 ошибки · Лучшее время\u{a0}4:15"
        );
    }
}
