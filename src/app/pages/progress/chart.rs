use icondata_lu::LuStar;
use leptos::prelude::*;
use nonet::{
    game::{Ending, Time},
    i18n::{dates, statistics as text},
};

use super::tally::Entry;
use crate::{
    components::Icon,
    state::{fixed, t},
};

/// The gaps between the chart's lines, in seconds, and how many there are at most.
const STEPS: [u32; 8] = [15, 30, 60, 120, 300, 600, 1200, 1800];
const MOST_STEPS: u32 = 4;

/// A bar for each win among `games`, the oldest first. With no win there is no chart.
#[component]
pub fn Chart(mut games: Vec<Entry>, average: Option<Time>) -> impl IntoView {
    games.retain(|game| game.ending.is_win());
    let times: Vec<_> = games.iter().map(|game| game.time).collect();
    let average = average.map(Time::seconds);
    let longest = times.iter().max()?.seconds().max(average.unwrap_or(1)).max(1);
    let mut span = vec![games.first()?.date, games.last()?.date];
    span.dedup();
    let step = (STEPS.into_iter().find(|step| step * MOST_STEPS >= longest))
        .unwrap_or(longest.div_ceil(MOST_STEPS).next_multiple_of(3600));
    let top = longest.next_multiple_of(step);
    let height = move |seconds: u32| format!("{}%", seconds * 100 / top);
    let clock = |seconds: u32| Time::from_millis(seconds.saturating_mul(1000)).to_string();

    let line = |index: u32| view! { <span>{clock(index * step)}</span> };
    let bar = |game: &Entry| {
        let star = (game.ending == Ending::Record).then(|| view! { <Icon icon=LuStar /> });
        let class = if game.is_unaided { "bar" } else { "bar hinted" };
        let (time, height) = (game.time.to_string(), height(game.time.seconds()));
        view! { <span class=class style:height=height title=time>{star}</span> }
    };
    let day = |date| view! { <span>{fixed(dates::day(date))}</span> };
    let record_key = || view! { <span><Icon icon=LuStar /> {t(text::RECORD)}</span> };
    let hint_key = || view! { <span><i class="bar hinted"></i> {t(text::NOT_AVERAGED)}</span> };
    let has_record = games.iter().any(|game| game.ending == Ending::Record);
    let has_hints = games.iter().any(|game| !game.is_unaided);
    Some(view! {
        <section class="chart">
            <h2>{t(text::TIMES)}</h2>
            <div class="card times">
                <div class="axes" role="img" aria-label=fixed(text::chart(times.iter().map(Time::to_string)))>
                    <b class="time-axis">{t(text::TIME_AXIS)}</b>
                    <div class="scale">{(0..=top / step).map(line).collect_view()}</div>
                    <div class="bars" style=("--steps", (top / step).to_string())>
                        {games.iter().map(bar).collect_view()}
                        {average.map(|it| view! { <i class="average" style:bottom=height(it)></i> })}
                    </div>
                    <div class="dates">{span.into_iter().map(day).collect_view()}</div>
                    <b class="wins-axis">{t(text::WINS_AXIS)}</b>
                </div>
                <p class="chart-legend">
                    {average.map(|it| view! { <span><i class="average"></i> {fixed(text::average_line(clock(it)))}</span> })}
                    {has_record.then(record_key)}
                    {has_hints.then(hint_key)}
                </p>
            </div>
        </section>
    })
}
