//! Moving a save of version 1 or 2 into the store.

use std::time::Duration;

use leptos::prelude::*;
use nonet::{
    controller::{Event, Notice},
    game::save::{Loading, OldSave, key},
    workers::Migrate,
};

use super::Saves;
use crate::platform::{database, old_save, schedule, workers};

/// How often it looks whether a step can be taken.
const PACE: Duration = Duration::from_millis(50);
const RETRY_INTERVAL: Duration = Duration::from_secs(10);

/// Puts the old save into the store, and goes on in the background until it is safe to remove.
pub async fn migrate(saves: &'static Saves) {
    let mut has_part = false;
    let mut merged = merge(saves, &mut has_part).await;
    schedule::spawn(async move {
        while !finish(saves, merged).await {
            schedule::sleep(RETRY_INTERVAL).await;
            merged = merge(saves, &mut has_part).await;
        }
    });
}

/// Returns the save, if all of it is now in the store. `has_part` is set once any of it is.
async fn merge(saves: &'static Saves, has_part: &mut bool) -> Option<OldSave> {
    while saves.store.read_value().loading == Loading::UnderWay {
        schedule::sleep(PACE).await;
    }
    let (save, read) = old_save::read().await;
    // The same part again would only bring back what the player has deleted since.
    if read.is_err() && *has_part {
        return None;
    }
    let job = Migrate(save, saves.store.read_value().device());
    let Ok(migration) = workers::run(&job).await else {
        saves.send(Event::Notify(Notice::NotMigrated));
        return None;
    };
    saves.store.write_value().take_migration(migration);
    *has_part = true;
    saves.send(Event::Dismiss(Notice::NotMigrated));
    saves.send(Event::RecordsChanged);
    read.ok().map(|()| job.0)
}

/// Removes the old save once the database has taken the new, and returns whether that is done.
async fn finish(saves: &'static Saves, merged: Option<OldSave>) -> bool {
    let Some(save) = merged else { return false };
    while !saves.store.read_value().is_saved() {
        let is_failing = saves.store.read_value().is_failing();
        schedule::sleep(if is_failing { RETRY_INTERVAL } else { PACE }).await;
    }
    let marker = [key::HAS_OLD_SAVE; 2].map(str::to_owned);
    old_save::remove(&save).await.is_ok() && database::remove(&marker).await.is_ok()
}
