//! The menu's square buttons.

use icondata_core::Icon as IconData;
use leptos::prelude::*;
use nonet::i18n::{Phrase, menu::CHECK_COST};

use super::Icon;
use crate::{
    routes::Route,
    state::{State, state, t},
};

/// The tile of a page that gives the puzzle away, which is free once the game is over.
pub(super) fn giveaway(icon: IconData, route: Route) -> AnyView {
    let State { navigation, play, .. } = state();
    let (label, on_press) = (route.title(), move || navigation.go(&route.path()));
    let help = CHECK_COST;
    match play.outcome() {
        None => view! { <Tile icon label help on_press /> }.into_any(),
        Some(_) => view! { <Tile icon label on_press /> }.into_any(),
    }
}

#[component]
pub(super) fn Tile(
    icon: IconData,
    label: Phrase,
    #[prop(optional)] help: Option<Phrase>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button class="tile" aria-description=help.map(t) on:click=move |_| on_press.run(())>
            <Icon icon />
            <span>{t(label)}</span>
            {help.map(|help| view! { <small aria-hidden="true">{t(help)}</small> })}
        </button>
    }
}
