//! The controller and its store, with a signal for each part that can change.

use std::{ops::Deref, sync::OnceLock};

use leptos::prelude::*;
use nonet::controller::{Controller, Effect, Event, HelpEvent, Now, PageEvent, Part, Update};

use super::{Saves, Watch};
use crate::platform::{device, page};

/// Sends the controller its events, and wakes those who show what they change.
pub struct Shell {
    pub(super) controller: StoredValue<Controller>,
    pub(super) saves: &'static Saves,
    parts: [Trigger; Part::COUNT],
    perform: OnceLock<Box<dyn Fn(Effect) + Send + Sync>>,
}

impl Shell {
    pub(super) fn new(saves: &'static Saves) -> Self {
        Self {
            controller: StoredValue::new(Controller::new(device::random())),
            saves,
            parts: std::array::from_fn(|_| Trigger::new()),
            perform: OnceLock::new(),
        }
    }

    /// Says who carries out the effects. Call it before the first event.
    pub(super) fn on_effect(&self, perform: Box<dyn Fn(Effect) + Send + Sync>) {
        _ = self.perform.set(perform);
    }

    /// The controller, for reading `part` and subscribing to it. Send no event while holding it.
    pub(super) fn watch(&self, part: Part) -> impl Deref<Target = Controller> + use<> {
        self.parts[part as usize].watch();
        self.controller.read_value()
    }

    pub fn send(&self, event: Event) {
        self.ask(event);
    }

    /// Sends `event`, and returns whether it asked for a move.
    pub(super) fn ask(&self, event: Event) -> bool {
        let update =
            self.controller.write_value().handle(event, &mut self.saves.store.write_value(), now());
        self.follow(update)
    }

    pub fn send_help(&self, event: HelpEvent) {
        let update = self.controller.write_value().handle_help(
            event,
            &mut self.saves.store.write_value(),
            now(),
        );
        self.follow(update);
    }

    pub fn send_page(&self, event: PageEvent) {
        let update = self.controller.write_value().handle_page(
            event,
            &mut self.saves.store.write_value(),
            now(),
        );
        self.follow(update);
    }

    /// Sends `event` at each of these events of the browser's.
    pub(super) fn send_at(&'static self, names: &[&str], event: fn() -> Event) {
        for name in names {
            page::listen(name, move || self.send(event()));
        }
    }

    /// The controller is free again by now, so an effect may read it and send it more.
    fn follow(&self, Update { changed, effects, asked_for_move }: Update) -> bool {
        self.saves.flush();
        for part in changed {
            self.parts[part as usize].notify();
        }
        if let Some(perform) = self.perform.get() {
            untrack(|| effects.into_iter().for_each(perform));
        }
        asked_for_move
    }
}

fn now() -> Now {
    Now { steady: device::monotonic_millis(), moment: device::now() }
}
