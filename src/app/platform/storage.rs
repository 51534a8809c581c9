//! The browser's storage, which may be blocked or full.

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::Promise;
use leptos::prelude::window;
use nonet::save::{PREFIX, Storage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;

    /// Leaves the text in JavaScript: copying a long game into wasm would slow every move.
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn peek(key: &str) -> Result<JsValue, JsValue>;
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

    fn holds(&self, key: &str, text: Option<&str>) -> bool {
        peek(key).unwrap_or(JsValue::NULL) == text.map_or(JsValue::NULL, JsValue::from_str)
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

/// The text that this tab keeps across a reload under `name`.
pub fn draft(name: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&[PREFIX, name].concat()).ok()?
}

/// Keeps or forgets that text, as far as the browser allows.
pub fn set_draft(name: &str, text: Option<&str>) {
    let Ok(Some(storage)) = window().session_storage() else { return };
    let key = [PREFIX, name].concat();
    let _ = text.map_or_else(|| storage.remove_item(&key), |text| storage.set_item(&key, text));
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
