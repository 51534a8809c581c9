//! The app's state: one part for each concern, each knowing only those before it in [`State`].

mod announcer;
mod coach;
mod errand;
mod feedback;
mod input;
mod launcher;
mod navigation;
mod play;
mod preferences;
mod records;
mod release;
mod stock;
mod timer;

use leptos::prelude::*;

pub use self::{
    announcer::Announcer,
    coach::{Coach, STAGES},
    errand::{Errand, Progress},
    input::{Input, PadMode},
    launcher::{Launch, Launcher, SidePuzzle},
    navigation::{Dialog, Navigation},
    play::Play,
    preferences::{Preferences, say, t},
    records::{Notice, Records},
    release::Release,
    stock::Stock,
};

/// All the parts. They last as long as the page, so closures take them by plain reference.
pub struct State {
    pub records: &'static Records,
    pub preferences: &'static Preferences,
    pub announcer: &'static Announcer,
    pub navigation: &'static Navigation,
    pub play: &'static Play,
    pub input: &'static Input,
    pub coach: &'static Coach,
    pub stock: &'static Stock,
    pub launcher: &'static Launcher,
    pub release: &'static Release,
}

impl State {
    /// Starts every part, for [`state`] to find.
    pub fn provide() {
        let records = Records::start();
        let preferences = Preferences::start(records);
        let announcer = Announcer::start(preferences);
        let navigation = Navigation::start();
        let play = Play::start(records, navigation);
        let input = Input::start(preferences, announcer, play);
        let coach = Coach::start(preferences, announcer, play, input);
        let stock = Stock::start(preferences);
        let launcher = Launcher::start(records, preferences, navigation, play, stock);
        let release = Release::start(records, stock);
        feedback::start(preferences, announcer, play);
        let state = Self {
            records,
            preferences,
            announcer,
            navigation,
            play,
            input,
            coach,
            stock,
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

/// `Effect::new`, compiled once rather than for each closure, which keeps the first download small.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

fn keep<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}
