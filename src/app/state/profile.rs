//! The profile, from the archive's latest games, and what the player says that they know.

use std::cell::RefCell;

use nonet::{
    Technique,
    coach::{
        practice::OwnStalls,
        profile::{GameReport, PROFILE_GAMES, Profile},
    },
    game::{
        GameResult,
        save::{Claim, Loading},
    },
    i18n::{Phrase, archive::UNREADABLE},
    workers::Assess,
};

use super::{Records, State, state};
use crate::platform::{
    device,
    workers::{self, WorkerError},
};

thread_local! {
    /// The reports that are made, by their games' keys. A finished game never changes.
    static REPORTS: RefCell<Vec<(String, GameReport)>> = RefCell::default();
    static PROFILE: RefCell<Profile> = RefCell::default();
}

impl Records {
    /// Notes that the player knows `technique`, or does not.
    pub fn claim(&self, technique: Technique, is_known: bool) {
        let claim = Claim { is_known, is_placed: false, at: device::now() };
        self.write(|store| store.put_claim(technique.name(), claim));
    }
}

/// Works out the profile, and notes the new stalls that are to come back. Each game is a job of
/// its own, so that a hint never waits for more than one.
pub fn load_profile() -> impl Future<Output = Result<Profile, Phrase>> {
    let state @ State { records, .. } = state();
    async move {
        let (games, loading) = records.untracked(|store| (store.past_games(), store.loading));
        if games.is_empty() && loading != Loading::Done {
            return Err(UNREADABLE);
        }
        let latest = &games[games.len().saturating_sub(PROFILE_GAMES)..];
        let keys = Vec::from_iter(latest.iter().map(GameResult::review_key));
        REPORTS.with_borrow_mut(|made| made.retain(|(key, _)| keys.contains(key)));
        let mut reports = Vec::new();
        for key in keys {
            reports.extend(report(state, key).await?);
        }
        let found = reports.iter().flat_map(|report| report.stalls.iter().copied());
        records.write(|store| OwnStalls::update(store, |stalls| stalls.add(found)));
        PROFILE.set(Profile::new(&reports));
        Ok(last_profile())
    }
}

/// The profile as it was last loaded.
pub fn last_profile() -> Profile {
    PROFILE.with_borrow(Profile::clone)
}

/// The report on one game, unless that cannot be read.
async fn report(state: &State, key: String) -> Result<Option<GameReport>, Phrase> {
    let made = REPORTS.with_borrow(|made| made.iter().find(|it| it.0 == key).cloned());
    if let Some((_, report)) = made {
        return Ok(Some(report));
    }
    let Some(text) = state.past_record(&key).await.map_err(|_| UNREADABLE)? else {
        return Ok(None);
    };
    let report = workers::run(&Assess(text)).await.map_err(WorkerError::message)?;
    REPORTS.with_borrow_mut(|made| made.extend(report.clone().map(|report| (key, report))));
    Ok(report)
}
