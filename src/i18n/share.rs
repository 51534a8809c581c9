//! The Share dialog, and the line that tells a friend how a game went.

use super::{
    Language, Noun, Phrase,
    common::{HINTS, MISTAKES},
    dates, play,
};
use crate::game::{Game, Origin, Outcome};

phrases! {
    SHARE: "Share", "Поделиться";
    QR_CODE: "QR code of the link", "QR-код ссылки";
    INVITATION:
        "The link and the code open this puzzle from the start, without your moves.",
        "По ссылке или коду головоломка откроется без ваших ходов.";
    SEND_LINK: "Send the link", "Отправить ссылку";
    COPY_LINK: "Copy the link", "Скопировать ссылку";
    SEND_RESULT: "Send the result", "Отправить результат";
    COPY_RESULT: "Copy the result", "Скопировать результат";
}

/// How a finished game went. It has no digit of the board, so it spoils nothing.
pub fn result(language: Language, game: &Game) -> Option<String> {
    let level = play::level(game.start().level).get(language);
    let puzzle = match game.start().origin {
        Origin::Daily(date) => {
            let date = dates::date(language, date);
            format!("Nonet · {}, {date} · {level}", play::DAILY.get(language))
        }
        Origin::Generated | Origin::Opened => format!("Nonet · {level}"),
    };
    let time = game.time();
    let tally = |count: u32, noun: Noun, none: Phrase| match count {
        0 => none.get(language).to_owned(),
        _ => noun.counted(language, count as usize),
    };
    let mistakes = tally(game.mistakes(), MISTAKES, Phrase { en: "no mistakes", ru: "без ошибок" });
    let hints = tally(game.hints(), HINTS, Phrase { en: "no hints", ru: "без подсказок" });
    Some(match (game.outcome()?, language) {
        (Outcome::Won, Language::English) => {
            format!("{puzzle}: solved in {time} with {mistakes} and {hints}.")
        }
        (Outcome::Won, Language::Russian) => {
            format!("{puzzle}: решено за {time}, {mistakes}, {hints}.")
        }
        (Outcome::Lost, Language::English) => format!("{puzzle}: out of lives after {time}."),
        (Outcome::Lost, Language::Russian) => format!("{puzzle}: жизни закончились через {time}."),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Date, MistakeMode, Start, testing::*};

    #[test]
    fn a_result_tells_the_level_the_time_and_the_help() {
        assert_eq!(
            result(Language::English, &won(1, 247_000)).unwrap(),
            "Nonet · Easy: solved in 4:07 with no mistakes and no hints."
        );
        let mut daily = game(1, Origin::Daily(Date::new(2026, 3, 8).unwrap()));
        [Action::TakeHint, enter(2, 5), Action::TakeHint].iter().for_each(|it| _ = daily.apply(it));
        assert_eq!(result(Language::Russian, &daily), None);
        solve(&mut daily);
        assert_eq!(
            result(Language::Russian, &daily).unwrap(),
            "Nonet · Судоку дня, 8 марта 2026 · Лёгкий: решено за 0:00, 1 ошибка, 2 подсказки."
        );
    }

    #[test]
    fn a_loss_is_told_as_one() {
        let mut lost = Game::new(Start { mode: MistakeMode::Lives, ..start(1, Origin::Opened) });
        [1, 2, 3].into_iter().for_each(|digit| _ = lost.apply(&enter(2, digit)));
        let line = result(Language::English, &lost).unwrap();
        assert_eq!(line, "Nonet · Easy: out of lives after 0:00.");
    }
}
