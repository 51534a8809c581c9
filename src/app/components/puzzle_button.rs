use leptos::prelude::*;
use nonet::{
    Technique,
    i18n::{Phrase, dialogs::MAKING},
    workers::SetPuzzle,
};

use super::pending;
use crate::{
    platform::device,
    state::{Query, QueryStatus, SidePuzzle, say, state},
};

/// Starts a side game that needs `technique`.
#[component]
pub fn PuzzleButton(
    technique: Technique,
    label: Phrase,
    class: &'static str,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let launcher = state().launcher;
    let query = Query::new(move || Some(SetPuzzle(technique, device::random())));
    query.on_answer(|&(puzzle, level)| launcher.open(SidePuzzle::new(puzzle, level)));
    let is_making = move || query.status() == QueryStatus::Waiting;
    let label = move || if is_making() { MAKING } else { label };
    let failure = move || matches!(query.status(), QueryStatus::Failed(_)).then(|| pending(query));
    view! {
        <button class=class autofocus=autofocus on:click=move |_| if !is_making() { query.send() }>
            {say(label)}
        </button>
        {failure}
    }
}
