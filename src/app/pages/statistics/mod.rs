//! The statistics of one level at a time, for generated games or for daily puzzles.

mod chart;
mod recent;
mod tally;

use icondata_lu::{LuChartColumn, LuHistory, LuStar};
use leptos::prelude::*;
use nonet::{
    Level,
    game::{
        DailyProgress, Origin, Statistics,
        save::{Loading, Store},
    },
    i18n::{archive, dialogs, play::level as level_name, statistics as text},
};

use self::{chart::Chart, recent::Recent, tally::Tally};
use crate::{
    components::{
        Address, Choice, Choices, DangerButton, Figures, Icon, Link, Page, PageLink,
        StorageTrouble, addressed, figure, figure_row, optional, remount, time_or_dash,
    },
    platform::{device, page, schedule},
    queries::StatisticsQuery,
    routes::Route,
    state::{State, fixed, memo, state, t},
};

#[component]
pub fn StatisticsPage() -> impl IntoView {
    addressed(Route::Statistics, statistics)
}

fn statistics(asked: StatisticsQuery, address: Address) -> AnyView {
    let State { records, preferences, play, .. } = state();
    let statistics = memo(|| records.get::<Statistics>());
    let dailies = memo(|| records.get::<DailyProgress>());
    let has_games = memo(move || *statistics.read() != Statistics::default());

    // It opens on the daily puzzle that is on the board or, if they are all there is, on dailies.
    let daily_level = untrack(|| {
        let in_play = play.started().filter(|start| matches!(start.origin, Origin::Daily(_)));
        let is_solved = |&level: &Level| !has_games.get() && dailies.read().solved_count(level) > 0;
        in_play.and_then(|start| start.level).or_else(|| Level::ALL.into_iter().find(is_solved))
    });
    let is_daily = RwSignal::new(asked.is_daily.unwrap_or(daily_level.is_some()));
    let level = RwSignal::new(asked.level.or(daily_level).unwrap_or(preferences.get().level));
    address
        .keep(move || StatisticsQuery { is_daily: Some(is_daily.get()), level: Some(level.get()) });

    let is_unread = memo(|| records.loading() == Loading::Failed);
    let of_level = move || {
        let (is_daily, level) = (is_daily.get(), level.get());
        let (tally, figures) = if is_daily {
            let dailies = dailies.get();
            (Tally::of_dailies(&dailies, level), daily_figures(&dailies, level))
        } else {
            let statistics = statistics.get();
            let figures = view! { <Figures figures=statistics.level(level) /> };
            (Tally::of_games(&statistics, level), figures.into_any())
        };
        let Tally { best, average, games } = tally;
        // Zeros would say that there are no games, when they only could not be read.
        if games.is_empty() && is_unread.get() {
            return ().into_any();
        }
        let history = if games.is_empty() {
            view! { <NoGames is_daily /> }.into_any()
        } else {
            view! { <div class="history"><Chart games=games.clone() average /> <Recent games /></div> }
                .into_any()
        };
        view! {
            <div class="card totals">
                <dl class="best-time">
                    <div>
                        <dt>{t(text::BEST_TIME)}</dt>
                        <dd>{time_or_dash(best)} {best.map(|_| view! { <Icon icon=LuStar /> })}</dd>
                    </div>
                    {figure(text::AVERAGE, time_or_dash(average))}
                </dl>
                {figures}
            </div>
            {history}
        }
        .into_any()
    };
    view! {
        <Page title=Route::Statistics.title() class="statistics wide">
            <div class="filters">
                <Choices
                    legend=text::KIND
                    choices=[text::REGULAR, text::DAILY].map(Choice::named).into()
                    chosen=Signal::derive(move || usize::from(is_daily.get()))
                    on_choose=move |index: usize| is_daily.set(index == 1)
                />
                <Choices
                    legend=dialogs::DIFFICULTY
                    choices=Level::ALL.map(|it| Choice::named(level_name(Some(it)))).into()
                    chosen=Signal::derive(move || level.get() as usize)
                    on_choose=move |index: usize| level.set(Level::ALL[index])
                />
            </div>
            <StorageTrouble />
            {remount(of_level)}
            <PageLink to=Route::Archive icon=LuHistory detail=fixed(archive::ABOUT) class="row card" />
            {optional(move || (has_games.get() && !is_daily.get()).then(Reset))}
        </Page>
    }
    .into_any()
}

/// How many daily puzzles of `level` are solved, and the streaks, which all levels share.
fn daily_figures(dailies: &DailyProgress, level: Level) -> AnyView {
    let unfinished = state().records.untracked(|store| store.starts());
    let streak = dailies.standing(device::now(), &unfinished);
    figure_row(vec![
        figure(text::SOLVED, dailies.solved_count(level).to_string()),
        match streak.rescue {
            Some(rescue) if streak.days == 0 => {
                figure(text::STREAK_ON_HOLD, rescue.days.to_string())
            }
            _ => figure(text::STREAK, streak.days.to_string()),
        },
        figure(text::BEST_STREAK, dailies.best_streak().to_string()),
    ])
}

/// What stands in for the chart and the list until there is a game.
#[component]
fn NoGames(is_daily: bool) -> impl IntoView {
    let (title, help, to, action) = match is_daily {
        true => (text::NO_DAILIES, text::NO_DAILIES_HELP, Route::Daily, text::TO_THE_CALENDAR),
        false => (text::NO_GAMES, text::NO_GAMES_HELP, Route::Play, text::TO_THE_GAME),
    };
    view! {
        <section class="card no-results">
            <Icon icon=LuChartColumn />
            <h2>{t(title)}</h2>
            <p class="quiet">{t(help)}</p>
            <Link to class="button">{t(action)}</Link>
        </section>
    }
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
