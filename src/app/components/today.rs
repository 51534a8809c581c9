use icondata_lu::{LuChevronRight, LuFlame};
use leptos::prelude::*;
use nonet::{game::DailyProgress, i18n::daily as text};

use super::{Icon, Link};
use crate::{
    platform::device,
    routes::Route,
    state::{say, state, t},
};

/// The way from the start screen to today's puzzles, with the streak.
#[component]
pub fn TodayCard() -> impl IntoView {
    let records = state().records;
    let invitation = say(move |language| {
        let unfinished = records.read(|store| store.side_games());
        let streak = records.get::<DailyProgress>().standing(device::now(), &unfinished);
        text::invitation(language, streak)
    });
    view! {
        <Link to=Route::Daily class="offer warm">
            <Icon icon=LuFlame />
            <span><b>{t(text::TODAYS_PUZZLE)}</b> " " <small>{invitation}</small></span>
            <Icon icon=LuChevronRight />
        </Link>
    }
}
