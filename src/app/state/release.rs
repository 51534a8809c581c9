//! This copy of the app: whether it can be installed, works offline, or has a newer one waiting.

use leptos::prelude::*;

use super::{Launcher, Records, Watch, effect, keep};
use crate::platform::{
    install::{self, Way},
    storage,
    updates::{self, OfflineCopy, Report},
};

/// Installing and updating.
pub struct Release {
    records: &'static Records,
    way_to_install: RwSignal<Option<Way>>,
    is_outdated: RwSignal<bool>,
    offline_copy: RwSignal<OfflineCopy>,
}

impl Release {
    pub(super) fn start(records: &'static Records, launcher: &'static Launcher) -> &'static Self {
        let (way_to_install, is_outdated) = (RwSignal::new(install::way()), RwSignal::new(false));
        let offline_copy = RwSignal::new(OfflineCopy::at_start());
        install::watch(move || way_to_install.set(install::way()));
        effect(move || {
            if launcher.has_warmed_up() {
                updates::start(move |report| match report {
                    Report::Outdated(answer) => is_outdated.set(answer),
                    Report::Copy(copy) => offline_copy.set(copy),
                });
                updates::retry_while(move || offline_copy.get_untracked() == OfflineCopy::Pending);
            }
        });
        keep(Self { records, way_to_install, is_outdated, offline_copy })
    }

    pub fn way_to_install(&self) -> Option<Way> {
        self.way_to_install.current()
    }

    /// Has the browser ask the player.
    pub fn install(&self) {
        install::prompt();
        storage::ask_to_persist();
        self.way_to_install.set(install::way());
    }

    pub fn offline_copy(&self) -> OfflineCopy {
        self.offline_copy.current()
    }

    /// Whether a reload would start a newer release, and lose nothing.
    pub fn can_update(&self) -> bool {
        self.is_outdated.current() && self.records.is_saved()
    }
}
