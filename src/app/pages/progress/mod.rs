//! The player's progress: the statistics of all levels or of one, their games and their techniques.

mod chart;
mod level;
mod overview;
mod recent;
mod tally;
mod techniques;

use icondata_lu::LuHistory;
use leptos::prelude::*;
use nonet::{
    Level,
    game::{
        DailyProgress, Origin, Statistics,
        save::{Loading, Store},
    },
    i18n::{archive, statistics as text},
};

use self::{
    level::{LevelDetails, daily_figures, game_figures},
    overview::Overview,
    tally::Tally,
    techniques::Techniques,
};
use crate::{
    components::{
        Address, Choice, Choices, DangerButton, LevelFilter, Page, PageLink, StorageTrouble,
        addressed, optional, remount,
    },
    platform::{page, schedule},
    queries::ProgressQuery,
    routes::Route,
    state::{State, fixed, memo, state},
};

/// The page, at its top or `at_techniques`.
pub fn page(at_techniques: bool) -> AnyView {
    addressed(Route::Progress, move |asked, address| progress(asked, address, at_techniques))
}

fn progress(asked: ProgressQuery, address: Address, at_techniques: bool) -> AnyView {
    let State { records, play, .. } = state();
    let statistics = memo(|| records.get::<Statistics>());
    let dailies = memo(|| records.get::<DailyProgress>());
    let has_games = memo(move || *statistics.read() != Statistics::default());

    // It opens on the daily puzzles if one is on the board, or if they are all there is.
    let prefers_dailies = untrack(|| {
        let has_dailies = Level::ALL.into_iter().any(|it| dailies.read().solved_count(it) > 0);
        let is_in_play = play.started().is_some_and(|it| matches!(it.origin, Origin::Daily(_)));
        is_in_play || has_dailies && !has_games.get()
    });
    let is_daily = RwSignal::new(asked.is_daily.unwrap_or(prefers_dailies));
    let level = RwSignal::new(asked.level);
    address.keep(move || ProgressQuery { is_daily: Some(is_daily.get()), level: level.get() });

    let is_unread = memo(|| records.loading() == Loading::Failed);
    let tally = move |level| match is_daily.get() {
        true => Tally::of_dailies(&dailies.read(), level),
        false => Tally::of_games(&statistics.read(), level),
    };
    let on_open = Callback::new(move |chosen| {
        level.set(Some(chosen));
        // The button that had the focus goes with the overview.
        schedule::next_frame(|| _ = page::focus(".levels :checked"));
    });
    let figures = move || {
        let tallies = Level::ALL.map(tally);
        // Zeros would say that there are no games, when they only could not be read.
        if is_unread.get() && tallies.iter().all(|it| it.games.is_empty()) {
            return ().into_any();
        }
        let Some(level) = level.get() else {
            return view! { <Overview tallies on_open /> }.into_any();
        };
        let figures = match is_daily.get() {
            true => daily_figures(&dailies.read(), level),
            false => game_figures(statistics.read().level(level)),
        };
        view! { <LevelDetails tally=tally(level) figures is_daily=is_daily.get() /> }.into_any()
    };
    let is_overview = memo(move || level.get().is_none());
    let levels = move || {
        view! { <div class="levels"><LevelFilter level on_choose=move |it| level.set(it) /></div> }
    };
    // Once the levels can be chosen they stay, so that "All" does not vanish under the focus.
    let has_levels = Memo::new(move |had| had == Some(&true) || !is_overview.get());
    let games = || view! { <PageLink to=Route::Games icon=LuHistory detail=fixed(archive::ABOUT) class="row card" /> };
    let techniques = move || view! { <Techniques is_wanted=at_techniques /> };
    view! {
        <Page title=Route::Progress.title() class="statistics wide">
            {optional(move || is_overview.get().then(games))}
            <div class="filters">
                <Choices
                    legend=text::KIND
                    choices=[text::REGULAR, text::DAILY].map(Choice::named).into()
                    chosen=Signal::derive(move || usize::from(is_daily.get()))
                    on_choose=move |index: usize| is_daily.set(index == 1)
                />
                {optional(move || has_levels.get().then(levels))}
            </div>
            <StorageTrouble />
            {remount(figures)}
            {optional(move || is_overview.get().then(techniques))}
            {optional(move || (has_games.get() && !is_daily.get()).then(Reset))}
        </Page>
    }
    .into_any()
}

/// The button that resets every level.
#[component]
fn Reset() -> impl IntoView {
    let State { records, announcer, .. } = state();
    let reset = || {
        records.write(Store::reset_statistics);
        announcer.say(text::WAS_RESET);
        // The button that had the focus goes with the last game.
        schedule::next_frame(|| _ = page::focus("h1"));
    };
    view! {
        <DangerButton label=text::RESET_ASK title=text::RESET_TITLE warning=text::RESET_WARNING action=text::RESET on_confirm=reset />
    }
}
