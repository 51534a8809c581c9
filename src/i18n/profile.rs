//! What the player's games show, and what to learn next.

use super::{Language, common::duration, russian_plural};
use crate::game::Time;

phrases! {
    ABOUT: "What your games show", "Что видно по вашим партиям";
    NO_GAMES: "Nothing to go on yet", "Судить пока не по чему";
    NO_GAMES_HELP:
        "Finish a game, and you will see here which techniques it needed and how you got past them.",
        "Доиграйте партию — и здесь появится, какие приёмы в ней понадобились и как вы справились.";
    NEEDED: "Games that needed it", "Нужен в партиях";
    UNAIDED: "Got past unaided", "Прошли без помощи";
    TIME: "Usual time", "Обычное время";
    LESS_HELP: "Less help lately", "Помощь нужна реже";
    MORE_HELP: "More help lately", "Помощь нужна чаще";
    FASTER: "Quicker lately", "Стало быстрее";
    SLOWER: "Slower lately", "Стало медленнее";
    STEADY: "No clear change", "Без явных перемен";
    NO_TREND: "Too few games for a trend", "Для выводов мало партий";

    WHAT_NEXT: "What to learn next", "Что учить дальше";
    NEXT: "Next:", "Дальше:";
    NEXT_IN_LINE:
        "It is the next technique that you have not learnt or needed in a recent game.",
        "Это следующий приём, который вы не освоили и не встречали в недавних партиях.";
    NOTHING_TO_SUGGEST:
        "You have learnt or met every technique, and none keeps holding you up.",
        "Все приёмы вы уже освоили или встречали, и ни на одном не застреваете.";
    EXERCISES: "Exercises", "Задачи";
    PUZZLE: "Puzzle", "Партия";
}

/// How many games the profile is made from.
pub fn basis(language: Language, games: usize) -> String {
    match (language, games) {
        (Language::English, 1) => "From your last game.".into(),
        (Language::English, _) => format!("From your last {games} games."),
        (Language::Russian, 1) => "По вашей последней партии.".into(),
        (Language::Russian, _) => {
            let forms = ["последней партии", "последним партиям", "последним партиям"];
            format!("По {games} {}.", russian_plural(games, forms))
        }
    }
}

/// What the figures mean, and what they do not.
pub fn method(language: Language, trend_games: usize) -> String {
    match language {
        Language::English => format!(
            "A game needs a technique when that is the hardest step on the way to your next digit. \
             You got past if a right digit followed, which does not prove that you used it. The time \
             leaves out writing notes. A trend takes {trend_games} games."
        ),
        Language::Russian => format!(
            "Приём считается нужным, когда он самый трудный на пути к следующей цифре. «Прошли» \
             значит, что вы поставили верную цифру, — но, возможно, нашли её иначе. Время на запись \
             заметок не учитывается. Для выводов о переменах нужно {trend_games} партий."
        ),
    }
}

/// A hint showed a technique so many `times` in the last `games` that needed it.
pub fn needed_hints(language: Language, times: usize, games: usize) -> String {
    let when = in_last_games(language, times, games);
    match language {
        Language::English => format!("You took a hint at this step {when} that had it."),
        Language::Russian => format!("Вы брали на нём подсказку {when}, где он был нужен."),
    }
}

/// Getting past a technique took `at_least` so long, so many `times` in the last `games`.
pub fn was_slow(language: Language, at_least: Time, times: usize, games: usize) -> String {
    let (when, time) = (in_last_games(language, times, games), duration(at_least).get(language));
    match language {
        Language::English => format!("It held you up for {time} or more {when} that had it."),
        Language::Russian => format!("Вы искали ход не меньше {time} {when} с этим приёмом."),
    }
}

fn in_last_games(language: Language, times: usize, games: usize) -> String {
    match (language, games) {
        (Language::English, 1) => "in the last game".into(),
        (Language::English, _) => format!("in {times} of the last {games} games"),
        (Language::Russian, 1) => "в последней партии".into(),
        (Language::Russian, _) => format!("в {times} из {games} последних партий"),
    }
}
