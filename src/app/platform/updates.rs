//! The page's end of `web/service-worker.js`, which keeps the app offline and up to date.

use std::time::Duration;

use js_sys::Promise;
use leptos::{
    prelude::{set_timeout, window},
    task::spawn_local,
};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration};

use super::{device, page};

/// Each wait is twice the one before, since every attempt may download the whole app.
const FIRST_RETRY: Duration = Duration::from_secs(3);
const LAST_RETRY: Duration = Duration::from_secs(3600);

/// Whether the whole app is kept on the device.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OfflineCopy {
    /// The browser has no service workers here.
    Unavailable,
    Pending,
    Ready,
}

impl OfflineCopy {
    /// What is known before the service worker has answered.
    pub fn at_start() -> Self {
        if container().is_some() { Self::Pending } else { Self::Unavailable }
    }
}

/// What the service worker tells the page.
pub enum Report {
    /// Whether a newer release is complete, and would run after a reload.
    Outdated(bool),
    Copy(OfflineCopy),
}

/// Downloads the whole app for offline use, and from then on looks for new releases.
pub fn start(on_report: impl Fn(Report) + 'static) {
    let Some(container) = container() else { return };
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        on_report(match message.data().as_string().as_deref() {
            Some("complete") => Report::Copy(OfflineCopy::Ready),
            Some(_) => Report::Copy(OfflineCopy::Pending),
            None => Report::Outdated(message.data().is_truthy()),
        });
    });
    container.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    let on_change = Closure::<dyn Fn()>::new(ask_for_reports);
    container.set_oncontrollerchange(Some(on_change.into_js_value().unchecked_ref()));
    ask_for_reports();

    look_for_release();
    // An installed app may go weeks without a fresh start.
    page::listen("visibilitychange", look_for_release);
    page::listen("online", look_for_release);
}

/// Tries again to download the offline copy, less and less often, for as long as `is_pending`.
pub fn retry_while(is_pending: impl Fn() -> bool + 'static) {
    retry_after(FIRST_RETRY, is_pending);
}

fn retry_after(wait: Duration, is_pending: impl Fn() -> bool + 'static) {
    let retry = move || {
        if is_pending() && wait <= LAST_RETRY {
            // The first installs a service worker, and the second has one refill its cache.
            look_for_release();
            ask_for_reports();
            retry_after(wait * 2, is_pending);
        }
    };
    set_timeout(retry, wait);
}

/// Starts the newest release that is complete.
pub fn reload() {
    let _ = window().location().reload();
}

/// Browsers have none without HTTPS, and some none in a private window.
fn container() -> Option<ServiceWorkerContainer> {
    Some(window().navigator().service_worker()).filter(|container| container.is_truthy())
}

/// Asks the active service worker, as a page has no controller after a forced reload.
fn ask_for_reports() {
    let Some(container) = container() else { return };
    let registration = container.get_registration();
    spawn_local(async {
        if let Some(worker) = settled(registration).await.and_then(|it| it.active()) {
            let _ = worker.post_message(&JsValue::NULL);
        }
    });
}

/// A failure, as when offline, changes nothing, and the next look tries again.
fn look_for_release() {
    let Some(container) = container().filter(|_| page::is_visible()) else { return };
    let registering = container.register("service-worker.js");
    spawn_local(async {
        // Registering again does not itself look for a change.
        if let Some(Ok(updating)) = settled(registering).await.map(|it| it.update()) {
            device::ignore(updating);
        }
    });
}

async fn settled(registration: Promise) -> Option<ServiceWorkerRegistration> {
    JsFuture::from(registration).await.ok()?.dyn_into().ok()
}
