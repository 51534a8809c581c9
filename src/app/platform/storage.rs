//! `localStorage`, which may be blocked or full.

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::Promise;
use leptos::prelude::window;
use nonet::save::Storage;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// The browser's storage for this origin.
pub struct BrowserStorage;

/// gloo-storage throws where storage is blocked, so it is only called after this.
fn is_available() -> bool {
    matches!(window().local_storage(), Ok(Some(_)))
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        is_available().then(|| LocalStorage::raw().get_item(key).ok()?)?
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        is_available()
            && match text {
                Some(text) => LocalStorage::raw().set_item(key, text).is_ok(),
                None => LocalStorage::raw().remove_item(key).is_ok(),
            }
    }

    fn keys(&self) -> Vec<String> {
        let count = is_available().then(LocalStorage::length).unwrap_or_default();
        (0..count).filter_map(|index| LocalStorage::raw().key(index).ok()?).collect()
    }
}

/// Asks the browser never to evict the saves. Firefox puts the question to the player.
pub fn ask_to_persist() {
    persist().into_iter().for_each(super::device::ignore);
}

/// Asks the same only where the browser decides by itself.
pub fn ask_to_persist_quietly() {
    if window().navigator().user_agent().is_ok_and(|agent| !agent.contains("Firefox")) {
        ask_to_persist();
    }
}
