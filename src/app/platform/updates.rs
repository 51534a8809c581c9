//! The page's end of `web/service-worker.js`, which keeps the app offline and up to date.

use leptos::{prelude::window, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration};

use super::{device, page};

/// Downloads the whole app for offline use, and from then on looks for new releases. `on_answer`
/// is told whether one is complete, and would run after a reload.
pub fn start(on_answer: impl Fn(bool) + 'static) {
    let Some(container) = container() else { return };
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |answer: MessageEvent| {
        on_answer(answer.data().is_truthy());
    });
    container.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    let on_change = Closure::<dyn Fn()>::new(ask_if_outdated);
    container.set_oncontrollerchange(Some(on_change.into_js_value().unchecked_ref()));
    ask_if_outdated();

    look_for_release();
    // An installed app may go weeks without a fresh start.
    page::listen("visibilitychange", look_for_release);
    page::listen("online", look_for_release);
}

/// Starts the newest release that is complete.
pub fn reload() {
    let _ = window().location().reload();
}

/// Browsers have none without HTTPS, and some none in a private window.
fn container() -> Option<ServiceWorkerContainer> {
    Some(window().navigator().service_worker()).filter(|container| container.is_truthy())
}

fn ask_if_outdated() {
    container().and_then(|it| it.controller()).map(|worker| worker.post_message(&JsValue::NULL));
}

/// A failure, as when offline, changes nothing, and the next look tries again.
fn look_for_release() {
    let Some(container) = container().filter(|_| page::is_visible()) else { return };
    let registering = container.register("service-worker.js");
    spawn_local(async {
        let registration = JsFuture::from(registering).await;
        if let Ok(Ok(registration)) =
            registration.map(JsCast::dyn_into::<ServiceWorkerRegistration>)
        {
            // Registering again does not itself look for a change.
            registration.update().into_iter().for_each(device::ignore);
        }
    });
}
