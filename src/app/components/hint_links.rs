//! Stepping through a hint's long chain or net, and the way round it.

use leptos::prelude::*;
use nonet::{
    game::{Action, Advice},
    i18n::hint_panel as text,
};

use super::Stepper;
use crate::state::{HelpEvent, State, state, t};

/// The buttons to the place before and the place after.
pub fn stepper() -> AnyView {
    let State { shell, coach, .. } = state();
    let go = Callback::new(|place| shell.send_help(HelpEvent::Link(place)));
    let place = Signal::derive(|| coach.place_in_proof().map_or(0, |(place, _)| place));
    // The start and the result are places too.
    let count = Signal::derive(|| coach.place_in_proof().map_or(0, |(_, links)| links + 2));
    view! { <Stepper labels=[text::PREVIOUS_LINK, text::NEXT_LINK] place count go /> }.into_any()
}

/// For a player who would rather be given a digit than follow the proof.
pub fn reveal_button() -> AnyView {
    let State { preferences, input, coach, .. } = state();
    let reveal = |_| {
        let (place, tidy) =
            (coach.with_hint(|it| it.reveal).flatten(), preferences.get().tidy_notes);
        input.act(Action::Follow(Advice { place, tidy, ..Advice::default() }));
    };
    view! { <button class="button" on:click=reveal>{t(text::REVEAL)}</button> }.into_any()
}
