//! Recognising a daily puzzle in a game from a link or an import.

use leptos::prelude::*;
use nonet::{
    game::{Origin, save::Store},
    workers::RecogniseDailies,
};

use super::{State, effect, state};
use crate::platform::{device, workers::JobSlot};

/// Has the assistant, which alone has the calendar, look at the saved games: now, and whenever a
/// game from a link or an import starts or ends. No game waits, and each look mends a failed one.
pub fn recognise_dailies() {
    let State { records, play, .. } = state();
    let slot = JobSlot::new();
    let look = move || {
        let puzzles = records.untracked(Store::opened_puzzles);
        if puzzles.is_empty() {
            return;
        }
        slot.ask(&RecogniseDailies { puzzles, today: device::now().date() }, move |answer| {
            for (givens, date) in answer.unwrap_or_default() {
                play.mark_daily(&givens, date);
                records.write(|store| store.mark_daily(&givens, date));
            }
        });
    };
    let mut is_first = true;
    effect(move || {
        let (start, _) = (play.started(), play.outcome());
        if std::mem::take(&mut is_first) || start.is_some_and(|it| it.origin == Origin::Opened) {
            untrack(look);
        }
    });
}
