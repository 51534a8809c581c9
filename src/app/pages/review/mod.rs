mod findings;
mod replay;
mod timeline;

use icondata_lu::LuHistory;
use leptos::prelude::*;
use nonet::{
    Cell,
    game::{Ending, Game, Outcome},
    grid::CellSet,
    i18n::{pages, play, review as text, speech::Fault, statistics},
    jobs::Analyse,
    review::{Review, board_at},
    routes::Route,
    save::Store,
};

use self::{findings::Findings, replay::Replay, timeline::Timeline};
use crate::{
    components::{
        Icon, Link, Page,
        board::{Board, CellView},
        from_worker, overlay,
    },
    state::{state, t},
};

/// The last finished game, to replay and to learn from.
#[component]
pub fn ReviewPage() -> impl IntoView {
    let title = pages::title(Route::Review);
    let Some(game) = state().records.quietly(Store::last_finished) else {
        return view! { <Page title><NoGame /></Page> }.into_any();
    };
    let is_won = game.outcome() == Some(Outcome::Won);
    let outcome = statistics::ending(if is_won { Ending::Won } else { Ending::Lost });
    let (level, time, game) = (game.start().level, game.time(), StoredValue::new(game));
    let show = move |review: Review| {
        let replay = Replay::new(review);
        view! {
            <ReplayBoard game replay />
            <div class="desk"><Timeline replay /><Findings replay /></div>
        }
        .into_any()
    };
    view! {
        <Page title class="study review">
            <p class="result">
                <b>{t(outcome)}" · "{time.to_string()}</b>" "
                <small>{t(play::level(level))}</small>
            </p>
            {from_worker(move |language| Analyse(game.get_value(), language), show)}
        </Page>
    }
    .into_any()
}

/// The board at the current frame. With the game over, every wrong digit can be red.
#[component]
fn ReplayBoard(game: StoredValue<Game>, replay: Replay) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let game = game.read_value();
        let (board, moved) = match &*replay.finding.read() {
            Some(finding) => (finding.board.clone(), None),
            None => {
                let last_event = game.timeline()[..replay.place()].last();
                (board_at(&game, replay.place()), last_event.and_then(|event| event.what.cell))
            }
        };
        let wrong: CellSet = game.wrong_cells_of(&board);
        (board, wrong, moved)
    });
    let cells = Callback::new(move |cell: Cell| {
        let (ref board, wrong, moved) = *shown.read();
        CellView {
            square: board[cell],
            given: game.read_value().puzzle().givens()[cell].is_some(),
            fault: wrong.contains(cell).then_some(Fault::Wrong),
            highlighted: moved == Some(cell),
            ..CellView::default()
        }
    });
    let drawing = move || Some(overlay(&replay.finding.read().as_ref()?.scene.drawing));
    view! { <Board cells>{drawing}</Board> }
}

#[component]
fn NoGame() -> impl IntoView {
    view! {
        <section class="card message">
            <Icon icon=LuHistory />
            <h2>{t(text::NO_GAME)}</h2>
            <p class="quiet">{t(text::NO_GAME_HELP)}</p>
            <Link to=Route::Play class="button primary">{t(pages::TO_THE_GAME)}</Link>
        </section>
    }
}
