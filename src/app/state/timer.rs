use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet::game::{Clock, Time};

use super::{Watch, keep};
use crate::platform::device::monotonic_millis as now;

/// The running clock. It is apart from the game, so that a tick changes nothing else.
pub struct Timer {
    clock: StoredValue<Clock>,
    shown: RwSignal<Time>,
    next_tick: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Timer {
    pub fn start() -> &'static Self {
        keep(Self {
            clock: StoredValue::default(),
            shown: RwSignal::default(),
            next_tick: StoredValue::new_local(None),
        })
    }

    /// The time to show, which changes once a second.
    pub fn shown(&self) -> Time {
        self.shown.current()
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
        self.next_tick.set_value(None);
        if running {
            self.tick();
        }
    }

    fn tick(&'static self) {
        let to_next_second = 1000 - self.read().millis() % 1000;
        self.next_tick.set_value(Some(Timeout::new(to_next_second, || self.tick())));
    }
}
