use icondata_core::Icon as IconData;
use leptos::prelude::*;
use nonet::i18n::Phrase;

use super::{Icon, Link};
use crate::{routes::Route, state::t};

/// What a page shows when it has nothing else.
#[component]
pub fn Message(
    icon: IconData,
    title: Phrase,
    help: Signal<String>,
    /// The way on, and its name.
    #[prop(optional)]
    way: Option<(Route, Phrase)>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <section class="card message">
            <Icon icon />
            <h2>{t(title)}</h2>
            <p class="quiet">{help}</p>
            {way.map(|(to, name)| view! { <Link to class="button primary">{t(name)}</Link> })}
            {children.map(|children| children())}
        </section>
    }
}
