use leptos::prelude::*;
use nonet::{game::Source, i18n::collections as text, workers::Survey};

use crate::{
    components::loading,
    routes::Route,
    state::{SidePuzzle, State, say, state},
};

/// The way from a collection's puzzle to its next unsolved one or, if there is none, to its list.
#[component]
pub(super) fn NextPuzzle(source: Source, class: &'static str) -> impl IntoView {
    let State { records, navigation, launcher, .. } = state();
    let Source(id, place) = source;
    let survey = loading(move || records.survey(id, place.saturating_add(1)));
    let next = move || survey.get().flatten().and_then(|Survey { next, .. }| next);
    let has_none = move || survey.read().is_some() && next().is_none();
    let press = move |_| match next() {
        Some((place, puzzle, level)) => {
            let source = Source(id, place);
            records.go_to_place(source);
            launcher.open(SidePuzzle { source: Some(source), ..SidePuzzle::new(puzzle, level) });
        }
        None => {
            records.go_to_place(source);
            navigation.go(&Route::Open.path());
        }
    };
    let label = say(move || if has_none() { text::TITLE } else { text::NEXT });
    view! { <button class=class disabled=move || survey.read().is_none() on:click=press>{label}</button> }
}
