use icondata_lu::{LuChevronRight, LuFlame};
use leptos::prelude::*;
use nonet::{game::DailyProgress, i18n::today as text};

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
        let invitation = match streak.rescue {
            Some(rescue) => text::at_risk(rescue.days),
            None if streak.has_today && streak.days > 0 => text::solved(streak.days),
            None => text::unsolved(streak.days),
        };
        invitation.get(language)
    });
    view! {
        <Link to=Route::Daily class="offer warm">
            <Icon icon=LuFlame />
            <span><b>{t(text::TODAYS_PUZZLE)}</b> " " <small>{invitation}</small></span>
            <Icon icon=LuChevronRight />
        </Link>
    }
}
