//! The files that a player hands to the page.

use leptos::prelude::event_target;
pub use web_sys::File;
use web_sys::{Event, HtmlInputElement};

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
