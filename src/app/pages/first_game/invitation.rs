use icondata_lu::{LuChevronRight, LuSparkles};
use leptos::prelude::*;
use nonet::i18n::dialogs::{NEWCOMER, NEWCOMER_OFFER};

use crate::{
    components::{Icon, Link},
    routes::Route,
    state::t,
};

/// The link by which the first game is found again.
#[component]
pub fn Invitation() -> impl IntoView {
    view! {
        <Link to=Route::FirstGame class="row first-game-link">
            <Icon icon=LuSparkles />
            <span><b>{t(NEWCOMER)}</b>" "<small>{t(NEWCOMER_OFFER)}</small></span>
            <Icon icon=LuChevronRight />
        </Link>
    }
}
