//! The way to the main pages.

use icondata_core::Icon as IconData;
use icondata_lu::{LuCalendar, LuChartColumn, LuGraduationCap, LuScanLine, LuSettings};
use leptos::prelude::*;
use nonet::i18n::{common::NONET, dialogs::PAGES, pages};

use super::{Icon, Link};
use crate::{routes::Route, state::t};

/// The pages that are always one tap away.
pub const MAIN_PAGES: [(Route, IconData); 4] = [
    (Route::Daily, LuCalendar),
    (Route::Techniques, LuGraduationCap),
    (Route::Statistics, LuChartColumn),
    (Route::Open, LuScanLine),
];

/// The bar along the top of a tablet or a desktop. The style sheet hides it on a phone.
#[component]
pub fn NavBar(
    /// What stands before the name.
    #[prop(optional)]
    first: Option<AnyView>,
    /// What stands before Settings.
    #[prop(optional)]
    last: Option<AnyView>,
) -> impl IntoView {
    view! {
        <nav class="nav-bar" aria-label=t(PAGES)>
            {first}
            <p class="brand"><Mark /> {t(NONET)}</p>
            <Link to=Route::Play>{t(pages::PLAY)}</Link>
            {page_links(&MAIN_PAGES, "")}
            <span class="gap"></span>
            {last}
            <SettingsLink />
        </nav>
    }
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

/// A link to each page, with its icon and its title.
pub fn page_links(pages: &[(Route, IconData)], class: &'static str) -> AnyView {
    let link = |&(route, icon): &(Route, IconData)| {
        view! { <Link to=route class><Icon icon /><span>{t(route.title())}</span></Link> }
    };
    pages.iter().map(link).collect_view().into_any()
}
