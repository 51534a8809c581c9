//! When the player is told of trouble with their saves.

use super::Controller;
use crate::{
    controller::{Notice, Part},
    game::save::{Loading, Store},
};

#[derive(Default)]
pub(super) struct Notices {
    shown: Vec<Notice>,
    /// What is wrong with storage, even if the player has dismissed that.
    pub trouble: Option<Notice>,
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
    pub(super) fn report(&mut self, store: &mut Store) {
        for why in store.take_unreadable() {
            self.notify(Notice::Unreadable(why));
        }
        let trouble = match store.loading {
            _ if store.is_failing() => Some(Notice::NotSaving),
            Loading::Failed => Some(Notice::NotRead),
            Loading::UnderWay | Loading::Done => None,
        };
        let before = std::mem::replace(&mut self.notices.trouble, trouble);
        if before != trouble {
            before.into_iter().for_each(|notice| self.dismiss(notice));
            self.repeat_trouble();
        }
    }

    /// Says what is wrong with storage, also to a player who has dismissed that.
    pub(super) fn repeat_trouble(&mut self) {
        self.notices.trouble.into_iter().for_each(|notice| self.notify(notice));
    }
}
