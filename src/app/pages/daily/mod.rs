//! The daily puzzles: those of one day, the calendar and the streak.

mod calendar;
mod diary;

use std::time::Duration;

use icondata_lu::{LuCheck, LuFlame, LuPlay};
use leptos::{prelude::*, task::spawn_local};
use nonet::{
    Level,
    game::{Date, Game, Origin},
    generate::daily::FIRST_YEAR,
    i18n::{daily as text, dates, pages, play::level as level_name, results},
    jobs::Daily,
    routes::Route,
};

use self::{
    calendar::Calendar,
    diary::{Diary, Status},
};
use crate::{
    components::{Icon, Page, pending},
    platform::{device, page, workers},
    state::{Errand, SidePuzzle, State, say, state, t},
};

const FIRST_DAY: Date = Date::new(FIRST_YEAR, 1, 1).unwrap();

/// No event tells of midnight, or of a new time zone.
const CLOCK_INTERVAL: Duration = Duration::from_secs(1);

#[component]
pub fn DailyPage() -> impl IntoView {
    let State { records, play, .. } = state();
    let now = RwSignal::new(device::now());
    let clock = set_interval_with_handle(move || now.set(device::now()), CLOCK_INTERVAL);
    on_cleanup(move || clock.iter().for_each(IntervalHandle::clear));
    let today = Memo::new(move |_| now.get().date().max(FIRST_DAY));
    let diary = Memo::new(|_| records.read(Diary::read));

    // Until a day is chosen, the page follows today.
    let chosen = RwSignal::new(untrack(|| play.with(|game| catching_up(game, today.get()))?));
    let selected = Memo::new(move |_| chosen.get().unwrap_or(today.get()).min(today.get()));
    let select = move |date: Date| {
        chosen.set(Some(date.max(FIRST_DAY)).filter(|&date| date < today.get_untracked()));
    };
    // Starts the worker while the player looks.
    spawn_local(async { _ = workers::run(Daily(FIRST_DAY, Level::Easy)).await });

    let streak = Memo::new(move |_| diary.read().progress.streak(now.get()));
    let best_streak = move |language| text::days(language, diary.read().progress.best_streak());
    view! {
        <Page title=pages::title(Route::Daily) class="daily">
            <Day date=selected today diary on_today=move || select(today.get_untracked()) />
            <Calendar selected today diary on_select=Callback::new(select) />
            <section class="streak card">
                <Icon icon=LuFlame />
                <dl class="figures">
                    <div>
                        <dt>{t(results::STREAK)}</dt>
                        <dd>{say(move |language| text::days(language, streak.get()))}</dd>
                    </div>
                    <div><dt>{t(results::BEST_STREAK)}</dt><dd>{say(best_streak)}</dd></div>
                </dl>
                <p>{t(text::STREAK_RULE)}</p>
            </section>
        </Page>
    }
}

/// The past day whose puzzle the player began today, and may want the others of.
fn catching_up(game: &Game, today: Date) -> Option<Date> {
    let Origin::Daily(date) = game.start().origin else { return None };
    (date < today && game.start().at.date() == today).then_some(date)
}

/// The four puzzles of a day.
#[component]
fn Day(
    date: Memo<Date>,
    today: Memo<Date>,
    diary: Memo<Diary>,
    #[prop(into)] on_today: Callback<()>,
) -> impl IntoView {
    let launcher = state().launcher;
    let wanted = RwSignal::new(None);
    let errand = Errand::new(move || wanted.get()).following();
    Effect::new(move || {
        if let (Some(Some(puzzle)), Some(Daily(date, level))) =
            (errand.with(|&puzzle| puzzle), wanted.get_untracked())
        {
            untrack(|| launcher.open(SidePuzzle { puzzle, level: Some(level), daily: Some(date) }));
        }
    });
    let open = move |level| wanted.set(Some(Daily(date.get_untracked(), level)));
    let card = |level: Level| {
        let status = Memo::new(move |_| diary.read().status(date.get(), level));
        let words = say(move |language| match status.get() {
            Status::NotBegun => text::NOT_BEGUN.get(language).to_owned(),
            Status::Begun(cells, time) => text::progress(language, cells, time),
            Status::Solved => text::SOLVED.get(language).to_owned(),
        });
        let is_solved = move || status.get() == Status::Solved;
        view! {
            <button class="day-puzzle" class:solved=is_solved on:click=move |_| open(level)>
                <span><b>{t(level_name(Some(level)))}</b> " " <small>{words}</small></span>
                {move || view! { <Icon icon=if is_solved() { LuCheck } else { LuPlay } /> }}
            </button>
        }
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
                <h2 id="day" tabindex="-1">{say(move |language| dates::date(language, date.get()))}</h2>
                {aside}
            </header>
            <div class="day-puzzles">{Level::ALL.into_iter().map(card).collect_view()}</div>
            {pending(errand)}
        </section>
    }
}
