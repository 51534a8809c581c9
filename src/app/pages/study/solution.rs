use icondata_lu::{LuChevronLeft, LuChevronRight};
use leptos::prelude::*;
use nonet::{
    Code, Puzzle,
    coach::study::ShownStep,
    game::{Board, Game, save::Store},
    i18n::{learning, study as text, techniques},
    workers::WalkOn,
};

use super::{count_as_hint, reader::Reader, unavailable, with_puzzle};
use crate::{
    components::{Address, Page, StepButton, addressed, pending},
    queries::SolutionQuery,
    routes::Route,
    state::{Query, State, compose, effect, memo, say, state, t},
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
    let walk = move |puzzle| view! { <Walk puzzle asked address /> }.into_any();
    let content = match asked.code {
        Some(code) => Some(with_puzzle(code, address, walk)),
        None => play.with(puzzle).or_else(last_finished).map(walk),
    };
    let Some(content) = content else {
        return unavailable(Route::Solution, [text::NO_GAME, text::NO_GAME_HELP], Route::Play);
    };
    view! { <Page title=Route::Solution.title() class="study walk">{content}</Page> }.into_any()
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
fn Walk(puzzle: Puzzle, asked: SolutionQuery, address: Address) -> impl IntoView {
    let preferences = state().preferences;
    effect(move || count_as_hint(puzzle));
    let first = Stop { board: Board::new(puzzle.givens()), passed: 0, skip_singles: false };
    let (stop, earlier) = (RwSignal::new(first), RwSignal::new(Vec::new()));
    let query = Query::new(move || {
        let Stop { board, skip_singles, .. } = stop.get();
        Some(WalkOn { board, skip_singles, language: preferences.language() })
    })
    .following();
    // It walks unseen to the step in the address, so that the way back from there is known.
    let unseen = RwSignal::new(asked.step);
    let has_arrived = memo(move || unseen.get() == 0);
    let found = move || query.with(|found| found.as_ref().map(|it| it.1.clone()));
    let step = memo(move || found().flatten().filter(|_| has_arrived.get()));
    let passed = memo(move || {
        let skipped = query.with(|it| Some(it.as_ref()?.0)).flatten().unwrap_or(0);
        stop.read().passed + skipped + unseen.get()
    });
    let is_solved = move || has_arrived.get() && query.with(Option::is_none) == Some(true);
    let position = memo(move || match &*step.read() {
        Some(step) => step.before.clone(),
        None if has_arrived.get() => stop.read().board.clone(),
        None => Board::new(puzzle.givens()),
    });
    let reader = Reader::new(step, asked.frame, address);
    let code = Some(Code::of(&puzzle));
    address.keep(move || SolutionQuery { code, step: passed.get(), frame: reader.frame() });

    let leave = move |next: Stop| {
        query.cancel();
        earlier.write().push(stop.get_untracked());
        stop.set(next);
    };
    effect(move || match found().filter(|_| unseen.get_untracked() > 0) {
        Some(Some(ShownStep { after: board, .. })) => {
            let passed = stop.read_untracked().passed + 1;
            leave(Stop { board, passed, skip_singles: false });
            *unseen.write() -= 1;
        }
        Some(None) => _ = address.refuse(),
        None => {}
    });
    let go_on = move |skip_singles| {
        if let Some(ShownStep { after: board, .. }) = step.get() {
            leave(Stop { board, passed: passed.get() + 1, skip_singles });
        }
    };
    let go_back = move |()| {
        if let Some(before) = earlier.write().pop() {
            query.cancel();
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
        false => text::step(passed.get() + 1),
    };
    view! {
        {reader.board(position, puzzle.givens().filled())}
        <div class="desk">
            <div class="card">
                <div class="stepper">
                    <StepButton
                        icon=LuChevronLeft
                        label=learning::PREVIOUS_STEP
                        target=Signal::derive(move || (has_arrived.get() && !earlier.read().is_empty()).then_some(()))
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
    }
}
