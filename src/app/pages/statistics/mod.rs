//! The statistics of one level at a time.

mod chart;
mod recent;

use icondata_lu::LuStar;
use leptos::prelude::*;
use nonet::{
    Level,
    game::Statistics,
    i18n::{dialogs, pages, play::level as level_name, results, statistics as text},
    routes::Route,
};

use self::{chart::Chart, recent::Recent};
use crate::{
    components::{Choice, Choices, Confirm, Figures, Icon, Page, fresh},
    platform::page,
    state::{State, state, t},
};

#[component]
pub fn StatisticsPage() -> impl IntoView {
    let State { records, preferences, .. } = state();
    let statistics = Memo::new(|_| records.get::<Statistics>());
    let level = RwSignal::new(untrack(|| preferences.get().level));
    let of_level = move || {
        let (statistics, level) = (statistics.get(), level.get());
        let figures = statistics.level(level);
        let games: Vec<_> =
            statistics.recent().iter().copied().filter(|game| game.level == level).collect();
        view! {
            <div class="card totals">
                <dl class="best-time">
                    <dt class="eyebrow">{t(results::BEST_TIME)}</dt>
                    <dd>
                        {results::best_time(&figures)}
                        {figures.best_time.map(|_| view! { <Icon icon=LuStar /> })}
                    </dd>
                </dl>
                <Figures figures />
            </div>
            <Chart games=games.clone() />
            <Recent games />
        }
        .into_any()
    };
    let has_games = Memo::new(move |_| !statistics.read().recent().is_empty());
    view! {
        <Page title=pages::title(Route::Statistics) class="statistics">
            <Choices
                legend=dialogs::DIFFICULTY
                choices=Level::ALL.map(|it| Choice { name: level_name(Some(it)), summary: None }).into()
                chosen=Signal::derive(move || level.get() as usize)
                on_choose=move |index: usize| level.set(Level::ALL[index])
            />
            {fresh(of_level)}
            {move || has_games.get().then(Reset)}
        </Page>
    }
}

/// The button that resets every level, and the question that it asks first.
#[component]
fn Reset() -> impl IntoView {
    let State { records, announcer, .. } = state();
    let is_asking = RwSignal::new(false);
    let question = move || {
        let reset = move || {
            is_asking.set(false);
            records.update(Statistics::reset);
            announcer.say_phrase(text::WAS_RESET);
            // The button that had the focus goes with the last game.
            request_animation_frame(|| _ = page::focus("h1"));
        };
        view! {
            <Confirm title=text::RESET_TITLE action=text::RESET on_confirm=reset on_cancel=move || is_asking.set(false)>
                <p>{t(text::RESET_WARNING)}</p>
            </Confirm>
        }
    };
    view! {
        <button class="button danger reset" on:click=move |_| is_asking.set(true)>
            {t(text::RESET_ASK)}
        </button>
        {move || is_asking.get().then(question)}
    }
}
