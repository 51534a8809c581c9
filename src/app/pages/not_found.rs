use leptos::prelude::*;
use nonet::i18n::pages;

use crate::{
    components::{Link, Page},
    routes::Route,
    state::t,
};

/// For a host that answers every address with the app.
#[component]
pub fn NotFoundPage() -> impl IntoView {
    view! {
        <Page title=pages::NOT_FOUND>
            <Link to=Route::Play class="button primary">{t(pages::TO_THE_GAME)}</Link>
        </Page>
    }
}
