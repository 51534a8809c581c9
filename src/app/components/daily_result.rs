use icondata_lu::LuFlame;
use leptos::prelude::*;
use nonet::{
    game::{DailyProgress, Origin, Start},
    i18n::{daily as text, statistics},
};

use super::{Icon, figure_row};
use crate::{
    platform::device,
    state::{say, state},
};

/// A daily puzzle's date, the streak, and the figures of the daily puzzles at its level. Any other
/// game shows nothing.
#[component]
pub fn DailyResult(start: Start) -> impl IntoView {
    let records = state().records;
    let (Origin::Daily(date), Some(level)) = (start.origin, start.level) else {
        return ().into_any();
    };
    let progress = records.get::<DailyProgress>();
    let (streak, is_replay) = (progress.streak(device::now()), progress.is_replay(&start));
    let figures = vec![
        (statistics::SOLVED, progress.solved_count(level).to_string()),
        (statistics::BEST_TIME, statistics::time(progress.best_time(level))),
        (statistics::AVERAGE, statistics::time(progress.average_time(level, None))),
        (statistics::BEST_STREAK, progress.best_streak().to_string()),
    ];
    view! {
    <div class="daily-result">
        <p>
            <Icon icon=LuFlame />
            {say(move |language| text::result(language, date, streak, is_replay))}
        </p>
        {figure_row(figures)}
    </div>
    }
    .into_any()
}
