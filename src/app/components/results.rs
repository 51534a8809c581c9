use icondata_lu::{LuCheck, LuCopy, LuHistory, LuShare2, LuStar};
use leptos::{prelude::*, task::spawn_local};
use nonet::{
    Code,
    game::{Game, LevelStatistics, Origin, Outcome, Start, Statistics},
    i18n::{Phrase, pages, play::mistakes, results as text, share::SHARE},
    routes::Route,
};

use super::{Icon, Link};
use crate::{
    platform::{device, page},
    state::{Dialog, State, say, state, t},
};

/// How the game went. It takes the pad's place, so the board and the menu stay within reach.
#[component]
pub fn Results(start: Start, outcome: Outcome) -> impl IntoView {
    let State { records, navigation, play, launcher, .. } = state();
    let read = |game: &Game| (game.is_side_game(), game.time(), game.mistakes(), game.hints());
    let (is_side_game, time, mistake_count, hints) = play.with(read).unwrap_or_default();
    let statistics = records.get::<Statistics>();
    let figures = start.level.filter(|_| !is_side_game).map(|level| statistics.level(level));
    let is_record = statistics.was_record(start.id);
    let is_won = outcome == Outcome::Won;
    Effect::new(|| _ = page::focus(".results"));

    let best_time = |figures| {
        let star = || view! { <span role="img" aria-label=t(text::NEW_RECORD)><Icon icon=LuStar /></span> };
        view! {
            <p class=if is_record { "record" } else { "" }>
                {is_record.then(star)} {t(text::BEST_TIME)} " " {text::best_time(&figures)}
            </p>
        }
    };
    let counters = say(move |language| match hints {
        0 => mistakes(language, mistake_count),
        _ => format!("{} · {}", mistakes(language, mistake_count), text::hints(language, hints)),
    });
    let again = move || {
        let restart = move |_| launcher.open((&start).into());
        view! { <button class="button" on:click=restart>{t(text::PLAY_AGAIN)}</button> }
    };
    let onwards = match start.origin {
        Origin::Daily(_) => view! {
            <Link to=Route::Daily class="button caps primary">{t(text::TO_THE_CALENDAR)}</Link>
        }
        .into_any(),
        _ => view! {
            <button class="button caps primary" on:click=|_| navigation.open(Dialog::Setup)>
                {t(text::NEW_GAME)}
            </button>
        }
        .into_any(),
    };
    view! {
        <dialog open class="results" tabindex="-1" aria-label=t(text::RESULTS)>
            <div class="summary">
                <div>
                    <h2 class="eyebrow">{t(if is_won { text::SOLVED } else { text::LOST })}</h2>
                    <p class="time">{time.to_string()}</p>
                </div>
                <div>{figures.map(best_time)} <p>{counters}</p></div>
            </div>
            {figures.map(|figures| view! { <Figures figures /> })}
            <CodeLine code=Code::of(&start.puzzle) />
            <div class="actions">
                <button class="button" on:click=|_| navigation.open(Dialog::Share)>
                    <Icon icon=LuShare2 />
                    {t(SHARE)}
                </button>
                <Link to=Route::Review class="button">
                    <Icon icon=LuHistory />
                    {t(pages::title(Route::Review))}
                </Link>
                {(is_side_game && !is_won).then(again)}
            </div>
            {onwards}
        </dialog>
    }
}

/// A level's wins, losses, win rate and streaks.
#[component]
pub fn Figures(figures: LevelStatistics) -> impl IntoView {
    let figure =
        |(name, value): (Phrase, String)| view! { <div><dt>{t(name)}</dt><dd>{value}</dd></div> };
    let all = [
        (text::WINS, figures.wins.to_string()),
        (text::LOSSES, figures.losses.to_string()),
        (text::WIN_RATE, text::win_rate(&figures)),
        (text::STREAK, figures.streak.to_string()),
        (text::BEST_STREAK, figures.best_streak.to_string()),
    ];
    view! { <dl class="figures">{all.into_iter().map(figure).collect_view()}</dl> }
}

/// A puzzle's code, with a button that copies it.
#[component]
pub fn CodeLine(code: Code) -> impl IntoView {
    let is_copied = RwSignal::new(None);
    let copy = move |_| {
        spawn_local(
            async move { _ = is_copied.try_set(Some(device::copy(&code.to_string()).await)) },
        );
    };
    let icon = move || view! { <Icon icon=if is_copied.get() == Some(true) { LuCheck } else { LuCopy } /> };
    let outcome = move || {
        Some(match is_copied.get()? {
            true => view! { <p class="unseen">{t(text::COPIED)}</p> },
            false => view! { <p class="warning">{t(text::NOT_COPIED)}</p> },
        })
    };
    view! {
        <div class="code-line" role="group" aria-label=t(text::CODE)>
            <code>{code.to_string()}</code>
            <button class="icon-button" aria-label=t(text::COPY_CODE) on:click=copy>{icon}</button>
            <div aria-live="polite">{outcome}</div>
        </div>
    }
}
