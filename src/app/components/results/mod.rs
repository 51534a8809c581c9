//! How the game went. It takes the pad's place, so the board and the menu stay within reach.

mod actions;
mod headline;
mod next_puzzle;

use icondata_lu::{LuChevronDown, LuGraduationCap, LuZap};
use leptos::prelude::*;
use nonet::{
    Code,
    game::{GameResult, Origin, Outcome, Start, Statistics, save::Loading},
    i18n::{results as text, settings::QUICK_ENDING, techniques},
    workers::{Check, FindHardest},
};

use self::{actions::Actions, headline::Headline};
use super::{
    CodeLine, DailyResult, Figures, Icon, Link, SuggestionLine, Switch, eviction_offer, flag,
};
use crate::{
    components::dynamic,
    platform::page,
    routes::{Route, review_query},
    state::{Query, compose, effect, memo, say, state, t},
};

const CONFETTI_PIECES: usize = 28;

#[component]
pub fn Results(start: Start, outcome: Outcome) -> impl IntoView {
    let records = state().records;
    let level = start.level.filter(|_| start.origin == Origin::Generated);
    // Figures from a part of the records would be wrong.
    let is_loaded = memo(|| records.loading() == Loading::Done);
    let figures = move || {
        let of = |level| view! { <Figures figures={records.get::<Statistics>().level(level)} /> };
        is_loaded.get().then(|| untrack(|| view! { {level.map(of)} <DailyResult start /> }))
    };
    let is_aside = RwSignal::new(false);
    effect(|| _ = page::focus(".results"));
    // One offer at a time. The other waits for the next win.
    let eviction = eviction_offer();
    let offers_quick_ending = outcome == Outcome::Won && eviction.is_none();

    view! {
        <dialog open class="results" tabindex="-1" aria-label=t(text::RESULTS)>
            <header>
                {dynamic(move || view! { <Headline start outcome is_loaded=is_loaded.get() /> })}
                <button
                    class="icon-button"
                    aria-label=t(text::DETAILS)
                    aria-expanded=move || flag(!is_aside.get())
                    on:click=move |_| is_aside.set(!is_aside.get())
                >
                    <Icon icon=LuChevronDown />
                </button>
            </header>
            <div class="details" hidden=move || is_aside.get()>
                {eviction}
                <HardestStep start />
                {figures}
                <SuggestionLine />
                {offers_quick_ending.then(QuickEndingOffer)}
                <CodeLine code=Code::of(&start.puzzle) />
            </div>
            <Actions start outcome />
        </dialog>
    }
}

/// The technique that the puzzle turned on, and the way to the review.
#[component]
fn HardestStep(start: Start) -> impl IntoView {
    let check = Query::new(move || Some(Check(*start.puzzle.givens()))).following();
    let beyond =
        Query::new(move || start.level.is_none().then_some(FindHardest(start.puzzle))).following();
    let technique = move || {
        let graded = check.with(|answer| answer.ok()?.1.hardest()).flatten();
        graded.or(beyond.with(|&hardest| hardest).flatten())
    };
    let lead = move || if technique().is_some() { text::HARDEST_STEP } else { text::HOW_IT_WENT };
    let name =
        move |language| technique().map_or("", |it| techniques::name(it).get(language)).into();
    let query =
        untrack(|| state().play.with(|game| review_query(&GameResult::of(game).review_key())))
            .unwrap_or_default();
    view! {
        <div class="hardest-step">
            <Icon icon=LuGraduationCap />
            <p>{say(lead)} " " <b>{compose(name)}</b></p>
            <Link to=Route::Review query>{t(Route::Review.title())}</Link>
        </div>
    }
}

/// The quick ending's switch, the first time that a player wins without it.
#[component]
fn QuickEndingOffer() -> impl IntoView {
    let preferences = state().preferences;
    let settings = untrack(|| preferences.get());
    (!settings.quick_ending && !settings.quick_ending_offered).then(|| {
        effect(|| untrack(|| preferences.update(&|it| it.quick_ending_offered = true)));
        view! {
            <Switch
                icon=LuZap
                label=QUICK_ENDING
                help=Some(text::QUICK_ENDING_OFFER)
                is_on=Signal::derive(|| preferences.get().quick_ending)
                on_toggle=|| preferences.update(&|settings| settings.quick_ending ^= true)
            />
        }
    })
}

/// What bursts from the board at a win.
pub fn confetti() -> AnyView {
    let pieces = (0..CONFETTI_PIECES).map(|_| view! { <i></i> }).collect_view();
    view! { <div class="confetti" aria-hidden="true">{pieces}</div> }.into_any()
}
