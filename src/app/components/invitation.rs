use icondata_lu::{LuChevronRight, LuSparkles};
use leptos::prelude::*;
use nonet::i18n::dialogs::{NEWCOMER, NEWCOMER_OFFER};

use super::{Icon, Link};
use crate::{routes::Route, state::t};

/// The link to the first game.
#[component]
pub fn Invitation(#[prop(default = "row first-game-link")] class: &'static str) -> impl IntoView {
    view! {
        <Link to=Route::FirstGame class>
            <Icon icon=LuSparkles />
            <span><b>{t(NEWCOMER)}</b>" "<small>{t(NEWCOMER_OFFER)}</small></span>
            <Icon icon=LuChevronRight />
        </Link>
    }
}
