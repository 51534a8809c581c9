//! Side games as lines of a list, and the choice of one to delete when they are at their limit.

use leptos::prelude::*;
use nonet::{
    Grid,
    engine::CellSet,
    game::{
        Date, Game, Origin, Start, Time,
        save::{MAX_SIDE_GAMES, Store},
    },
    i18n::{dates, dialogs::CANCEL, play, side_games as text},
};

use super::{Modal, Thumbnail};
use crate::state::{Event, Launch, State, fixed, state, t};

/// All that a list shows of a side game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SideGame {
    pub start: Start,
    filled: CellSet,
    progress: (usize, usize),
    time: Time,
    played_on: Date,
}

impl SideGame {
    /// The unfinished side games, the last played first.
    pub fn list() -> Memo<Vec<Self>> {
        let State { records, play, .. } = state();
        play.save();
        Memo::new(|_| records.read(Store::side_games).iter().map(Self::of).collect())
    }

    fn of(game: &Game) -> Self {
        Self {
            start: *game.start(),
            filled: game.board().digits().filled(),
            progress: game.progress(),
            time: game.time(),
            played_on: game.played_at().date(),
        }
    }

    pub const fn givens(&self) -> &Grid {
        self.start.puzzle.givens()
    }

    /// The inside of a `.row`.
    pub fn view(self) -> AnyView {
        let Self { start, filled, progress: (entered, blanks), time, played_on } = self;
        let level = play::level(start.level);
        let name = match start.origin {
            Origin::Daily(date) => fixed(text::daily(level, dates::date(date))),
            Origin::Generated | Origin::Opened => fixed(level),
        };
        let givens = self.givens().filled();
        view! {
            <Thumbnail givens entries=filled - givens />
            <span>
                <b>{name}</b>
                " "
                <small>{fixed(text::progress(entered, blanks, time))}</small>
                " "
                <small>{fixed(text::played_on(dates::date(played_on)))}</small>
            </span>
        }
        .into_any()
    }
}

/// The dialog in which the player gives up a side game for the puzzle that waits, or does not.
pub fn make_room_dialog() -> AnyView {
    let State { shell, records, launcher, .. } = state();
    let Launch::NoRoom(waiting) = untrack(|| launcher.launch()) else { return ().into_any() };
    let games = SideGame::list();
    let chosen = RwSignal::new(None::<Grid>);
    let option = move |game: SideGame| {
        let givens = *game.givens();
        view! {
            <label class="row">
                {game.view()}
                <input
                    type="radio"
                    name="side-game"
                    prop:checked=move || chosen.get() == Some(givens)
                    on:change=move |_| chosen.set(Some(givens))
                />
            </label>
        }
    };
    let replace = move |_| {
        if let Some(givens) = chosen.get() {
            records.write(|store| store.delete_side_game(&givens));
            launcher.open(waiting);
        }
    };
    view! {
        <Modal title=text::NO_ROOM_TITLE class="make-room" on_close=Some(Callback::new(|()| shell.send(Event::CancelLaunch)))>
            <p id="no-room" class="quiet">{fixed(text::no_room(MAX_SIDE_GAMES))}</p>
            // The longest forgotten comes first.
            <div class="card list" role="radiogroup" aria-labelledby="no-room">
                {move || games.get().into_iter().rev().map(option).collect_view()}
            </div>
            <div class="actions">
                <button class="button" on:click=|_| shell.send(Event::CancelLaunch)>{t(CANCEL)}</button>
                <button class="button danger" disabled=move || chosen.read().is_none() on:click=replace>
                    {t(text::DELETE_AND_PLAY)}
                </button>
            </div>
        </Modal>
    }
    .into_any()
}
