//! Keeping the store, the database and the other tabs in step.

use std::{sync::OnceLock, time::Duration};

use leptos::prelude::*;
use nonet::{
    controller::Event,
    game::save::{Batch, Change, Loading, Range, Row, Store, key},
};

use super::keep;
use crate::platform::{
    database::{self, Commit, Unavailable},
    page, schedule, storage, tabs,
};

const RETRY_INTERVAL: Duration = Duration::from_secs(3);

/// How many records are read at a time, so that a long history never stops the page.
const PAGE_LENGTH: u32 = 250;

/// The store, and what saves it.
#[derive(Default)]
pub struct Saves {
    pub(super) store: StoredValue<Store>,
    /// Tells the controller, once there is one.
    tell: OnceLock<Box<dyn Fn(Event) + Send + Sync>>,
    early_events: StoredValue<Vec<Event>>,
    /// Whether a read has failed, and the store is to be filled again.
    must_reload: StoredValue<bool>,
}

impl Saves {
    /// Reads what the start screen needs. The rest follows in the background.
    pub async fn open() -> &'static Self {
        let saves = keep(Self::default());
        saves.read_settings();
        tabs::listen(|keys| saves.hear(&keys));
        let first_page = database::read_early();
        // Another tab may have written since then, before this one listened.
        let again = first_page.is_some().then(Store::range);
        let rest = saves.load(Store::range(), key::LAST_GAME, first_page).await;
        if let Some(range) = again.or(rest) {
            saves.load_in_background(range);
        }
        saves
    }

    /// Sends the controller's events to `tell` from now on, and follows the window.
    pub(super) fn connect(&'static self, tell: Box<dyn Fn(Event) + Send + Sync>) {
        let early_events = std::mem::take(&mut *self.early_events.write_value());
        early_events.into_iter().for_each(self.tell.get_or_init(|| tell));
        schedule::every(RETRY_INTERVAL, || self.retry());
        // A frozen tab misses the events of storage.
        for event in ["storage", "visibilitychange"] {
            page::listen(event, || self.read_settings());
        }
        page::listen("pagehide", || {
            self.retry();
            // A page that Back brings out of the browser's cache has missed all news.
            self.must_reload.set_value(true);
        });
        page::listen("pageshow", || self.retry());
    }

    /// Whether a save of version 1 or 2 has yet to be migrated.
    pub fn has_old_save(&self) -> bool {
        self.store.read_value().text(key::HAS_OLD_SAVE).is_some()
            || storage::names().iter().any(|name| name != storage::SETTINGS)
    }

    /// Writes what has changed.
    pub(super) fn flush(&'static self) {
        let mut store = self.store.write_value();
        let was_failing = store.is_failing();
        store.save_settings(|text| storage::set(storage::SETTINGS, text));
        if store.is_failing() != was_failing {
            schedule::soon(|| self.send(Event::RecordsRead));
        }
        while let Some(Batch { number, changes }) = store.take_batch() {
            schedule::spawn(async move {
                let is_saved = write(changes).await.is_ok();
                self.store.write_value().end_batch(number, is_saved);
                self.send(Event::RecordsRead);
            });
        }
    }

    /// Fills the store afresh, after a change to the database that did not go through it.
    pub(super) async fn reload(&'static self) {
        self.load(Store::range(), "~", None).await;
    }

    /// Sends the controller an event, now or as soon as there is a controller.
    pub fn send(&self, event: Event) {
        match self.tell.get() {
            Some(tell) => tell(event),
            None => self.early_events.write_value().push(event),
        }
    }

    fn retry(&'static self) {
        if std::mem::take(&mut *self.must_reload.write_value()) {
            self.read_settings();
            self.load_in_background(Store::range());
        }
        self.store.write_value().retry();
        self.flush();
    }

    fn read_settings(&'static self) {
        self.store.write_value().hear_settings(storage::get(storage::SETTINGS).as_deref());
        self.send(Event::RecordsChanged);
    }

    fn load_in_background(&'static self, range: Range) {
        schedule::spawn(async move { _ = self.load(range, "~", None).await });
    }

    /// Reads `range` a page at a time, unless its first `page` is at hand. Returns what is left of
    /// it, if the key `enough` came first.
    async fn load(
        &'static self,
        [mut first, last]: Range,
        enough: &str,
        mut page: Option<Vec<Row>>,
    ) -> Option<Range> {
        let loading = loop {
            if page.is_none() {
                let pages = database::read(&[[first.clone(), last.clone()]], PAGE_LENGTH).await;
                page = pages.ok().and_then(|mut pages| pages.pop());
            }
            let Some(rows) = page.take() else { break Loading::Failed };
            let end = rows.get(PAGE_LENGTH as usize - 1).map_or(&last, |(key, _)| key).clone();
            self.store.write_value().hear(vec![([first, end.clone()], rows)]);
            if end == last {
                break Loading::Done;
            }
            first = end + "\0";
            if *first > *enough {
                return Some([first, last]);
            }
        };
        self.must_reload.set_value(loading == Loading::Failed);
        self.store.write_value().loading = loading;
        self.send(Event::RecordsChanged);
        None
    }

    /// Reads the records that another tab has named, one on each line, or all if it named none.
    fn hear(&'static self, keys: &str) {
        if keys.is_empty() {
            return self.load_in_background(Store::range());
        }
        let ranges = Vec::from_iter(keys.split('\n').map(|key| [key.to_owned(), key.to_owned()]));
        schedule::spawn(async move {
            match database::read(&ranges, 1).await {
                Ok(rows) => self.store.write_value().hear(ranges.into_iter().zip(rows).collect()),
                Err(Unavailable) => self.must_reload.set_value(true),
            }
            self.send(Event::RecordsChanged);
        });
    }
}

async fn write(changes: Vec<Change>) -> Result<(), Unavailable> {
    let keys = changes.iter().map(|(key, _)| key.as_str()).filter(|key| !key::is_body(key));
    let keys = Vec::from_iter(keys);
    let news = if keys.len() < PAGE_LENGTH as usize { keys.join("\n") } else { String::new() };
    // Once in case this page is closing, and again in case another tab's read got in first.
    database::write(&mut changes.into_iter(), Commit::AtOnce, &|| tabs::tell(&news)).await?;
    tabs::tell(&news);
    Ok(())
}
