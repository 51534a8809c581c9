//! When the player is told of trouble with their saves.

use super::Controller;
use crate::{
    controller::{Notice, Part},
    game::save::{Storage, Store, Unreadable},
};

#[derive(Default)]
pub(super) struct Notices {
    shown: Vec<Notice>,
    pub is_unsaved: bool,
}

impl Controller {
    /// The notices that the player has not dismissed, the oldest first.
    pub fn notices(&self) -> &[Notice] {
        &self.notices.shown
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if !self.notices().contains(&notice) {
            self.notices.shown.push(notice);
            self.touch(Part::Notices);
        }
    }

    pub(super) fn dismiss(&mut self, notice: Notice) {
        if self.notices().contains(&notice) {
            self.notices.shown.retain(|&other| other != notice);
            self.touch(Part::Notices);
        }
    }

    /// Tells of the troubles that the store has met since the last time.
    pub(super) fn report(&mut self, store: &mut Store<impl Storage>) {
        for why in store.take_unreadable() {
            self.notify(Notice::Unreadable(why));
        }
        // If the cause is a save from a newer release, the notice about that is enough.
        let is_explained = self.notices().contains(&Notice::Unreadable(Unreadable::Newer));
        let is_unsaved = !store.is_saved();
        match (std::mem::replace(&mut self.notices.is_unsaved, is_unsaved), is_unsaved) {
            (true, false) => self.dismiss(Notice::NotSaving),
            (false, true) if !is_explained => self.notify(Notice::NotSaving),
            _ => {}
        }
    }
}
