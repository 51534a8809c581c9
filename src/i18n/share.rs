//! The lines that tell a friend how a game went. They have no digit of the board.

pub use super::keys::share::*;
use super::{Message, dates, play, race};
use crate::{
    engine::{Kind, Level},
    game::{
        Date, Origin, Start,
        race::{Run, Verdict},
    },
};

/// What a puzzle is called in a race, with its day if it is a daily one.
pub fn title(kind: Kind, level: Option<Level>, day: Option<Date>) -> Message {
    match day {
        Some(day) => daily_puzzle(dates::date(day), play::daily_title(kind, level)),
        None => play::title(kind, level),
    }
}

/// The title of the game that began at `start`.
pub fn title_of(start: &Start) -> Message {
    let day = if let Origin::Daily(day) = start.origin { Some(day) } else { None };
    title(start.kind(), start.level, day)
}

/// How the game with this `title` went, as a challenge.
pub fn result(title: Message, run: &Run) -> Message {
    lines([puzzle(title), ending(run), race::counts(run), BEAT_ME.into()])
}

/// How the race for the puzzle with this `title` went, in the words of the one who ran it last.
pub fn answer(title: Message, own: &Run, verdict: Verdict) -> Message {
    let verdict = match verdict {
        Verdict::Won(gap) => gap.map_or(I_WON.into(), i_won_by),
        Verdict::Lost(gap) => gap.map_or(YOU_WON.into(), you_won_by),
        Verdict::Tie | Verdict::Unsolved => DRAW.into(),
    };
    lines([puzzle(title), verdict, ending(own), race::counts(own)])
}

fn ending(run: &Run) -> Message {
    if run.is_won { won(run.time()) } else { lost(run.time()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{
        Action, Game, Help, MistakeMode, Time,
        race::Name,
        testing::{self, enter, game, russian, solve, start},
    };
    use crate::i18n::Language;

    fn run(game: &Game) -> Run {
        Run::of(game, Name::default(), false).unwrap()
    }

    fn said(game: &Game, language: Language) -> String {
        result(title_of(game.start()), &run(game)).get(language).replace('\u{a0}', " ")
    }

    #[test]
    fn a_result_tells_the_level_the_time_and_the_help() {
        assert_eq!(
            said(&testing::won(1, 247_000), Language::default()),
            "Nonet · Easy\nSolved in 4:07\nNo mistakes · no hints\nCan you beat me?"
        );
        let day = Date::new(2026, 3, 8).unwrap();
        let mut daily = game(1, Origin::Daily(day));
        for action in [Action::TakeHint(Help::Check), enter(2, 5), Action::FillNotes] {
            daily.apply(&action);
        }
        solve(&mut daily);
        // Only a browser writes it in words.
        let date = dates::date(day).get(russian());
        assert_eq!(
            Vec::from_iter(said(&daily, russian()).lines().take(3)),
            [
                &format!("Nonet · Судоку дня, {date} · Лёгкий"),
                "Решено за 0:00",
                "1 ошибка · 1 подсказка · автозаметки"
            ]
        );
    }

    #[test]
    fn another_kind_is_named() {
        let day = Date::new(2026, 3, 8).unwrap();
        let [opened, daily] = [Origin::Opened, Origin::Daily(day)].map(|origin| {
            title_of(&Start { is_newspaper: true, ..start(1, origin) }).get(Language::default())
        });
        assert_eq!(opened, "Newspaper · Easy");
        assert!(daily.starts_with("Daily, ") && daily.ends_with(" · Newspaper"), "{daily}");
    }

    #[test]
    fn a_loss_is_told_as_one() {
        let mut lost = Game::new(Start { mode: MistakeMode::Lives, ..start(1, Origin::Opened) });
        [1, 2, 3].into_iter().for_each(|digit| _ = lost.apply(&enter(2, digit)));
        assert!(said(&lost, Language::default()).contains("\nOut of lives after 0:00\n3 mistakes"));
    }

    #[test]
    fn an_answer_leads_with_who_won() {
        let game = testing::won(1, 247_000);
        let verdict = Verdict::Lost(Some(Time::from_seconds(32)));
        assert_eq!(
            answer(title_of(game.start()), &run(&game), verdict).get(Language::default()),
            "Nonet · Easy\nYou beat me by 0:32\nSolved in 4:07\nNo mistakes · no hints"
        );
    }
}
