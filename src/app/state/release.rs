//! This copy of the app: whether it can be installed, and whether a newer one is waiting.

use leptos::prelude::*;

use super::{Records, Stock, effect, keep};
use crate::platform::{
    install::{self, Way},
    storage, updates,
};

/// Installing and updating.
pub struct Release {
    records: &'static Records,
    way_to_install: RwSignal<Option<Way>>,
    is_outdated: RwSignal<bool>,
}

impl Release {
    pub(super) fn start(records: &'static Records, stock: &'static Stock) -> &'static Self {
        let (way_to_install, is_outdated) = (RwSignal::new(install::way()), RwSignal::new(false));
        install::watch(move || way_to_install.set(install::way()));
        effect(move || {
            if stock.has_warmed_up() {
                updates::start(move |answer| is_outdated.set(answer));
            }
        });
        keep(Self { records, way_to_install, is_outdated })
    }

    pub fn way_to_install(&self) -> Option<Way> {
        self.way_to_install.get()
    }

    /// Has the browser ask the player.
    pub fn install(&self) {
        install::prompt();
        storage::ask_to_persist();
        self.way_to_install.set(install::way());
    }

    /// Whether a reload would start a newer release, and lose nothing.
    pub fn can_update(&self) -> bool {
        self.is_outdated.get() && self.records.is_saved()
    }

    pub fn update(&self) {
        updates::reload();
    }
}
