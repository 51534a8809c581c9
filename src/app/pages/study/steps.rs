use icondata_lu::LuChevronDown;
use leptos::prelude::*;
use nonet::{
    Puzzle, Technique,
    coach::study::Listing,
    engine::CellSet,
    game::Board,
    i18n::{study as text, techniques},
    workers::{ListSteps, ShowStep},
};

use super::{count_as_hint, reader::Reader, unavailable, with_puzzle};
use crate::{
    components::{Address, Icon, Page, addressed, flag, from_worker, optional, pending},
    platform::page,
    queries::{Position, StepsQuery},
    routes::Route,
    state::{Query, State, effect, fixed, memo, state, t},
};

/// Every step in the position in the address, or else on the board. Any can be looked at.
#[component]
pub fn StepsPage() -> impl IntoView {
    addressed(Route::Steps, steps)
}

fn steps(StepsQuery { position, step, frame }: StepsQuery, address: Address) -> AnyView {
    let State { preferences, play, .. } = state();
    if !preferences.get().expert_tools {
        return unavailable(Route::Steps, [text::TOOLS_OFF, text::TOOLS_OFF_HELP], Route::Settings);
    }
    let list = move |puzzle, board| listed(puzzle, board, (step, frame), address);
    let content = match position {
        Some(position) => Some(with_puzzle(position.code, address, move |puzzle| {
            position.board(&puzzle).map_or_else(|_| address.refuse(), |board| list(puzzle, board))
        })),
        None => (play.with(|game| (*game.puzzle(), game.board().clone())))
            .map(|(puzzle, board)| list(puzzle, board)),
    };
    let Some(content) = content else {
        return unavailable(Route::Steps, [text::NO_GAME, text::NO_GAME_HELP], Route::Play);
    };
    view! { <Page title=Route::Steps.title() class="study steps">{content}</Page> }.into_any()
}

/// The step that is open, if any, and the frame of it.
type Place = (Option<usize>, usize);

fn listed(puzzle: Puzzle, board: Board, place: Place, address: Address) -> AnyView {
    let (position, place) = (Position::new(&puzzle, &board), RwSignal::new(place));
    address.keep(move || {
        let (step, frame) = place.get();
        StepsQuery { position: Some(position.clone()), step, frame }
    });
    let givens = puzzle.givens().filled();
    let show = move |listing: Option<Listing>| {
        let count = listing.as_ref().map_or(0, |it| it.steps.len());
        if place.get().0.is_some_and(|step| step >= count) {
            return address.refuse();
        }
        effect(move || count_as_hint(puzzle));
        match listing {
            Some(listing) => view! { <List listing givens place address /> }.into_any(),
            None => view! { <p class="awaited card">{t(text::WRONG_DIGITS)}</p> }.into_any(),
        }
    };
    from_worker(move |_| ListSteps(puzzle, board.clone()), show)
}

#[component]
fn List(
    listing: Listing,
    givens: CellSet,
    place: RwSignal<Place>,
    address: Address,
) -> impl IntoView {
    let preferences = state().preferences;
    let Listing { board, steps } = listing;
    let is_solved = board.digits().filled() == CellSet::ALL;
    let (step, frame) = place.get_untracked();
    let (position, open) = (memo(move || board.clone()), RwSignal::new(step));
    let query =
        Query::new(move || Some(ShowStep(position.get(), open.get()?, preferences.language())))
            .following();
    let step = memo(move || query.with(Clone::clone).flatten());
    let reader = Reader::new(step, frame, address);
    effect(move || place.set((open.get(), reader.frame())));

    let row = move |(place, (technique, outcome)): (usize, (Technique, String))| {
        let is_open = memo(move || open.get() == Some(place));
        let explanation = move || {
            effect(|| page::scroll_to_top(".steps [aria-expanded=true]"));
            view! { <div class="explanation">{pending(query)}{reader.words()}</div> }
        };
        view! {
            <div class="finding">
                <button
                    class="row"
                    aria-expanded=move || flag(is_open.get())
                    on:click=move |_| open.set((!is_open.get()).then_some(place))
                >
                    <span><b>{t(techniques::name(technique))}</b>" "<small>{outcome}</small></span>
                    <Icon icon=LuChevronDown />
                </button>
                {optional(move || is_open.get().then(|| untrack(explanation)))}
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
