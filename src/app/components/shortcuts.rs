use leptos::prelude::*;
use nonet::i18n::shortcuts;

use super::Sheet;
use crate::state::{state, t};

/// The dialog that F1 opens.
#[component]
pub fn Shortcuts() -> impl IntoView {
    let navigation = state().navigation;
    view! {
        <Sheet title=shortcuts::TITLE class="wide" on_close=Some(Callback::new(|()| navigation.close()))>
            <ShortcutList />
        </Sheet>
    }
}

/// Every key, and what it does.
#[component]
pub fn ShortcutList() -> impl IntoView {
    let row = |(keys, action): (&'static str, _)| {
        let keys = keys.split(", ").map(|key| view! { <kbd>{key}</kbd> " " }).collect_view();
        view! { <div><dt>{t(action)}</dt><dd>{keys}</dd></div> }
    };
    view! { <dl class="shortcuts">{shortcuts::ALL.into_iter().map(row).collect_view()}</dl> }
}
