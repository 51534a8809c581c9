//! Stepping through a hint's long chain or net, and the way round it.

use icondata_lu::{LuChevronLeft, LuChevronRight};
use leptos::prelude::*;
use nonet::{
    coach::{drawing::Scene, hint::Hint},
    game::{Action, Advice},
    i18n::hint_panel as text,
};

use super::StepButton;
use crate::state::{State, state, t};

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
    let State { announcer, coach, .. } = state();
    let go = Callback::new(|link| {
        coach.go_to_link(link);
        announcer.say(|_| coach.with_hint(|hint| scene(hint).spoken.clone()).unwrap_or_default());
    });
    let previous = Signal::derive(|| place()?.0.checked_sub(1));
    let next =
        Signal::derive(|| place().and_then(|(link, count)| (link < count).then_some(link + 1)));
    view! {
        <StepButton icon=LuChevronLeft label=text::PREVIOUS_LINK target=previous go />
        <StepButton icon=LuChevronRight label=text::NEXT_LINK target=next go />
    }
    .into_any()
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
