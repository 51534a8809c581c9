use std::time::Duration;

use leptos::prelude::*;
use nonet::game::{Clock, Time};

use super::keep;
use crate::platform::device::monotonic_millis as now;

/// The running clock. It is apart from the game, so that a tick changes nothing else.
pub struct Timer {
    clock: StoredValue<Clock>,
    shown: RwSignal<Time>,
    next_tick: StoredValue<Option<TimeoutHandle>>,
}

impl Timer {
    pub fn start() -> &'static Self {
        keep(Self {
            clock: StoredValue::default(),
            shown: RwSignal::default(),
            next_tick: StoredValue::new(None),
        })
    }

    /// The time to show, which changes once a second.
    pub fn shown(&self) -> Time {
        self.shown.get()
    }

    /// The exact time.
    pub fn read(&self) -> Time {
        let time = self.clock.write_value().read(now());
        if time.seconds() != self.shown.get_untracked().seconds() {
            self.shown.set(time);
        }
        time
    }

    pub fn set(&self, time: Time) {
        self.clock.write_value().set(time, now());
        self.shown.set(time);
    }

    pub fn run(&'static self, running: bool) {
        self.clock.write_value().run(running, now());
        if let Some(tick) = self.next_tick.write_value().take() {
            tick.clear();
        }
        if running {
            self.tick();
        }
    }

    fn tick(&'static self) {
        let to_next_second = Duration::from_millis((1000 - self.read().millis() % 1000).into());
        self.next_tick.set_value(set_timeout_with_handle(|| self.tick(), to_next_second).ok());
    }
}
