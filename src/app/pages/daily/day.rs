use icondata_lu::{LuCheck, LuPlay, LuRotateCcw};
use leptos::prelude::*;
use nonet::{
    Puzzle,
    game::{Category, Date, Forecast, daily::CATEGORIES},
    i18n::{daily as text, dates, minutes::about, play},
    workers::Daily,
};

use super::{
    name_of,
    solved::SolvedDialog,
    status::{DailyStatuses, Status},
};
use crate::{
    components::{Icon, Thumbnail, dynamic, optional},
    platform::page,
    state::{Query, QueryStatus, forecast, memo, say, state, t},
};

/// The puzzles of a day. Choosing one that is solved shows its result.
#[component]
pub fn Day(
    date: Memo<Date>,
    today: Memo<Date>,
    statuses: Memo<DailyStatuses>,
    on_open: Callback<Daily>,
    #[prop(into)] on_today: Callback<()>,
) -> impl IntoView {
    let solved = RwSignal::new(None);
    let on_choose = Callback::new(move |daily @ Daily(date, category): Daily| {
        if statuses.read_untracked().status(date, category).is_solved() {
            solved.set(Some(daily));
        } else {
            on_open.run(daily);
        }
    });
    let forecast = forecast(None);
    let card = |category| view! { <PuzzleCard date category forecast statuses on_choose /> };
    let result = move |daily| {
        let close = move || solved.set(None);
        let replay = move || {
            close();
            on_open.run(daily);
        };
        view! { <SolvedDialog daily statuses on_replay=replay on_close=close /> }
    };
    let aside = move || {
        let back = move |_| {
            on_today.run(());
            page::focus("#day");
        };
        if today.get() == date.get() {
            view! { <p class="quiet">{t(text::TODAY)}</p> }.into_any()
        } else {
            view! { <button class="to-today" on:click=back>{t(text::TO_TODAY)}</button> }.into_any()
        }
    };
    view! {
        <section class="day" aria-labelledby="day">
            <header>
                <h2 id="day" tabindex="-1">{say(move || dates::date(date.get()))}</h2>
                {aside}
            </header>
            <div class="day-puzzles">{CATEGORIES.into_iter().map(card).collect_view()}</div>
            {optional(move || solved.get().map(result))}
        </section>
    }
}

#[component]
fn PuzzleCard(
    date: Memo<Date>,
    category: Category,
    forecast: Memo<Option<Forecast>>,
    statuses: Memo<DailyStatuses>,
    on_choose: Callback<Daily>,
) -> impl IntoView {
    let preferences = state().preferences;
    let status = memo(move || statuses.read().status(date.get(), category));
    // This also starts the worker while the player looks. Without an answer the picture is blank.
    let puzzle = Query::new(move || Some(Daily(date.get(), category))).following();
    let time = memo(move || forecast.read().as_ref()?.of(&puzzle.with(|it| *it)??, Some(category)));
    let is_waiting = move || {
        let is_asked = matches!(puzzle.status(), QueryStatus::Idle | QueryStatus::Waiting);
        status.get() == Status::NotBegun && (is_asked || forecast.read().is_none())
    };
    let words = say(move || match status.get() {
        Status::NotBegun => {
            time.get().map_or(text::NOT_BEGUN.into(), |it| about(it.rough_minutes()))
        }
        Status::Begun((filled, blanks), time, mode) => {
            let time = preferences.get().show_clock.then(|| time.to_string());
            let mode = play::mode(mode).get(preferences.language()).to_owned();
            text::progress(filled, blanks, time.into_iter().chain([mode]))
        }
        Status::Lost => text::LOST.into(),
        Status::Solved(Some(score)) => text::solved_with_time(score.time),
        Status::Solved(None) => text::SOLVED.into(),
    });
    let icon = move || match status.get() {
        Status::NotBegun | Status::Begun(..) => LuPlay,
        Status::Lost => LuRotateCcw,
        Status::Solved(_) => LuCheck,
    };
    let picture = move || {
        let givens = |puzzle: &Option<Puzzle>| puzzle.map(|it| it.givens().filled());
        let filled = statuses.read().filled(date.get(), category);
        let cells = puzzle.with(givens).flatten().map(|givens| (givens, filled - givens));
        let (givens, entries) = cells.unwrap_or_default();
        let rules =
            puzzle.with(|puzzle| puzzle.map(|it| *it.rules())).flatten().unwrap_or_default();
        view! { <Thumbnail rules givens entries /> }
    };
    view! {
        <button
            class="day-puzzle"
            class:solved=move || status.get().is_solved()
            aria-busy=move || is_waiting().then_some("true")
            on:click=move |_| on_choose.run(Daily(date.get_untracked(), category))
        >
            {picture}
            <span><b>{t(name_of(category))}</b> " " <small>{words}</small></span>
            {dynamic(move || view! { <Icon icon=icon() /> })}
        </button>
    }
}
