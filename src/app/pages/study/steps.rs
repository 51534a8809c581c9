use icondata_lu::LuChevronDown;
use leptos::prelude::*;
use nonet::{
    Technique,
    coach::study::Listing,
    engine::CellSet,
    game::Game,
    i18n::{study as text, techniques},
    workers::{ListSteps, ShowStep},
};

use super::{count_as_hint, reader::Reader, unavailable};
use crate::{
    components::{Icon, Page, flag, from_worker, pending},
    platform::page,
    routes::Route,
    state::{Query, State, fixed, state, t},
};

/// Every step in the position on the board, any of which can be looked at.
#[component]
pub fn StepsPage() -> impl IntoView {
    let State { preferences, play, .. } = state();
    if !untrack(|| preferences.get().expert_tools) {
        return unavailable(Route::Steps, [text::TOOLS_OFF, text::TOOLS_OFF_HELP], Route::Settings);
    }
    let read = |game: &Game| (*game.puzzle(), game.board().clone());
    let Some((puzzle, board)) = untrack(|| play.with(read)) else {
        return unavailable(Route::Steps, [text::NO_GAME, text::NO_GAME_HELP], Route::Play);
    };
    let show = move |listing: Option<Listing>| {
        Effect::new(count_as_hint);
        match listing {
            Some(listing) => view! { <List listing givens=puzzle.givens().filled() /> }.into_any(),
            None => view! { <p class="awaited card">{t(text::WRONG_DIGITS)}</p> }.into_any(),
        }
    };
    view! {
        <Page title=Route::Steps.title() class="study steps">
            {from_worker(move |_| ListSteps(puzzle, board.clone()), show)}
        </Page>
    }
    .into_any()
}

#[component]
fn List(listing: Listing, givens: CellSet) -> impl IntoView {
    let preferences = state().preferences;
    let Listing { board, steps } = listing;
    let is_solved = board.digits().filled() == CellSet::ALL;
    let (position, open) = (Memo::new(move |_| board.clone()), RwSignal::new(None));
    let query =
        Query::new(move || Some(ShowStep(position.get(), open.get()?, preferences.language())))
            .following();
    let reader = Reader::new(Memo::new(move |_| query.with(Clone::clone).flatten()));

    let row = move |(place, (technique, effect)): (usize, (Technique, String))| {
        let is_open = Memo::new(move |_| open.get() == Some(place));
        let explanation = move || {
            Effect::new(|| page::scroll_to_top(".steps [aria-expanded=true]"));
            view! { <div class="explanation">{pending(query)}{reader.words()}</div> }
        };
        view! {
            <div class="finding">
                <button
                    class="row"
                    aria-expanded=move || flag(is_open.get())
                    on:click=move |_| open.set((!is_open.get()).then_some(place))
                >
                    <span><b>{t(techniques::name(technique))}</b>" "<small>{effect}</small></span>
                    <Icon icon=LuChevronDown />
                </button>
                {move || is_open.get().then(|| untrack(explanation))}
            </div>
        }
    };
    let (count, is_empty) = (steps.len(), steps.is_empty());
    let rows = steps.into_iter().enumerate().map(row).collect_view();
    view! {
        {reader.board(position, givens)}
        <div class="desk">
            <h2 class="eyebrow">{fixed(text::available(count, is_solved))}</h2>
            <div class="card list" hidden=is_empty>{rows}</div>
        </div>
    }
}
