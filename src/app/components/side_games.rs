//! The saved games, as lines of a list.

use leptos::prelude::*;
use nonet::{
    engine::CellSet,
    game::{
        Date, Origin, Source, Start, Time,
        save::{GameKey, Store},
    },
    i18n::{dates, play, side_games as text},
};

use super::Thumbnail;
use crate::state::{State, fixed, memo, state};

/// All that a list shows of a saved game.
#[derive(Clone, PartialEq, Eq)]
pub struct SideGame {
    pub key: GameKey,
    start: Start,
    filled: CellSet,
    progress: (usize, usize),
    time: Time,
    played_on: Date,
    /// The name of its collection, and its place there.
    source: Option<(String, u32)>,
}

impl SideGame {
    /// The saved games, the last played first.
    pub fn list() -> Memo<Vec<Self>> {
        let State { records, play, .. } = state();
        play.save();
        memo(|| {
            records.read(|store| {
                let keys = Vec::from_iter(store.side_games().iter().map(|game| game.key()));
                keys.into_iter().filter_map(|key| Self::of(key, store)).collect()
            })
        })
    }

    fn of(key: GameKey, store: &mut Store) -> Option<Self> {
        let game = store.game(key)?;
        let named = |Source(id, place)| Some((store.collection(id)?.name, place));
        Some(Self {
            key,
            start: *game.start(),
            filled: game.board().digits().filled(),
            progress: game.progress(),
            time: game.time(),
            played_on: game.played_at().date(),
            source: game.start().source.and_then(named),
        })
    }

    /// The inside of a `.row`.
    pub fn view(&self) -> AnyView {
        let Self { start, filled, progress: (entered, blanks), time, played_on, .. } = *self;
        let level = play::level(start.level);
        let name = match start.origin {
            Origin::Daily(date) => fixed(text::daily(level, dates::date(date))),
            Origin::Generated | Origin::Opened => fixed(level),
        };
        let givens = start.puzzle.givens().filled();
        let source = self.source.clone().map(|(name, place)| {
            view! { <small>{fixed(text::from_collection(name, place as usize + 1))}</small>" " }
        });
        view! {
            <Thumbnail givens entries=filled - givens />
            <span>
                <b>{name}</b>
                " "
                {source}
                <small>{fixed(text::progress(entered, blanks, time))}</small>
                " "
                <small>{fixed(text::played_on(dates::date(played_on)))}</small>
            </span>
        }
        .into_any()
    }
}
