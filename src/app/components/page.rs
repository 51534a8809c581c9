use icondata_lu::{LuArrowLeft, LuX};
use leptos::prelude::*;
use nonet::i18n::{Phrase, pages};

use super::{Icon, IconButton, Link, NavBar, nav_bar::SettingsLink};
use crate::{
    platform::page,
    routes::Route,
    state::{State, effect, state, t},
};

/// The frame of every page but the play screen: the navigation, a title, and the way back.
/// The four places have the way to the settings instead.
#[component]
pub fn Page(
    title: Phrase,
    #[prop(optional)] class: &'static str,
    /// Where Back leads when this page was opened directly, if not to the game.
    #[prop(optional)]
    parent: Option<Route>,
    children: Children,
) -> impl IntoView {
    let State { navigation, play, .. } = state();
    let (name, title) = (title, t(title));
    effect(move || page::set_title(title()));
    // A screen reader starts on the new page, not where the old one was.
    effect(|| _ = page::focus("h1"));
    let back = move || navigation.go_back(&parent.map_or_else(|| play.address(), Route::path));
    let is_place = Route::PLACES.iter().any(|place| place.title() == name);
    // A page with a board has no room for the places on a phone.
    let to_the_game = || {
        view! {
            <Link to=Route::Play class="icon-button to-the-game" label=pages::TO_THE_GAME>
                <Icon icon=LuX />
            </Link>
        }
    };
    view! {
        <NavBar gives_way=class.starts_with("study") />
        <main class=format!("page {class}")>
            <header>
                {(!is_place).then(|| view! { <IconButton icon=LuArrowLeft label=pages::BACK on_press=back /> })}
                <h1 tabindex="-1">{title}</h1>
                {is_place.then(SettingsLink)}
                {parent.is_some().then(to_the_game)}
            </header>
            {children()}
        </main>
    }
}
