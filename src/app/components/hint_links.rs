//! Stepping through a hint's long chain or net, and the way round it.

use leptos::prelude::*;
use nonet::{
    coach::{drawing::Scene, hint::Hint},
    game::{Action, Advice},
    i18n::hint_panel as text,
};

use super::Stepper;
use crate::state::{HelpEvent, State, state, t};

/// The link that is shown and how many there are, at the stage that steps through them.
pub fn place() -> Option<(usize, usize)> {
    let coach = state().coach;
    let count = coach.with_hint(|hint| hint.links.len())?;
    (coach.stage() == 1 && count > 0).then(|| (coach.link(), count))
}

/// The scene of `hint` that is shown.
pub fn scene(hint: &Hint) -> &Scene {
    let link = place().and_then(|(link, _)| hint.links.get(link.checked_sub(1)?));
    link.unwrap_or(&hint.scenes[state().coach.stage()])
}

/// The buttons to the link before and the link after.
pub fn stepper() -> AnyView {
    let State { shell, announcer, coach, .. } = state();
    let go = Callback::new(|link| {
        shell.send_help(HelpEvent::Link(link));
        announcer.read_out(coach.with_hint(|hint| scene(hint).spoken.clone()).unwrap_or_default());
    });
    let count = Signal::derive(|| place().map_or(0, |(_, links)| links + 1));
    let labels = [text::PREVIOUS_LINK, text::NEXT_LINK];
    view! { <Stepper labels place=Signal::derive(|| coach.link()) count go /> }.into_any()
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
