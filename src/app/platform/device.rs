//! Clocks, entropy, and the services that not every browser has.

use std::cell::{Cell, RefCell};

use js_sys::{Date, Promise, Reflect};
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

#[wasm_bindgen]
extern "C" {
    /// Starts a Web Worker. `web/downloads.js` tells the assistant the language.
    #[wasm_bindgen(catch, js_name = startWorker)]
    pub fn start_worker(script: &str) -> Result<web_sys::Worker, JsValue>;
}

thread_local! {
    /// The request that keeps the screen on, granted or not.
    static WAKE_LOCK: RefCell<Option<Promise>> = const { RefCell::new(None) };
    static WAS_REFUSED: Cell<bool> = const { Cell::new(false) };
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

/// Whether the browser offers to keep the screen on.
pub(super) fn has_wake_lock() -> bool {
    Reflect::get(&window().navigator(), &"wakeLock".into()).is_ok_and(|it| it.is_truthy())
}

/// Keeps the screen on, or lets it sleep again.
pub fn keep_awake(awake: bool) {
    let request = awake.then(|| request_wake_lock("screen").ok()).flatten();
    WAS_REFUSED.set(false);
    if let Some(request) = request.clone() {
        spawn_local(async move {
            let is_refused = JsFuture::from(request.clone()).await.is_err();
            if is_refused && WAKE_LOCK.with_borrow(|latest| latest.as_deref() == Some(&*request)) {
                WAS_REFUSED.set(true);
            }
        });
    }
    if let Some(earlier) = WAKE_LOCK.replace(request) {
        spawn_local(async {
            if let Ok(lock) = JsFuture::from(earlier).await {
                ignore(lock.unchecked_ref::<WakeLock>().release());
            }
        });
    }
}

/// Asks again to keep the screen on, if that was refused. Safari agrees only just after a tap.
pub fn retry_keeping_awake() {
    if WAS_REFUSED.get() {
        keep_awake(true);
    }
}

/// Keeps a promise's failure, which changes nothing, from being logged as an error.
pub(super) fn ignore(promise: Promise) {
    spawn_local(async { drop(JsFuture::from(promise).await) });
}
