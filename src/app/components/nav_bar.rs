//! The way to the four places, which stands still from one screen to the next.

use icondata_lu::{LuCalendar, LuChartColumn, LuGraduationCap, LuGrid3x3, LuSettings};
use leptos::prelude::*;
use nonet::i18n::{common::NONET, dialogs::PAGES, pages};

use super::{Icon, Link};
use crate::{
    routes::Route,
    state::{state, t},
};

/// The bar along the top of a tablet or a desktop. A phone has only its places, along the bottom.
#[component]
pub fn NavBar(
    /// What stands in place of Nonet's mark.
    #[prop(optional)]
    first: Option<AnyView>,
    /// What stands before Settings.
    #[prop(optional)]
    last: Option<AnyView>,
    /// Whether a phone leaves it out, to make room for a board.
    #[prop(optional)]
    gives_way: bool,
) -> impl IntoView {
    view! {
        <nav class="nav-bar" aria-label=t(PAGES) data-gives-way=gives_way>
            {first.unwrap_or_else(|| Mark().into_any())}
            <p class="brand">{t(NONET)}</p>
            <Places />
            {last}
            <SettingsLink />
        </nav>
    }
}

/// Play, Daily, Learn and Progress.
#[component]
pub fn Places() -> impl IntoView {
    let here = untrack(|| state().navigation.route());
    let icons = [LuGrid3x3, LuCalendar, LuGraduationCap, LuChartColumn];
    let place = |(to, icon): (Route, _)| {
        let name = if to == Route::Play { pages::PLAY } else { to.title() };
        let content = move || view! { <Icon icon /><span>{t(name)}</span> };
        if here == Some(to) {
            return view! { <a aria-current="page">{content()}</a> }.into_any();
        }
        let is_current = here.and_then(Route::place) == Some(to);
        view! { <Link to is_current>{content()}</Link> }.into_any()
    };
    let places = Route::PLACES.into_iter().zip(icons).map(place).collect_view();
    view! { <div class="places">{places}</div> }
}

/// Nonet's mark.
#[component]
pub fn Mark() -> impl IntoView {
    view! { <img class="mark" src="icons/favicon.svg" alt="" /> }
}

#[component]
pub fn SettingsLink() -> impl IntoView {
    view! {
        <Link to=Route::Settings class="icon-button" label=Route::Settings.title()>
            <Icon icon=LuSettings />
        </Link>
    }
}
