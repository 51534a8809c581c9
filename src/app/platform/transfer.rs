//! Text and files on their way in or out: the share sheet, pickers and downloads.

use std::time::Duration;

use js_sys::{Array, Promise, Reflect, Uint8Array};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, ShareData, Url};

/// Safari reads a download's address only once the player has agreed to it.
const DOWNLOAD_TIME: Duration = Duration::from_secs(120);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;
}

/// Why a file's bytes are not to be had.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

/// The bytes of `file`. One past `limit` is refused without reading it.
pub async fn read(file: &File, limit: usize) -> Result<Vec<u8>, FileError> {
    if file.size() > limit as f64 {
        return Err(FileError::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| FileError::Unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// A JSON file that is being put together. The browser holds its parts, and not the page.
#[derive(Default)]
pub struct Download(Array);

impl Download {
    pub fn add(&self, text: &str) {
        let text = JsValue::from(text);
        self.0.push(&Blob::new_with_str_sequence(&Array::of1(&text)).map_or(text, JsValue::from));
    }

    /// Hands it to the browser, and returns whether that took it.
    pub fn start(self, name: &str) -> bool {
        let start = || {
            let options = BlobPropertyBag::new();
            options.set_type("application/json");
            let blob = Blob::new_with_blob_sequence_and_options(&self.0, &options)?;
            let address = Url::create_object_url_with_blob(&blob)?;
            let link = document().create_element("a")?;
            link.set_attribute("href", &address)?;
            link.set_attribute("download", name)?;
            link.unchecked_into::<HtmlElement>().click();
            set_timeout(move || _ = Url::revoke_object_url(&address), DOWNLOAD_TIME);
            Ok::<(), JsValue>(())
        };
        start().is_ok()
    }
}

/// Whether the system has a share sheet.
pub fn can_share() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Opens the share sheet, and returns whether it worked. Closing it unused is no failure.
pub async fn share(text: Option<&str>, link: &str) -> bool {
    let data = ShareData::new();
    data.set_url(link);
    if let Some(text) = text {
        data.set_text(text);
    }
    let Ok(shared) = open_share_sheet(&data) else { return false };
    let was_closed =
        |error| Reflect::get(&error, &"name".into()).is_ok_and(|it| it == "AbortError");
    JsFuture::from(shared).await.map_or_else(was_closed, |_| true)
}
