use leptos::prelude::*;
use leptos_router::components::Router;
use nonet::routes::Route;

use crate::{
    components::{Notices, fresh},
    pages::{
        self, PlayPage,
        later::{self, Later, Part},
    },
    platform::page,
    state::{Launch, State, state},
};

/// The whole app.
#[component]
pub fn Root() -> impl IntoView {
    view! {
        <Router base=page::root_path().trim_end_matches('/').to_owned()>
            <Screen />
        </Router>
    }
}

/// The current page, and what is shown or said over any page.
#[component]
fn Screen() -> impl IntoView {
    State::provide();
    Later::provide();
    let State { navigation, announcer, launcher, .. } = state();
    let page = move || match navigation.route() {
        Some(Route::Play) => PlayPage().into_any(),
        Some(route) => later::view(Part::Page(route)),
        None => pages::NotFoundPage().into_any(),
    };
    let make_room = || match launcher.launch() {
        Launch::NoRoom(_) => later::view(Part::MakeRoom),
        _ => ().into_any(),
    };
    view! {
        {fresh(page)}
        {fresh(make_room)}
        // An open dialog shows them itself, as nothing behind it can be reached.
        {move || (!navigation.is_covered()).then(Notices)}
        <div class="unseen" role="status" aria-live="polite">
            {fresh(move || announcer.text().into_any())}
        </div>
    }
}
