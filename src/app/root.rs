use leptos::prelude::*;
use leptos_router::components::Router;

use crate::{
    components::{Notices, remount},
    pages::{
        self, PlayPage,
        lazy::{self, LazyParts, Part},
    },
    platform::page,
    routes::Route,
    state::{Saves, State, state},
};

/// The whole app.
pub fn app(saves: &'static Saves) -> impl IntoView {
    view! {
        <Router base=page::root_path().trim_end_matches('/').to_owned()>
            <Screen saves />
        </Router>
    }
}

/// The current page, and what is shown or said over any page.
#[component]
fn Screen(saves: &'static Saves) -> impl IntoView {
    State::provide(saves);
    LazyParts::provide();
    let State { navigation, announcer, .. } = state();
    let page = move || match navigation.route() {
        Some(Route::Play) => PlayPage().into_any(),
        Some(route) => lazy::view(Part::Page(route)),
        None => pages::NotFoundPage().into_any(),
    };
    view! {
        {remount(page)}
        // An open dialog shows them itself, as nothing behind it can be reached.
        {move || (!navigation.is_covered()).then(Notices)}
        <div class="unseen" role="status" aria-live="polite">
            {remount(move || announcer.text().into_any())}
        </div>
    }
}
