//! The games that are not finished.

use icondata_lu::LuTrash2;
use leptos::prelude::*;
use nonet::{
    engine::CellSet,
    game::{
        Date, Origin, Source, Start, Time,
        save::{GameKey, Store},
    },
    i18n::{dates, play, side_games as text},
};

use crate::{
    components::{Confirm, Icon, Thumbnail},
    platform::{page, schedule},
    state::{Event, State, fixed, memo, say, state, t},
};

/// All that a list shows of a saved game.
#[derive(Clone, PartialEq, Eq)]
pub struct SavedGame {
    key: GameKey,
    /// Whether it is the main game of its kind, which ends only in a win or a loss.
    is_main: bool,
    pub start: Start,
    filled: CellSet,
    progress: (usize, usize),
    time: Time,
    played_on: Date,
    /// The name of its collection, and its place there.
    source: Option<(String, u32)>,
}

impl SavedGame {
    /// The game that Continue means, and then the others, the last played first.
    pub fn list() -> Memo<Vec<Self>> {
        let State { records, play, .. } = state();
        play.save();
        memo(|| {
            records.read(|store| {
                let games = store.generated_game().into_iter().chain(store.side_games());
                let keys = Vec::from_iter(games.map(|game| game.key()));
                keys.into_iter().filter_map(|key| Self::of(key, store)).collect()
            })
        })
    }

    fn of(key: GameKey, store: &mut Store) -> Option<Self> {
        let game = store.game(key)?;
        let named = |Source(id, place)| Some((store.collection(id)?.name, place));
        Some(Self {
            key,
            is_main: store.main_game(game.start().kind()).is_some_and(|it| it.key() == key),
            start: *game.start(),
            filled: game.board().digits().filled(),
            progress: game.progress(),
            time: game.time(),
            played_on: game.played_at().date(),
            source: game.start().source.and_then(named),
        })
    }

    /// Its line of the list, which resumes it or asks to make it the `doomed` one.
    pub fn row(self, doomed: RwSignal<Option<Self>>) -> AnyView {
        let (shell, key, content) = (state().shell, self.key, self.view());
        let id = key.under("game-");
        let is_main = self.is_main;
        let resume = move |_| shell.send(Event::Resume(key));
        let delete = view! {
            <button
                class="icon-button"
                aria-label=t(text::DELETE)
                aria-describedby=id.clone()
                on:click=move |_| doomed.set(Some(self.clone()))
            >
                <Icon icon=LuTrash2 />
            </button>
        };
        view! {
            <li class="saved">
                <button id=id class="row" on:click=resume>{content}</button>
                {(!is_main).then_some(delete)}
            </li>
        }
        .into_any()
    }

    /// The inside of a `.row`.
    fn view(&self) -> AnyView {
        let Self { start, filled, progress: (entered, blanks), time, played_on, .. } = *self;
        let play = state().play;
        let name = match start.origin {
            Origin::Daily(date) => {
                fixed(text::daily(play::daily_title(start.kind(), start.level), dates::day(date)))
            }
            Origin::Generated | Origin::Opened => say(move || play.title_of(&start)),
        };
        let progress = match untrack(|| state().preferences.get().show_clock) {
            true => text::progress_and_time(entered, blanks, time),
            false => text::progress(entered, blanks),
        };
        let givens = start.puzzle.givens().filled();
        let source = self.source.clone().map(|(name, place)| {
            view! { <small>{fixed(text::from_collection(name, place as usize + 1))}</small>" " }
        });
        view! {
            <Thumbnail rules=*start.puzzle.rules() givens entries=filled - givens />
            <span>
                <b>{name}</b>
                " "
                {source}
                <small>{fixed(text::played_on(progress, dates::day(played_on)))}</small>
            </span>
        }
        .into_any()
    }
}

/// The question before a game is deleted.
#[component]
pub fn Confirmation(game: SavedGame, doomed: RwSignal<Option<SavedGame>>) -> impl IntoView {
    let State { records, announcer, .. } = state();
    let content = game.view();
    let delete = move || {
        doomed.set(None);
        records.write(|store| store.delete_game(game.key));
        // The button that the dialog would give the focus back to is gone.
        schedule::next_frame(|| {
            page::focus("h1");
            announcer.say(text::DELETED);
        });
    };
    view! {
        <Confirm title=text::DELETE_TITLE action=text::DELETE on_confirm=delete on_cancel=move || doomed.set(None)>
            <div class="card list"><div class="row">{content}</div></div>
            <p class="quiet">{t(text::DELETE_WARNING)}</p>
        </Confirm>
    }
}
