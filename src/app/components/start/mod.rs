//! The start screen: a dialog that fills the window.

mod choices;
mod minutes;
mod opening;

use icondata_lu::{LuHistory, LuPrinter, LuScanLine, LuTimer};
use leptos::prelude::*;
use nonet::{
    formats::Cause,
    game::{
        Origin, Start, Time,
        save::{GameKey, SavedGame, key::LAST_GAME},
    },
    i18n::{common::NONET, dialogs as text, play, refusals},
};

use self::choices::{KindChoice, LevelChoice};
pub use self::{choices::ModeChoice, minutes::level_minutes, opening::opening_screen};
use super::{
    Alert, Icon, Invitation, Link, Modal, NavBar, TodayCard, failure_notice,
    nav_bar::{Mark, SettingsLink},
};
use crate::{
    components::{dynamic, optional},
    routes::Route,
    state::{Event, Launch, State, fixed, memo, say, state, t},
};

/// Starts or continues a game. With no game behind it, it cannot be closed.
#[component]
pub fn StartScreen(
    can_close: bool,
    /// Shows why a link was refused, in words that download later.
    refusal: fn(Cause) -> AnyView,
    /// Shows how long the level at a place takes, which is worked out later too.
    minutes: fn(usize) -> AnyView,
    /// The offers that download later.
    late_offers: AnyView,
    /// The menu of languages, which does too.
    language: AnyView,
) -> impl IntoView {
    let State { shell, records, preferences, navigation, play, launcher, .. } = state();
    // The buttons show the saved times.
    play.save();
    let summary = |game: &SavedGame| (game.key(), game.start, game.time);
    let generated = memo(move || records.read(|store| store.generated_game().map(summary)));
    let side = memo(move || records.read(|it| it.side_games().first().copied().map(summary)));
    let has_finished = records.untracked(|store| store.text(LAST_GAME).is_some());
    let is_new = move || {
        let has_played = has_finished || generated.read().is_some();
        !has_played && !preferences.get().first_game_seen
    };
    let is_making = || launcher.launch() == Launch::Making;

    let on_close = can_close.then(|| {
        Callback::new(|()| {
            shell.send(Event::CancelLaunch);
            navigation.close();
        })
    });
    let tools = view! {
        <Mark />
        <p class="quiet">{t(text::TAGLINE)}</p>
        <div class="icon-button language">{language}</div>
        <SettingsLink />
    };
    // After a reload, this is the only way from the last game to its review.
    let review = || view! { <Link to=Route::Review class="offer"><Icon icon=LuHistory /><span>{t(text::REVIEW_LAST)}</span></Link> };
    let way = |to: Route, icon| view! { <Link to><Icon icon />{t(to.title())}</Link> };
    let fate = || match records.read(|it| it.main_game(it.settings().kind).is_some()) {
        true => text::ABANDON_WARNING,
        false => text::OTHER_KIND_KEPT,
    };
    let warning = move || view! { <p id="abandon" class="warning">{say(fate)}</p> };
    view! {
        <Modal title=NONET class="start-screen" on_close tools=tools.into_any()>
            <div class="offers">
                {optional(move || generated.get().map(|game| resume(game, true)))}
                {optional(move || side.get().map(|game| resume(game, false)))}
                {optional(move || is_new().then(|| view! { <Invitation class="offer cool" /> }))}
                <TodayCard />
                {(has_finished && !can_close && generated.read_untracked().is_none()).then(review)}
                {late_offers}
                <div class="other-ways">{way(Route::Minutes, LuTimer)}{way(Route::Open, LuScanLine)}{way(Route::Print, LuPrinter)}</div>
            </div>
            <KindChoice />
            <LevelChoice minutes />
            <ModeChoice />
            {dynamic(move || problem(launcher.launch(), refusal))}
            <div class="start">
                // Never below the button, where scrolling could bring that into view alone.
                {optional(move || generated.read().is_some().then(warning))}
                <button
                    class=move || if generated.read().is_some() { "button" } else { "button primary" }
                    autofocus=generated.read_untracked().is_none()
                    aria-describedby=move || generated.read().is_some().then_some("abandon")
                    on:click=|_| shell.send(Event::PlayNew)
                >
                    {say(move || if is_making() { text::MAKING } else { text::PLAY })}
                </button>
            </div>
            <NavBar />
        </Modal>
    }
}

/// The button that goes back to an unfinished game.
fn resume((key, start, time): (GameKey, Start, Time), is_generated: bool) -> impl IntoView {
    let State { shell, preferences, play, .. } = state();
    let label = match start.origin {
        _ if is_generated => text::CONTINUE,
        Origin::Generated | Origin::Opened => text::SIDE_GAME,
        Origin::Daily(_) => play::DAILY,
    };
    let details = say(move || match preferences.get().show_clock {
        true => text::level_and_time(play.title_of(&start), time),
        false => play.title_of(&start),
    });
    let resume =
        move |_| shell.send(if is_generated { Event::Continue } else { Event::Resume(key) });
    view! {
        <button
            class=if is_generated { "button resume primary" } else { "button resume" }
            autofocus=is_generated
            on:click=resume
        >
            <b>{t(label)}</b>
            " "
            <span>{details}</span>
        </button>
    }
}

/// Why no game started, if one was to.
fn problem(launch: Launch, refusal: fn(Cause) -> AnyView) -> AnyView {
    let shell = state().shell;
    match launch {
        Launch::MakingFailed(error) => {
            failure_notice(error.message(), Callback::new(|()| shell.send(Event::PlayNew)))
        }
        Launch::Refused(cause) => refusal(cause),
        _ => ().into_any(),
    }
}

/// Why a link opens no puzzle.
pub fn link_refusal(cause: Cause) -> AnyView {
    view! { <Alert message=fixed(refusals::of_link(refusals::link_cause(&cause))) /> }.into_any()
}
