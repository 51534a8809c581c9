use icondata_lu::LuFlame;
use leptos::prelude::*;
use nonet::{
    game::{DailyProgress, Origin, Start},
    i18n::{daily as text, dates, statistics},
};

use super::{Icon, figure, figure_row, time_or_dash};
use crate::{
    platform::device,
    state::{fixed, state},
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
    let line = match progress.is_replay(&start) {
        true => text::replay_result(dates::date(date)),
        false => text::result(dates::date(date), progress.streak(device::now())),
    };
    let figures = vec![
        figure(statistics::SOLVED, progress.solved_count(level).to_string()),
        figure(statistics::BEST_TIME, time_or_dash(progress.best_time(level))),
        figure(statistics::AVERAGE, time_or_dash(progress.average_time(level, None))),
        figure(statistics::BEST_STREAK, progress.best_streak().to_string()),
    ];
    view! {
    <div class="daily-result">
        <p>
            <Icon icon=LuFlame />
            {fixed(line)}
        </p>
        {figure_row(figures)}
    </div>
    }
    .into_any()
}
