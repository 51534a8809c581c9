//! The streak of daily puzzles.

use nonet::{
    Cell,
    game::{Action, DailyProgress, Date, Game, GameResult, Id, Moment, Origin, Start},
};

use crate::games::{EASY, start};

/// A time of day in 2026, in a zone so many hours east.
fn moment([month, day, hour, minute, east]: [u8; 5]) -> Moment {
    let days = Date::new(2026, month, day).unwrap().since(Date::new(1970, 1, 1).unwrap());
    let hours = days * 24 + i64::from(hour) - i64::from(east);
    Moment { millis: (hours * 60 + i64::from(minute)) * 60_000, zone: i16::from(east) * 60 }
}

#[test]
fn daylight_saving_breaks_no_streak() {
    // London's clocks go forward on 29 March, and back on 25 October.
    let spring = [[3, 28, 23, 50, 0], [3, 29, 23, 50, 1], [3, 30, 0, 10, 1]].map(moment);
    let autumn = [[10, 24, 0, 10, 1], [10, 25, 23, 50, 0]].map(moment);

    let (mut progress, easy) = (DailyProgress::default(), start(EASY.parse().unwrap()));
    for moments in [&spring[..], &autumn] {
        for (days, &at) in (1..).zip(moments) {
            let (id, origin) = (Id(at.date().day().into()), Origin::Daily(at.date()));
            let mut game = Game::new(Start { id, origin, source: None, at, ..easy });
            for cell in Cell::all() {
                let digit = easy.puzzle.solution()[cell].unwrap();
                game.apply(&Action::Enter { cell, digit, tidy: true });
            }
            progress.count(&GameResult::of(&game));
            assert_eq!(progress.streak(at), days);
        }
    }
}
