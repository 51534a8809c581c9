use leptos::prelude::*;
use nonet::{
    i18n::{
        Phrase,
        how_to_play::{SECTIONS, Section},
        pages, shortcuts,
    },
    routes::Route,
};

use crate::{
    components::{Page, ShortcutList},
    state::t,
};

/// The rules, the controls and some advice.
#[component]
pub fn HowToPlayPage() -> impl IntoView {
    let point = |&(name, text): &(Phrase, Phrase)| view! { <div><dt>{t(name)}</dt><dd>{t(text)}</dd></div> };
    let section = move |Section { title, text, points }| {
        let list =
            || view! { <dl class="points card">{points.iter().map(point).collect_view()}</dl> };
        view! { <section><h2>{t(title)}</h2><p>{t(text)}</p>{(!points.is_empty()).then(list)}</section> }
    };
    view! {
        <Page title=pages::title(Route::HowToPlay) class="how-to-play">
            {SECTIONS.into_iter().map(section).collect_view()}
            <section>
                <h2>{t(shortcuts::TITLE)}</h2>
                <div class="card"><ShortcutList /></div>
            </section>
        </Page>
    }
}
