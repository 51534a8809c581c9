use icondata_lu::LuFlame;
use leptos::prelude::*;
use nonet::{
    Code, Puzzle,
    coach::study::Listing,
    game::{Game, save::Store},
    i18n::{learning, study as text},
    workers::ListSolution,
};

use super::{
    count_as_hint,
    list::{Place, StepList, turn_to_step},
    unavailable, with_puzzle,
};
use crate::{
    components::{Address, IconButton, Page, Stepper, addressed, from_worker},
    queries::SolutionQuery,
    routes::Route,
    state::{State, effect, say, state},
};

/// The whole solution of the puzzle in the address, or else of the one on the board, or else of
/// the last finished one.
#[component]
pub fn SolutionPage() -> impl IntoView {
    addressed(Route::Solution, solution)
}

fn solution(asked: SolutionQuery, address: Address) -> AnyView {
    let State { records, play, .. } = state();
    let puzzle = |game: &Game| *game.puzzle();
    let last_finished = || records.untracked(Store::last_finished).as_ref().map(puzzle);
    let walk = move |puzzle| listed(puzzle, asked, address);
    let content = match asked.code {
        Some(code) => Some(with_puzzle(code, address, walk)),
        None => play.with(puzzle).or_else(last_finished).map(walk),
    };
    let Some(content) = content else {
        return unavailable(Route::Solution, [text::NO_GAME, text::NO_GAME_HELP], Route::Play);
    };
    view! { <Page title=Route::Solution.title() class="study steps">{content}</Page> }.into_any()
}

fn listed(puzzle: Puzzle, asked: SolutionQuery, address: Address) -> AnyView {
    let (code, place) = (Some(Code::of(&puzzle)), RwSignal::new((Some(asked.step), asked.frame)));
    address.keep(move || {
        let (step, frame) = place.get();
        SolutionQuery { code, step: step.unwrap_or(0), frame }
    });
    let show = move |listing: Listing| {
        if asked.step > listing.steps.len() {
            return address.refuse();
        }
        effect(move || count_as_hint(puzzle));
        let marks = Vec::from_iter(listing.steps.iter().map(|step| step.is_hardest));
        view! {
            <StepList listing givens=puzzle.givens().filled() place address is_solution=true>
                <Controls place marks />
            </StepList>
        }
        .into_any()
    };
    from_worker(move |_| ListSolution(puzzle), show)
}

/// The ways to the step before, the step after, and the next of the hardest.
#[component]
fn Controls(
    place: RwSignal<Place>,
    /// For each step, whether it is one of the hardest.
    marks: Vec<bool>,
) -> impl IntoView {
    let (count, step) = (marks.len(), Signal::derive(move || place.get().0.unwrap_or(0)));
    let go = Callback::new(move |step| turn_to_step(place, Some(step)));
    let has_hardest = marks.contains(&true);
    let to_hardest = move || {
        let mut onwards = (step.get_untracked() + 1..count).chain(0..count);
        onwards.find(|&it| marks[it]).into_iter().for_each(|it| go.run(it));
    };
    let caption = move || match step.get() {
        step if step < count => text::step(step + 1, count),
        _ => text::SOLVED.into(),
    };
    view! {
        <div class="stepper path-controls">
            <Stepper labels=[learning::PREVIOUS_STEP, learning::NEXT_STEP] place=step count=count + 1 go>
                <h2>{say(caption)}</h2>
                {has_hardest.then(|| view! { <IconButton icon=LuFlame label=text::TO_HARDEST on_press=to_hardest /> })}
            </Stepper>
        </div>
    }
}
