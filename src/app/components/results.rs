use icondata_lu::{LuHistory, LuShare2, LuStar};
use leptos::prelude::*;
use nonet::{
    Code,
    game::{Game, Origin, Outcome, Start, Statistics},
    i18n::{pages, play::mistakes, results as text, share::SHARE},
    routes::Route,
};

use super::{CodeLine, Figures, Icon, Link};
use crate::{
    platform::page,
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
