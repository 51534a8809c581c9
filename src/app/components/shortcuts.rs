use leptos::prelude::*;
use nonet::i18n::{Phrase, expert, shortcuts as text};

use super::Modal;
use crate::state::{state, t};

/// The keys, and what they do.
type Shortcut = [Phrase; 2];

const BASIC: [Shortcut; 17] = [
    text::MOVE,
    text::EXTEND,
    text::NEXT_EMPTY,
    text::DIGIT,
    text::NOTE,
    text::ERASE,
    text::NOTE_MODE,
    text::ALL_NOTES,
    text::PALETTE,
    text::UNDO,
    text::REDO,
    text::HINT,
    text::CONFIRM,
    text::CANCEL,
    text::READ_OUT,
    text::MENU,
    text::HELP,
];

const EXPERT: [Shortcut; 11] = [
    text::NEXT_MODE,
    text::MODE,
    text::CENTRE_MARK,
    text::CORNER_MARK,
    text::COLOUR,
    text::COLOUR_TARGET,
    text::LINK,
    text::LINK_KIND,
    text::CHECK_CHAIN,
    text::PAIRS,
    text::BOOKMARK,
];

/// The dialog that F1 opens.
#[component]
pub fn Shortcuts() -> impl IntoView {
    let navigation = state().navigation;
    view! {
        <Modal title=text::TITLE class="wide" on_close=Some(Callback::new(|()| navigation.close()))>
            <ShortcutList />
        </Modal>
    }
}

/// Every key, and what it does.
#[component]
pub fn ShortcutList() -> impl IntoView {
    let row = |[keys, action]: Shortcut| {
        let keys = t(keys);
        let keys =
            move || keys().split(" | ").map(|key| view! { <kbd>{key}</kbd> " " }).collect_view();
        view! { <div><dt>{t(action)}</dt><dd>{keys}</dd></div> }
    };
    let preferences = state().preferences;
    let list = move |rows: &[Shortcut]| {
        view! { <dl class="shortcuts">{rows.iter().copied().map(row).collect_view()}</dl> }
    };
    if !untrack(|| preferences.get().expert_tools) {
        return list(&BASIC).into_any();
    }
    // The expert tools have their own keys for colours.
    let others: Vec<_> = BASIC.into_iter().filter(|row| *row != text::PALETTE).collect();
    view! {
        <div class="shortcut-lists">
            <div><h3 class="eyebrow">{t(expert::TOOLS)}</h3>{list(&EXPERT)}</div>
            <div><h3 class="eyebrow">{t(text::OTHERS)}</h3>{list(&others)}</div>
        </div>
    }
    .into_any()
}
