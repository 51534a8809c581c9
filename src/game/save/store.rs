//! The store, and its dealings with the database and with the settings' storage.

use super::{
    key,
    record::Unreadable,
    stored::{game::Writer, settings},
    table::{Batch, Meaning, Range, Row, Table},
};
use crate::game::Settings;

/// How far the records have been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Loading {
    /// More are on their way.
    #[default]
    UnderWay,
    /// The database is blocked or busy, so there may be more than the store has.
    Failed,
    /// The store has them all.
    Done,
}

/// The player's games and records, as one tab knows them. It answers at once.
#[derive(Default)]
pub struct Store {
    /// How far the records have been read.
    pub loading: Loading,
    pub(super) table: Table,
    /// The key under which this tab last saved or found the game in play, and what it wrote there.
    pub(super) playing: (String, Writer),
    settings: Settings,
    /// Whether storage has yet to take them, and whether it has refused.
    settings_are_unsaved: bool,
    settings_are_refused: bool,
    /// Whether a later release wrote those in storage, which must then stay.
    settings_are_newer: bool,
}

impl Store {
    /// The keys that a tab keeps in memory: all but those of the large records.
    pub fn range() -> Range {
        [key::CARRIED_SETTINGS, "~"].map(str::to_owned)
    }

    /// Takes in all that the database has in these ranges, which were read in one transaction.
    pub fn hear(&mut self, news: Vec<(Range, Vec<Row>)>) {
        for (range, rows) in news {
            self.table.hear(&range, rows);
        }
        self.drop_earlier_states();
        if let Some(carried) = self.table.get(key::CARRIED_SETTINGS).map(settings::read) {
            // That is about this browser, and not about the player.
            let eviction_explained = self.settings.eviction_explained;
            self.set_settings(Settings { eviction_explained, ..carried.unwrap_or(self.settings) });
            self.table.remove(key::CARRIED_SETTINGS);
        }
    }

    /// The changes to write next, in one transaction, if there are any.
    pub fn take_batch(&mut self) -> Option<Batch> {
        self.table.take_batch()
    }

    /// Notes whether the database took that batch.
    pub fn end_batch(&mut self, number: u32, is_saved: bool) {
        self.table.end_batch(number, is_saved);
    }

    /// Offers again whatever was refused.
    pub fn retry(&mut self) {
        self.table.retry();
        self.settings_are_unsaved |= self.settings_are_refused;
    }

    /// Whether something was refused, and is only in memory.
    pub const fn is_failing(&self) -> bool {
        self.table.is_failing || self.settings_are_refused
    }

    /// Whether the database has taken every change.
    pub fn is_saved(&self) -> bool {
        self.table.is_saved()
    }

    /// The record under `key`, if it is in memory. A large one is only until it is saved.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.table.get(key)
    }

    /// Why records could not be read, since this was last asked.
    pub fn take_unreadable(&mut self) -> Vec<Unreadable> {
        std::mem::take(&mut self.table.unreadable)
    }

    /// The settings.
    pub const fn settings(&self) -> Settings {
        self.settings
    }

    /// Changes them.
    pub fn set_settings(&mut self, settings: Settings) {
        self.settings_are_unsaved |= std::mem::replace(&mut self.settings, settings) != settings;
    }

    /// Takes in the settings' record from storage. If it has gone, this tab's go back in.
    pub fn hear_settings(&mut self, text: Option<&str>) {
        let Some(text) = text else {
            return self.settings_are_unsaved |= self.settings != Settings::default();
        };
        match settings::read(text) {
            Ok(_) if self.settings_are_refused => {}
            Ok(settings) => (self.settings, self.settings_are_newer) = (settings, false),
            Err(Unreadable::Newer) if self.settings_are_newer => {}
            Err(why) => {
                self.table.unreadable.push(why);
                self.settings_are_newer = why == Unreadable::Newer;
                if why == Unreadable::Damaged {
                    let key = [key::DAMAGED, "settings"].concat();
                    self.table.put(key, text.to_owned(), Meaning::Other);
                    self.settings_are_unsaved = true;
                }
            }
        }
    }

    /// Hands the settings' record to `write` if they have changed, which says whether it worked.
    pub fn save_settings(&mut self, write: impl FnOnce(&str) -> bool) {
        if std::mem::take(&mut self.settings_are_unsaved) && !self.settings_are_newer {
            self.settings_are_refused = !write(&settings::write(self.settings));
        }
    }
}
