use icondata_lu::{LuCheck, LuCopy};
use leptos::{prelude::*, task::spawn_local};
use nonet::{Code, i18n::results as text};

use super::Icon;
use crate::{platform::device, state::t};

/// A puzzle's code, with a button that copies it.
#[component]
pub fn CodeLine(code: Code) -> impl IntoView {
    let is_copied = RwSignal::new(None);
    let copy = move |_| {
        spawn_local(
            async move { _ = is_copied.try_set(Some(device::copy(&code.to_string()).await)) },
        );
    };
    let icon = move || view! { <Icon icon=if is_copied.get() == Some(true) { LuCheck } else { LuCopy } /> };
    let outcome = move || {
        Some(match is_copied.get()? {
            true => view! { <p class="unseen">{t(text::COPIED)}</p> },
            false => view! { <p class="warning">{t(text::NOT_COPIED)}</p> },
        })
    };
    view! {
        <div class="code-line" role="group" aria-label=t(text::CODE)>
            <code>{code.to_string()}</code>
            <button class="icon-button" aria-label=t(text::COPY_CODE) on:click=copy>{icon}</button>
            <div aria-live="polite">{outcome}</div>
        </div>
    }
}
