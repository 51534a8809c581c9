//! The player's games in one list: those to finish, and then those that are finished.

mod finished;
mod saved;

use icondata_lu::LuHistory;
use leptos::prelude::*;
use nonet::{
    Level,
    game::{GameResult, save::Loading},
    i18n::{archive as text, pages, statistics},
};

use self::{
    finished::Clear,
    saved::{Confirmation, SavedGame},
};
use crate::{
    components::{
        Address, LevelFilter, Message, Page, Stepper, StorageTrouble, addressed, optional, remount,
    },
    queries::GamesQuery,
    routes::Route,
    state::{fixed, memo, say, state, t},
};

const GAMES_A_PAGE: usize = 24;

#[derive(Clone, PartialEq)]
enum Entry {
    Saved(SavedGame),
    Finished(GameResult),
}

impl Entry {
    const fn level(&self) -> Option<Level> {
        match self {
            Self::Saved(game) => game.start.level,
            Self::Finished(game) => game.level,
        }
    }
}

#[component]
pub fn GamesPage() -> impl IntoView {
    addressed(Route::Games, games)
}

fn games(asked: GamesQuery, address: Address) -> AnyView {
    let (records, saved) = (state().records, SavedGame::list());
    let finished = memo(|| records.read(|store| store.past_games()));
    let entries = memo(move || {
        let finished = finished.get().into_iter().rev().map(Entry::Finished);
        Vec::from_iter(saved.get().into_iter().map(Entry::Saved).chain(finished))
    });
    let contents = memo(move || (entries.read().is_empty(), records.loading()));
    let none = || {
        view! { <Message icon=LuHistory title=text::NONE help=fixed(text::NONE_HELP) way=(Route::Play, pages::TO_THE_GAME) /> }
    };
    let list = move || match contents.get() {
        (false, _) => untrack(|| view! { <List entries asked address /> }.into_any()),
        (true, Loading::Done) => none().into_any(),
        (true, _) => ().into_any(),
    };
    let has_finished = memo(move || !finished.read().is_empty());
    view! {
        <Page title=Route::Games.title() class="wide games" parent=Route::Progress>
            <StorageTrouble />
            {remount(list)}
            {optional(move || has_finished.get().then(Clear))}
        </Page>
    }
    .into_any()
}

/// The games of one level or of all, a page at a time.
#[component]
fn List(entries: Memo<Vec<Entry>>, asked: GamesQuery, address: Address) -> impl IntoView {
    let (level, doomed) = (RwSignal::new(asked.level), RwSignal::new(None));
    let games = memo(move || {
        let level = level.get();
        let is_shown = |it: &&Entry| level.is_none() || it.level() == level;
        Vec::from_iter(entries.read().iter().filter(is_shown).cloned())
    });
    let page_count = memo(move || games.read().len().div_ceil(GAMES_A_PAGE).max(1));
    let wanted = RwSignal::new(asked.page);
    let place = memo(move || wanted.get().min(page_count.get() - 1));
    address.keep(move || GamesQuery { level: level.get(), page: place.get() });

    let row = move |entry: &Entry| match entry {
        Entry::Saved(game) => game.clone().row(doomed),
        Entry::Finished(game) => finished::row(*game),
    };
    let rows = move || {
        let games = games.read();
        let shown = games.iter().skip(place.get() * GAMES_A_PAGE).take(GAMES_A_PAGE);
        let rows = shown.map(row).collect_view();
        (!games.is_empty()).then(|| view! { <ol class="card list">{rows}</ol> }).into_any()
    };
    let range = say(move || {
        let (count, before) = (games.read().len(), place.get() * GAMES_A_PAGE);
        match count {
            0 => statistics::NO_GAMES.into(),
            _ => text::range(before + 1, count.min(before + GAMES_A_PAGE), count),
        }
    });
    let go = Callback::new(move |page| wanted.set(page));
    let on_choose = move |chosen| {
        level.set(chosen);
        wanted.set(0);
    };
    view! {
        <div class="filters">
            <LevelFilter level on_choose />
            <div class="pager" data-single=move || page_count.get() == 1>
                <Stepper labels=[text::NEWER, text::OLDER] place=place.into() count=page_count go>
                    <p aria-live="polite">{range}</p>
                </Stepper>
            </div>
        </div>
        {remount(rows)}
        <p class="quiet">{t(text::KEPT)}</p>
        {optional(move || doomed.get().map(|game| view! { <Confirmation game doomed /> }))}
    }
}
