//! Doing things later.

use std::time::Duration;

use futures_channel::oneshot;
use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::{StoredValue, queue_microtask, request_animation_frame, set_timeout};

/// Calls `then` once the running code has returned, before the browser does anything else.
pub fn soon(then: impl FnOnce() + 'static) {
    queue_microtask(then);
}

/// Calls `then` after `delay`, even if the component that asked has gone.
pub fn after(delay: Duration, then: impl FnOnce() + 'static) {
    set_timeout(then, delay);
}

/// Lets the page go on for `time`.
pub async fn sleep(time: Duration) {
    let (wake, woken) = oneshot::channel();
    let _timer = Timer::new(time, || _ = wake.send(()));
    _ = woken.await;
}

/// Runs a task, which unlike Leptos's may start before anything is mounted.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// Calls `then` before the next paint, when the page has caught up with the signals.
pub fn next_frame(then: impl FnOnce() + 'static) {
    request_animation_frame(then);
}

/// Calls `tick` once a `period`, for as long as the calling component is shown.
pub fn every(period: Duration, tick: impl FnMut() + 'static) {
    StoredValue::new_local(Interval::new(period.as_millis() as u32, tick));
}

/// A call that is still to come. Dropping it calls it off.
#[must_use]
pub struct Timer {
    // Leptos's `set_timeout` frees its callback only by running it.
    _timeout: Timeout,
}

impl Timer {
    pub fn new(delay: Duration, then: impl FnOnce() + 'static) -> Self {
        Self { _timeout: Timeout::new(delay.as_millis() as u32, then) }
    }
}
