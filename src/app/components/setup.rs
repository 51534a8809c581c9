use icondata_core::Icon as IconData;
use icondata_lu::{
    LuCalendar, LuChartColumn, LuCircleHelp, LuClipboardPaste, LuGraduationCap, LuSettings,
};
use leptos::prelude::*;
use nonet::{
    Level,
    formats::Cause,
    game::{Game, MistakeMode, Origin, Start, Time},
    i18n::{Language, dialogs as text, pages, play, refusals},
    routes::Route,
    save::Store,
};

use super::{Alert, Choice, Choices, Icon, Link, Sheet, UpdateOffer, failure_notice};
use crate::state::{Launch, State, say, state, t};

const MODES: [MistakeMode; 2] = [MistakeMode::Unlimited, MistakeMode::Lives];

const PAGES: [(Route, IconData); 4] = [
    (Route::Daily, LuCalendar),
    (Route::Techniques, LuGraduationCap),
    (Route::Statistics, LuChartColumn),
    (Route::Open, LuClipboardPaste),
];

/// The dialog that starts or continues a game. With no game behind it, it cannot be closed.
#[component]
pub fn Setup(
    can_close: bool,
    /// Shows why a link was refused, in words that download later.
    refusal: fn(Cause) -> AnyView,
) -> impl IntoView {
    let State { records, navigation, play, launcher, .. } = state();
    // The buttons show the saved times.
    play.save_time();
    let summary = |game: &Game| (*game.start(), game.time());
    let generated = Memo::new(move |_| records.read(Store::generated_game).as_ref().map(summary));
    let side = Memo::new(move |_| records.read(Store::side_games).first().map(summary));
    // After a reload, this is the only way from the last game to its review.
    let can_review = !can_close && records.quietly(Store::last_finished).is_some();
    let is_making = || launcher.launch() == Launch::Making;

    let on_close = can_close.then(|| {
        Callback::new(|()| {
            launcher.cancel();
            navigation.close();
        })
    });
    let tools = view! {
        <LanguageButton />
        <Link to=Route::HowToPlay class="icon-button" label=pages::title(Route::HowToPlay)>
            <Icon icon=LuCircleHelp />
        </Link>
        <Link to=Route::Settings class="icon-button" label=pages::title(Route::Settings)>
            <Icon icon=LuSettings />
        </Link>
    };
    let page =
        |(route, icon)| view! { <Link to=route><Icon icon />{t(pages::title(route))}</Link> };
    let review = || view! { <Link to=Route::Review class="button">{t(text::REVIEW_LAST)}</Link> };
    let warning = || view! { <p id="abandon" class="warning">{t(text::ABANDON_WARNING)}</p> };
    view! {
        <Sheet title=play::SUDOKU class="setup" on_close tools=tools.into_any()>
            {move || generated.get().map(|(start, time)| view! { <Resume start time /> })}
            {move || side.get().map(|(start, time)| view! { <Resume start time /> })}
            <GameChoices />
            {move || problem(launcher.launch(), refusal)}
            <button
                class=move || if generated.read().is_some() { "button caps" } else { "button caps primary" }
                autofocus=generated.read_untracked().is_none()
                aria-describedby=move || generated.read().is_some().then_some("abandon")
                on:click=|_| launcher.play_new()
            >
                {say(move |it| if is_making() { text::MAKING } else { text::PLAY }.get(it).into())}
            </button>
            {move || generated.read().is_some().then(warning)}
            {(can_review && generated.read_untracked().is_none()).then(review)}
            <UpdateOffer />
            <nav aria-label=t(text::MORE)>{PAGES.into_iter().map(page).collect_view()}</nav>
        </Sheet>
    }
}

/// The button that goes back to an unfinished game.
#[component]
fn Resume(start: Start, time: Time) -> impl IntoView {
    let launcher = state().launcher;
    let is_generated = start.origin == Origin::Generated;
    let label = match start.origin {
        Origin::Generated => text::CONTINUE,
        Origin::Opened => text::SIDE_GAME,
        Origin::Daily(_) => play::DAILY,
    };
    let details = say(move |it| format!("{} · {time}", play::level(start.level).get(it)));
    let resume = move |_| match is_generated {
        true => launcher.continue_generated(),
        false => launcher.open((&start).into()),
    };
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

#[component]
fn GameChoices() -> impl IntoView {
    let preferences = state().preferences;
    let level = |it| Choice { name: play::level(Some(it)), summary: Some(text::level_summary(it)) };
    let mode = |it| Choice { name: play::mode(it), summary: Some(text::mode_summary(it)) };
    view! {
        <Choices
            legend=text::DIFFICULTY
            choices=Level::ALL.map(level).into()
            chosen=Signal::derive(|| preferences.get().level as usize)
            on_choose=|index: usize| preferences.update(&|it| it.level = Level::ALL[index])
        />
        <Choices
            legend=text::MISTAKES
            choices=MODES.map(mode).into()
            chosen=Signal::derive(|| preferences.get().mode as usize)
            on_choose=|index: usize| preferences.update(&|it| it.mode = MODES[index])
        />
    }
}

/// Switches to the next language, which it names in that language.
#[component]
fn LanguageButton() -> impl IntoView {
    let preferences = state().preferences;
    let next = || Language::ALL[(preferences.language() as usize + 1) % Language::ALL.len()];
    let switch = move |_| {
        let language = Some(next());
        preferences.update(&|settings| settings.language = language);
    };
    view! {
        <button
            class="icon-button language"
            lang=move || next().tag()
            aria-label=move || format!("{}, {}", next().own_name(), next().tag())
            on:click=switch
        >
            {move || next().tag()}
        </button>
    }
}

/// Why no game started, if one was to.
fn problem(launch: Launch, refusal: fn(Cause) -> AnyView) -> AnyView {
    let launcher = state().launcher;
    match launch {
        Launch::MakingFailed(error) | Launch::OpeningFailed(error) => {
            failure_notice(error.message(), Callback::new(|()| launcher.retry()))
        }
        Launch::Refused(cause) => refusal(cause),
        _ => ().into_any(),
    }
}

/// Why a link opens no puzzle.
pub fn link_refusal(cause: Cause) -> AnyView {
    let why = move |it| format!("{} {}", text::LINK_REFUSED.get(it), refusals::cause(it, &cause));
    view! { <Alert message=say(why) /> }.into_any()
}
