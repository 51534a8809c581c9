use icondata_lu::{LuTriangleAlert, LuX};
use leptos::prelude::*;
use nonet::{game::save::Unreadable, i18n::notices};

use super::{Icon, IconButton, Link, dynamic};
use crate::{
    routes::Route,
    state::{Event, Notice, State, fixed, state, t},
};

/// What has gone wrong, until the player dismisses it.
#[component]
pub fn Notices() -> impl IntoView {
    let State { shell, records, .. } = state();
    let export = || view! { <Link to=Route::Backup class="button">{t(notices::EXPORT)}</Link> };
    let notice = move |notice| {
        let text = match notice {
            Notice::NotSaving => notices::NOT_SAVING,
            Notice::NotRead => notices::NOT_READ,
            Notice::NotMigrated => notices::NOT_MIGRATED,
            Notice::Unreadable(Unreadable::Damaged) => notices::DAMAGED,
            Notice::Unreadable(Unreadable::Newer) => notices::NEWER,
            Notice::GameGone => notices::GAME_GONE,
            Notice::NoLanguage => notices::NO_LANGUAGE,
        };
        view! {
            <Alert message=fixed(text)>
                {(notice == Notice::NotSaving).then(export)}
                <IconButton icon=LuX label=notices::DISMISS on_press=move || shell.send(Event::Dismiss(notice)) />
            </Alert>
        }
    };
    view! { <div class="notices">{dynamic(move || records.notices().into_iter().map(notice).collect_view())}</div> }
}

/// What went wrong. Its children are what can be done about it.
#[component]
pub fn Alert(
    message: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="notice" role="alert">
            <Icon icon=LuTriangleAlert />
            <p>{message}</p>
            {children.map(|children| children())}
        </div>
    }
}
