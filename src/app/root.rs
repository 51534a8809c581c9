use leptos::prelude::*;
use nonet::controller::EarlyPlay;

use crate::{
    components::{Notices, optional, remount},
    pages::{
        self, PlayPage,
        lazy::{self, LazyParts, Part},
    },
    routes::Route,
    state::{Event, Saves, State, state},
};

/// The current page, and what is shown or said over any page.
pub fn app(saves: &'static Saves, early: Option<EarlyPlay>) -> impl IntoView {
    State::provide(saves);
    LazyParts::provide();
    let State { shell, navigation, announcer, .. } = state();
    if let Some(early) = early {
        shell.send(Event::EarlyPlay(early));
    }
    let page = move || match navigation.route() {
        Some(Route::Play) => PlayPage().into_any(),
        Some(route) => lazy::view(Part::Page(route)),
        None => pages::NotFoundPage().into_any(),
    };
    view! {
        {remount(page)}
        // An open dialog shows them itself, as nothing behind it can be reached.
        {optional(move || (!navigation.is_covered()).then(Notices))}
        <div class="unseen" role="status" aria-live="polite">
            {remount(move || announcer.text().into_any())}
        </div>
    }
}
