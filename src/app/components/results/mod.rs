//! How the game went. It takes the pad's place, so the board and the menu stay within reach.

mod actions;
mod estimate;
mod headline;
mod newspaper;
mod next_puzzle;
mod tally;

use icondata_lu::LuChevronDown;
use leptos::prelude::*;
use nonet::{
    Code,
    game::{Outcome, Start, eviction::Evictor, save::Loading},
    i18n::results as text,
};

use self::{
    actions::Actions, estimate::Estimate, headline::Headline, newspaper::Newspaper, tally::Tally,
};
use super::{
    CodeLine, Icon, dynamic, eviction_offer, flag, optional, race::RaceResult, remount,
    unexplained_evictor,
};
use crate::{
    platform::page,
    state::{effect, memo, state, t},
};

const CONFETTI_PIECES: usize = 28;

/// The results of the game on the board. They are made anew when a worker finds its level or day.
pub fn results() -> AnyView {
    let (play, evictor) = (state().play, unexplained_evictor());
    remount(move || {
        let results = |(start, outcome)| view! { <Results start outcome evictor /> };
        let ended = play.started().zip(play.outcome());
        untrack(|| ended.map(results).into_any())
    })
}

#[component]
fn Results(start: Start, outcome: Outcome, evictor: Option<Evictor>) -> impl IntoView {
    let records = state().records;
    // Figures from a part of the records would be wrong.
    let is_loaded = memo(|| records.loading() == Loading::Done);
    let is_aside = RwSignal::new(false);
    let figures = move || {
        view! {
            {(outcome == Outcome::Won).then(|| view! { <Estimate start /> })}
            <Tally start />
            <Newspaper start />
        }
    };
    effect(|| _ = page::focus(".results"));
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
                <RaceResult start />
                {evictor.map(eviction_offer)}
                {optional(move || is_loaded.get().then(|| untrack(figures)))}
                <CodeLine code=Code::of(&start.puzzle) />
            </div>
            <Actions start outcome />
        </dialog>
    }
}

/// What bursts from the board at a win.
pub fn confetti() -> AnyView {
    let pieces = (0..CONFETTI_PIECES).map(|_| view! { <i></i> }).collect_view();
    view! { <div class="confetti" aria-hidden="true">{pieces}</div> }.into_any()
}
