//! Recognising a daily puzzle in a game from a link or an import.

use leptos::prelude::*;
use nonet::{controller::PageEvent, workers::RecogniseDailies};

use super::{State, effect, state};
use crate::platform::{device, workers::JobSlot};

/// Has the assistant, which alone has the calendar, look at the saved games: now, and whenever a
/// game starts or ends.
pub fn recognise_dailies() {
    let State { shell, records, play, .. } = state();
    let slot = JobSlot::new();
    effect(move || {
        _ = (play.started(), play.outcome());
        let puzzles = records.untracked(|it| shell.controller.write_value().possible_dailies(it));
        if !puzzles.is_empty() {
            slot.ask(&RecogniseDailies { puzzles, today: device::now().date() }, |answer| {
                shell.send_page(PageEvent::Recognised(answer.unwrap_or_default()));
            });
        }
    });
}
