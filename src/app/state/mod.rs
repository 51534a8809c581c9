//! The app's state: one part for each concern, each knowing only those before it in [`State`].

mod announcer;
mod archive;
mod coach;
mod dailies;
mod feedback;
mod input;
mod launcher;
mod navigation;
mod next_puzzle;
mod play;
mod preferences;
mod profile;
mod query;
mod reactive;
mod records;
mod release;
mod timer;

use leptos::prelude::*;

pub use self::{
    announcer::Announcer,
    archive::{Archive, Listing, Restoring},
    coach::{Coach, STAGES, Subject},
    dailies::recognise_dailies,
    input::Input,
    launcher::{Launch, Launcher, SidePuzzle},
    navigation::{Dialog, Navigation},
    next_puzzle::NextPuzzle,
    play::Play,
    preferences::{Preferences, say, t},
    profile::load_profile,
    query::{Query, QueryStatus},
    reactive::{Watch, effect, on_change, set_if_changed},
    records::{Notice, Records},
    release::Release,
};
use crate::platform::storage::BrowserStorage;

/// All the parts. They last as long as the page, so closures take them by plain reference.
pub struct State {
    pub records: &'static Records,
    pub preferences: &'static Preferences,
    pub announcer: &'static Announcer,
    pub navigation: &'static Navigation,
    pub play: &'static Play,
    pub input: &'static Input,
    pub coach: &'static Coach,
    pub next_puzzle: &'static NextPuzzle,
    pub launcher: &'static Launcher,
    pub release: &'static Release,
}

impl State {
    /// Starts every part, for [`state`] to find.
    pub fn provide(storage: BrowserStorage) {
        let records = Records::start(storage);
        let preferences = Preferences::start(records);
        let announcer = Announcer::start(preferences);
        let navigation = Navigation::start();
        let play = Play::start(records, navigation);
        let input = Input::start(preferences, announcer, play);
        let coach = Coach::start(preferences, announcer, play, input);
        let next_puzzle = NextPuzzle::start(records, preferences);
        let launcher = Launcher::start(records, preferences, navigation, play, next_puzzle);
        let release = Release::start(records, next_puzzle);
        feedback::start(preferences, announcer, play);
        let state = Self {
            records,
            preferences,
            announcer,
            navigation,
            play,
            input,
            coach,
            next_puzzle,
            launcher,
            release,
        };
        provide_context(keep(state));
    }
}

/// The state, from a component's body.
pub fn state() -> &'static State {
    expect_context()
}

/// Keeps a part for as long as the page.
fn keep<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}
