use leptos::prelude::*;
use nonet::i18n::{Phrase, expert, shortcuts};

use super::Modal;
use crate::state::{state, t};

/// The dialog that F1 opens.
#[component]
pub fn Shortcuts() -> impl IntoView {
    let navigation = state().navigation;
    view! {
        <Modal title=shortcuts::TITLE class="wide" on_close=Some(Callback::new(|()| navigation.close()))>
            <ShortcutList />
        </Modal>
    }
}

/// Every key, and what it does.
#[component]
pub fn ShortcutList() -> impl IntoView {
    let row = |(keys, action): (Phrase, Phrase)| {
        let keys = t(keys);
        let keys =
            move || keys().split(", ").map(|key| view! { <kbd>{key}</kbd> " " }).collect_view();
        view! { <div><dt>{t(action)}</dt><dd>{keys}</dd></div> }
    };
    let preferences = state().preferences;
    let list = move |rows: &[(Phrase, Phrase)]| {
        view! { <dl class="shortcuts">{rows.iter().copied().map(row).collect_view()}</dl> }
    };
    if !untrack(|| preferences.get().expert_tools) {
        return list(&shortcuts::ALL).into_any();
    }
    let others: Vec<_> =
        shortcuts::ALL.into_iter().filter(|row| *row != shortcuts::PALETTE).collect();
    view! {
        <div class="shortcut-lists">
            <div><h3 class="eyebrow">{t(expert::TOOLS)}</h3>{list(&shortcuts::EXPERT)}</div>
            <div><h3 class="eyebrow">{t(shortcuts::OTHERS)}</h3>{list(&others)}</div>
        </div>
    }
    .into_any()
}
