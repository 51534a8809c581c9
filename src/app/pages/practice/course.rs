//! Where a page's exercises come from.

use nonet::{
    Technique,
    coach::practice::{OwnStalls, PracticeProgress, Source},
};

use crate::{platform::device, routes::Route, state::Records};

/// A run of exercises.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Course {
    Technique(Technique),
    Mixed,
    OwnStalls,
}

impl Course {
    pub const fn route(self) -> Route {
        match self {
            Self::Technique(technique) => Route::Practice(technique),
            Self::Mixed => Route::MixedDrill,
            Self::OwnStalls => Route::OwnStalls,
        }
    }

    /// The one technique that it teaches, if it has one.
    pub const fn technique(self) -> Option<Technique> {
        if let Self::Technique(technique) = self { Some(technique) } else { None }
    }

    /// Where its next exercise comes from, unless it has none today.
    pub fn next(self, records: &'static Records) -> Option<Source> {
        records.untracked(|store| match self {
            Self::Technique(technique) => Some(Source::Technique(technique)),
            Self::Mixed => Some(Source::Mixture(store.get::<PracticeProgress>().mixture())),
            Self::OwnStalls => {
                store.get::<OwnStalls>().due(device::now().date()).next().map(Source::Stall)
            }
        })
    }
}
