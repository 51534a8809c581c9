//! The browser's storage, which may be blocked or full.

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::Promise;
use leptos::prelude::window;
use nonet::game::save::{PREFIX, Storage};
use wasm_bindgen::prelude::*;

use super::database;
pub use super::database::retry_mirror;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// `localStorage`, mirrored in the database.
pub struct BrowserStorage {
    mirror: Vec<(String, String)>,
}

impl BrowserStorage {
    /// Waits for the mirror, which may hold moves that a crash took from `localStorage`.
    pub async fn open() -> Self {
        Self { mirror: database::read_mirror().await }
    }
}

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

    fn now(&self) -> i64 {
        js_sys::Date::now() as i64
    }

    fn take_mirror(&mut self) -> Vec<(String, String)> {
        std::mem::take(&mut self.mirror)
    }

    fn set_mirror(&mut self, key: &str, text: Option<&str>) {
        database::write_mirror(key, text);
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
    if let Ok(asked) = persist() {
        super::device::ignore(asked);
    }
}

/// Asks the same only where the browser decides by itself.
pub fn ask_to_persist_without_prompt() {
    if window().navigator().user_agent().is_ok_and(|agent| !agent.contains("Firefox")) {
        ask_to_persist();
    }
}
