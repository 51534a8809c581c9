use icondata_core::Icon as IconData;
use icondata_lu::{LuBookmark, LuListChecks, LuListTree};
use leptos::prelude::*;
use nonet::{
    game::Action,
    i18n::{Phrase, expert as text, menu::CHECK_COST},
};

use crate::{
    components::Icon,
    routes::Route,
    state::{HelpEvent, State, Subject, state, t},
};

/// The tools that a wide screen has room for under the pad.
#[component]
pub(super) fn ExpertBar() -> impl IntoView {
    let State { shell, navigation, input, .. } = state();
    let tool = |icon: IconData, label: Phrase, cost: Option<Phrase>, press: Box<dyn Fn()>| {
        view! {
            <button class="button" on:click=move |_| press()>
                <Icon icon />
                <span>{t(label)}" "{cost.map(|cost| view! { <small>{t(cost)}</small> })}</span>
            </button>
        }
    };
    let check = || shell.send_help(HelpEvent::Check(Subject::Chain));
    let list = || navigation.go(&Route::Steps.path());
    view! {
        // The focus stays on the board, where the keyboard goes on from.
        <div class="expert-bar" on:mousedown=|event| event.prevent_default()>
            {tool(LuBookmark, text::SET_BOOKMARK, None, Box::new(|| input.act(Action::SetBookmark)))}
            {tool(LuListChecks, text::CHECK_CHAIN, None, Box::new(check))}
            {tool(LuListTree, Route::Steps.title(), Some(CHECK_COST), Box::new(list))}
        </div>
    }
}
