//! The files that a player hands to the page.

use js_sys::Uint8Array;
use leptos::prelude::event_target;
use wasm_bindgen::JsCast;
pub use web_sys::File;
use web_sys::{Event, HtmlInputElement};

use super::script;

/// Takes the file out of the picker in which `change` happened.
pub fn take_picked(change: &Event) -> Option<File> {
    let picker: HtmlInputElement = event_target(change);
    let file = picker.files().and_then(|files| files.get(0));
    // Otherwise the same file, mended, could not be picked again.
    picker.set_value("");
    file
}

/// Its name, which a pasted picture may lack.
pub fn name(file: &File) -> Option<String> {
    Some(file.name()).filter(|name| !name.is_empty())
}

/// Its first `length` bytes, or none if it cannot be read.
pub async fn start(file: &File, length: usize) -> Vec<u8> {
    let buffer = script::call("start", &[file.into(), (length as u32).into()]).await;
    buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).unwrap_or_default()
}

/// A file with no name that holds `text`.
pub async fn of_text(text: String) -> Option<File> {
    Some(script::call("fileOf", &[text.into()]).await.ok()?.unchecked_into())
}
