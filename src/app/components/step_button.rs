use icondata_core::Icon as IconData;
use leptos::prelude::*;
use nonet::i18n::Phrase;

use super::{Icon, flag};
use crate::state::t;

/// Goes to `target` in a sequence. At the end it keeps the focus, which `disabled` would drop.
#[component]
pub fn StepButton<T: Copy + Send + Sync + 'static>(
    icon: IconData,
    label: Phrase,
    target: Signal<Option<T>>,
    go: Callback<T>,
) -> impl IntoView {
    let step = move |_| {
        if let Some(place) = target.get() {
            go.run(place);
        }
    };
    view! {
        <button
            class="icon-button step-button"
            aria-label=t(label)
            aria-disabled=move || flag(target.get().is_none())
            on:click=step
        >
            <Icon icon />
        </button>
    }
}
