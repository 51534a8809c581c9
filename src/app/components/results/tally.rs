use leptos::prelude::*;
use nonet::{
    game::{DailyProgress, LevelStatistics, Origin, Start, Statistics},
    i18n::{daily, dates, results as text},
};

use crate::{
    platform::device,
    state::{fixed, state},
};

/// What the games of this one's kind and level add up to, in two lines. Side games have none.
#[component]
pub(super) fn Tally(start: Start) -> impl IntoView {
    let (records, level) = (state().records, start.level?);
    let lines = match start.origin {
        Origin::Opened => return None,
        Origin::Generated => {
            let figures = records.get::<Statistics>().level(level);
            let LevelStatistics { wins, losses, streak, best_streak, .. } = figures;
            [text::games(wins, losses, figures.win_rate()?), text::in_a_row(streak, best_streak)]
        }
        Origin::Daily(date) => {
            let progress = records.get::<DailyProgress>();
            let day = match progress.is_replay(&start) {
                true => daily::replay_result(dates::date(date)),
                false => daily::result(dates::date(date), progress.streak(device::now())),
            };
            [day, text::dailies(progress.solved_count(level), progress.best_streak())]
        }
    };
    let line = |line| view! { <p>{fixed(line)}</p> };
    Some(view! { <div class="tally">{Vec::from(lines.map(line))}</div> })
}
