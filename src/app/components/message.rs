use icondata_core::Icon as IconData;
use leptos::prelude::*;
use nonet::i18n::Phrase;

use super::Icon;
use crate::state::t;

/// What a page shows when it has nothing else. Its children are the ways on.
#[component]
pub fn Message(
    icon: IconData,
    title: Phrase,
    help: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <section class="card message">
            <Icon icon />
            <h2>{t(title)}</h2>
            <p class="quiet">{help}</p>
            {children.map(|children| children())}
        </section>
    }
}
