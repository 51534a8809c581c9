//! Which page and dialog are showing, and what Back does.
//!
//! A dialog adds a spare entry to the history, so that Back closes it. Removing an entry is
//! asynchronous and would race with whatever the player does next, so a dialog that is closed
//! otherwise leaves its entry: the next dialog or page takes it over, and Back passes through it.

use super::Controller;
use crate::controller::{Dialog, Effect, Entry, Place};

/// A dialog that is showing, of whichever page.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    can_close: bool,
}

#[derive(Default)]
pub(super) struct Navigation {
    pub place: Place,
    pub entry: Entry,
    pub dialog: Option<Dialog>,
    pub cover: Option<Cover>,
    pub is_visible: bool,
}

impl Navigation {
    pub const fn shows_board(&self) -> bool {
        matches!(self.place, Place::Board { .. }) && self.cover.is_none() && self.is_visible
    }
}

impl Controller {
    pub(super) fn go(&mut self, address: String) {
        self.take_spare_entry();
        self.replace(address, true);
    }

    pub(super) fn go_back(&mut self, address: String) {
        if self.navigation.entry.follows_own_page {
            self.emit(Effect::Back);
        } else {
            self.replace(address, false);
        }
    }

    pub(super) fn replace(&mut self, address: String, follows_own_page: bool) {
        let entry = Entry { follows_own_page, is_spare: false };
        (self.navigation.entry, self.navigation.dialog) = (entry, None);
        // A position in the address that is left is not for whichever game comes next.
        self.navigation.place.take_position();
        self.emit(Effect::Navigate(address, entry));
    }

    pub(super) fn cover(&mut self, can_close: bool) {
        if can_close {
            self.take_spare_entry();
        }
        self.navigation.cover = Some(Cover { can_close });
    }

    pub(super) fn travel(&mut self, entry: Entry) {
        let left = std::mem::replace(&mut self.navigation.entry, entry);
        if self.navigation.cover.is_some_and(|cover| cover.can_close) {
            self.emit(Effect::CloseDialog);
        } else if left.is_spare {
            self.emit(Effect::Back);
        }
    }

    fn take_spare_entry(&mut self) {
        if !std::mem::replace(&mut self.navigation.entry.is_spare, true) {
            self.emit(Effect::PushEntry(self.navigation.entry));
        }
    }
}
