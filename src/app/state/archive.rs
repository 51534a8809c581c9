//! The archive, in the browser's database. It is no part of [`State`], so that it downloads with the
//! pages.

use std::cell::RefCell;

use leptos::{prelude::*, task::spawn_local};
use nonet::{
    controller::{self, ArchiveHost, Database, Outbox},
    game::Game,
};

use super::{State, effect, shell::Saves, state};
use crate::platform::{archive::IndexedDb, storage::BrowserStorage};

thread_local! {
    static OUTBOX: RefCell<Outbox> = RefCell::default();
}

pub type Archive = controller::Archive<&'static State>;

/// The finished games, from a component's body.
pub fn archive() -> Archive {
    controller::Archive(state())
}

/// Archives the last finished game, which a closed page may have missed, and each that ends.
pub fn archive_games() {
    let (archive, play) = (archive(), state().play);
    effect(move || {
        _ = (play.started(), play.outcome());
        spawn_local(async move { _ = archive.catch_up().await });
    });
}

impl ArchiveHost for &State {
    type Storage = BrowserStorage;

    fn database(self) -> impl Database {
        IndexedDb
    }

    fn finished_game(self) -> Option<Game> {
        untrack(|| self.play.with(|game| game.outcome().map(|_| game.clone())))?
    }

    fn read<T>(self, read: impl FnOnce(&mut Saves) -> T) -> T {
        self.records.untracked(read)
    }

    fn write<T>(self, write: impl FnOnce(&mut Saves) -> T) -> T {
        self.records.write(write)
    }

    fn outbox<T>(self, act: impl FnOnce(&mut Outbox) -> T) -> T {
        OUTBOX.with_borrow_mut(act)
    }
}
