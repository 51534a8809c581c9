//! The profile, from the archive's latest games.

use std::cell::RefCell;

use nonet::{
    coach::{
        practice::OwnStalls,
        profile::{GameReport, PROFILE_GAMES, Profile},
    },
    i18n::{Phrase, archive::UNREADABLE},
    workers::Assess,
};

use super::{
    archive::{Archive, archive},
    state,
};
use crate::platform::workers::{self, WorkerError};

thread_local! {
    /// The reports that are made, by their games' keys. A finished game never changes.
    static REPORTS: RefCell<Vec<(String, GameReport)>> = RefCell::default();
}

/// Works out the profile, and notes the new stalls that are to come back. Each game is a job of
/// its own, so that a hint never waits for more than one.
pub fn load_profile() -> impl Future<Output = Result<Profile, Phrase>> {
    let (archive, records) = (archive(), state().records);
    async move {
        let keys = archive.last_keys(PROFILE_GAMES).await.map_err(|_| UNREADABLE)?;
        REPORTS.with_borrow_mut(|made| made.retain(|(key, _)| keys.contains(key)));
        let mut reports = Vec::new();
        for key in keys {
            reports.extend(report(archive, key).await.map_err(WorkerError::message)?);
        }
        let found = reports.iter().flat_map(|report| report.stalls.iter().copied());
        records.update(|stalls: &mut OwnStalls| stalls.add(found));
        Ok(Profile::new(&reports))
    }
}

/// The report on one game, unless that cannot be read.
async fn report(archive: Archive, key: String) -> Result<Option<GameReport>, WorkerError> {
    let made = REPORTS.with_borrow(|made| made.iter().find(|it| it.0 == key).cloned());
    if let Some((_, report)) = made {
        return Ok(Some(report));
    }
    let Ok(Some(text)) = archive.text(&key).await else { return Ok(None) };
    let report = workers::run(&Assess(text)).await?;
    REPORTS.with_borrow_mut(|made| made.extend(report.clone().map(|report| (key, report))));
    Ok(report)
}
