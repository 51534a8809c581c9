use icondata_lu::{LuTriangleAlert, LuX};
use leptos::prelude::*;
use nonet::{i18n::notices, save::Unreadable};

use super::{Icon, IconButton};
use crate::state::{Notice, state, t};

/// What has gone wrong with the saves, until the player dismisses it.
#[component]
pub fn Notices() -> impl IntoView {
    let records = state().records;
    let notice = move |notice| {
        let text = match notice {
            Notice::NotSaving => notices::NOT_SAVING,
            Notice::Unreadable(Unreadable::Damaged) => notices::DAMAGED,
            Notice::Unreadable(Unreadable::Newer) => notices::NEWER,
            Notice::GameGone => notices::GAME_GONE,
        };
        view! {
            <div class="notice" role="alert">
                <Icon icon=LuTriangleAlert />
                <p>{t(text)}</p>
                <IconButton icon=LuX label=notices::DISMISS on_press=move || records.dismiss(notice) />
            </div>
        }
    };
    view! { <div class="notices">{move || records.notices().into_iter().map(notice).collect_view()}</div> }
}

/// Why something that the player asked for was not done.
#[component]
pub fn Alert(message: Signal<String>) -> impl IntoView {
    view! { <div class="notice" role="alert"><Icon icon=LuTriangleAlert /><p>{message}</p></div> }
}
