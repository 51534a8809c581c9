//! The page's end of `web/database.js`, which mirrors the saves in IndexedDB.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = saveMirror)]
extern "C" {
    fn read() -> Promise;

    /// Stores or removes a text. The changes of one task share a transaction.
    #[wasm_bindgen(js_name = write)]
    pub fn write_mirror(name: &str, text: Option<&str>);

    /// Tries again to write what has failed.
    #[wasm_bindgen(js_name = flush)]
    pub fn retry_mirror();
}

/// Every name and text in the mirror, or none if it cannot be read.
pub async fn read_mirror() -> Vec<(String, String)> {
    let Ok(rows) = JsFuture::from(read()).await else { return Vec::new() };
    let pair = |row: JsValue| {
        let row: Array = row.unchecked_into();
        row.get(0).as_string().zip(row.get(1).as_string())
    };
    rows.unchecked_into::<Array>().iter().filter_map(pair).collect()
}
