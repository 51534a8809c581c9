//! Clocks, entropy, and the services that not every browser has.

use std::cell::RefCell;

use js_sys::{Date, Promise};
use leptos::{prelude::window, task::spawn_local};
use nonet::game::Moment;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

// Unlike web-sys's own, these bindings fail softly where the service is missing.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = vibrate)]
    fn try_vibrate(millis: u32) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;

    type WakeLock;

    #[wasm_bindgen(method)]
    fn release(lock: &WakeLock) -> Promise;
}

thread_local! {
    /// The request that keeps the screen on, granted or not.
    static WAKE_LOCK: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

/// Milliseconds on a clock that the system time does not move.
pub fn monotonic_millis() -> u64 {
    window().performance().map_or(0.0, |performance| performance.now()) as u64
}

/// The system time and time zone.
pub fn now() -> Moment {
    let date = Date::new_0();
    Moment { millis: date.get_time() as i64, zone: -date.get_timezone_offset() as i16 }
}

/// A random number from the browser's secure source.
pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| Date::now().to_bits())
}

/// Vibrates, if the device can.
pub fn vibrate(millis: u32) {
    let _ = try_vibrate(millis);
}

/// Puts `text` on the clipboard, and returns whether the browser allowed that.
pub async fn copy(text: &str) -> bool {
    let Ok(written) = write_to_clipboard(text) else { return false };
    JsFuture::from(written).await.is_ok()
}

/// Keeps the screen on, or lets it sleep again.
pub fn keep_awake(awake: bool) {
    let request = awake.then(|| request_wake_lock("screen").ok()).flatten();
    request.iter().cloned().for_each(ignore);
    if let Some(earlier) = WAKE_LOCK.replace(request) {
        spawn_local(async {
            if let Ok(lock) = JsFuture::from(earlier).await {
                ignore(lock.unchecked_ref::<WakeLock>().release());
            }
        });
    }
}

/// Lets a promise settle whose failure changes nothing, and which would otherwise be logged.
pub(super) fn ignore(promise: Promise) {
    spawn_local(async { drop(JsFuture::from(promise).await) });
}
