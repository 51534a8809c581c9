//! The page's end of `web/lazy-inbox.js`, and what a paste or a drop brings.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, File};

use super::script;

/// What was pasted, dropped or shared.
pub enum Delivery {
    Text(String),
    File(File),
}

impl Delivery {
    pub fn of(data: &DataTransfer) -> Option<Self> {
        let text = data.get_data("text/plain").ok().filter(|text| !text.is_empty());
        Self::choose(text, data.files().and_then(|files| files.get(0)))
    }

    /// From a script's `[text, file]`, either of which may be missing.
    fn from_script(pair: JsValue) -> Option<Self> {
        let [text, file] = [0, 1].map(|index| pair.unchecked_ref::<Array>().get(index));
        Self::choose(text.as_string(), (!file.is_undefined()).then(|| file.unchecked_into()))
    }

    /// The file, or else the text. But a spreadsheet copies its cells as a picture too.
    fn choose(text: Option<String>, file: Option<File>) -> Option<Self> {
        let has_rows = text.as_ref().is_some_and(|text| text.trim().contains(['\t', '\n']));
        file.filter(|file| !(has_rows && is_picture(file))).map(Self::File).or(text.map(Self::Text))
    }
}

pub fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

/// What is on the clipboard, if the browser and the player allow a look.
pub async fn paste() -> Option<Delivery> {
    Delivery::from_script(script::call("paste", &[]).await.ok()?)
}

/// What another app has shared to open this page, or an error if it did not arrive.
pub async fn take_shared() -> Result<Option<Delivery>, ()> {
    script::call("takeShared", &[]).await.map(Delivery::from_script).map_err(drop)
}

/// Forgets what an earlier release kept under `name`.
pub(super) async fn forget(name: &str) {
    _ = script::call("forget", &[name.into()]).await;
}

/// Those bytes.
pub(super) async fn kept(name: &str) -> Option<Vec<u8>> {
    let buffer = script::call("kept", &[name.into()]).await.ok()?;
    (!buffer.is_undefined()).then(|| Uint8Array::new(&buffer).to_vec())
}
