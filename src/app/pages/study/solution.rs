use icondata_lu::{LuChevronLeft, LuChevronRight};
use leptos::prelude::*;
use nonet::{
    Puzzle,
    coach::study::ShownStep,
    game::{Board, Game, save::Store},
    i18n::{learning, study as text, techniques},
    workers::WalkOn,
};

use super::{count_as_hint, reader::Reader, unavailable};
use crate::{
    components::{Page, StepButton, pending},
    routes::Route,
    state::{Query, State, compose, say, state, t},
};

/// The whole solution of the puzzle on the board, or else of the last finished one.
#[component]
pub fn SolutionPage() -> impl IntoView {
    let State { records, play, .. } = state();
    let puzzle = |game: &Game| *game.puzzle();
    let last_finished = || records.untracked(Store::last_finished).as_ref().map(puzzle);
    match untrack(|| play.with(puzzle)).or_else(last_finished) {
        Some(puzzle) => view! { <Walk puzzle /> }.into_any(),
        None => unavailable(Route::Solution, [text::NO_GAME, text::NO_GAME_HELP], Route::Play),
    }
}

/// A place in the solution. Each step is found when the player comes to it.
#[derive(Clone, PartialEq)]
struct Stop {
    board: Board,
    /// How many steps come before it.
    passed: usize,
    skip_singles: bool,
}

#[component]
fn Walk(puzzle: Puzzle) -> impl IntoView {
    let preferences = state().preferences;
    Effect::new(count_as_hint);
    let first = Stop { board: Board::new(puzzle.givens()), passed: 0, skip_singles: false };
    let (stop, earlier) = (RwSignal::new(first), RwSignal::new(Vec::new()));
    let query = Query::new(move || {
        let Stop { board, skip_singles, .. } = stop.get();
        Some(WalkOn { board, skip_singles, language: preferences.language() })
    })
    .following();
    let step =
        Memo::new(move |_| query.with(|found| found.as_ref().map(|it| it.1.clone())).flatten());
    let number = move || {
        stop.read().passed + query.with(|it| Some(it.as_ref()?.0)).flatten().unwrap_or(0) + 1
    };
    let is_solved = move || query.with(Option::is_none) == Some(true);
    let position = Memo::new(move |_| match &*step.read() {
        Some(step) => step.before.clone(),
        None => stop.read().board.clone(),
    });
    let reader = Reader::new(step);

    let go_on = move |skip_singles| {
        if let Some(ShownStep { after: board, .. }) = step.get() {
            earlier.write().push(stop.get());
            stop.set(Stop { board, passed: number(), skip_singles });
        }
    };
    let go_back = move |()| {
        if let Some(before) = earlier.write().pop() {
            stop.set(before);
        }
    };
    let title = move |language| match &*step.read() {
        Some(step) => techniques::name(step.technique).get(language).to_owned(),
        None if is_solved() => text::SOLVED.get(language).to_owned(),
        None => String::new(),
    };
    let caption = move || match is_solved() {
        true => text::SOLVED_HELP.into(),
        false => text::step(number()),
    };
    view! {
        <Page title=Route::Solution.title() class="study walk">
            {reader.board(position, puzzle.givens().filled())}
            <div class="desk">
                <div class="card">
                    <div class="stepper">
                        <StepButton
                            icon=LuChevronLeft
                            label=learning::PREVIOUS_STEP
                            target=Signal::derive(move || earlier.read().last().map(|_| ()))
                            go=Callback::new(go_back)
                        />
                        <h2>{compose(title)}" "<small>{say(caption)}</small></h2>
                        <StepButton
                            icon=LuChevronRight
                            label=learning::NEXT_STEP
                            target=Signal::derive(move || step.read().as_ref().map(|_| false))
                            go=Callback::new(go_on)
                        />
                    </div>
                    {pending(query)}
                    {reader.words()}
                </div>
                <button class="button" hidden=is_solved on:click=move |_| go_on(true)>
                    {t(text::SKIP_SINGLES)}
                </button>
            </div>
        </Page>
    }
}
