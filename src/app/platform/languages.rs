//! The page's end of `web/languages.js`, which downloads a language's sentences.

use std::cell::RefCell;

use js_sys::Promise;
use leptos::prelude::document;
use nonet::i18n::{self, Language};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = languages)]
extern "C" {
    fn download(tag: &str, part: &str) -> Promise;
    #[wasm_bindgen(js_name = speak)]
    fn speak_tag(tag: &str);
    #[wasm_bindgen(js_name = ofBrowser)]
    fn browser_tag() -> String;
}

/// A language's sentences come in two downloads, as the app's code does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    First,
    Lazy,
}

thread_local! {
    static LEARNT: RefCell<Vec<(Language, Part)>> = const { RefCell::new(Vec::new()) };
}

/// Starts to download some sentences, and tells in the end whether they can be said.
pub fn load(language: Language, part: Part) -> impl Future<Output = bool> {
    let name = if part == Part::First { "first" } else { "lazy" };
    let download = JsFuture::from(download(language.tag(), name));
    async move {
        let Ok(Some(sentences)) = download.await.map(|text| text.as_string()) else { return false };
        LEARNT.with_borrow_mut(|learnt| {
            if !learnt.contains(&(language, part)) {
                learnt.push((language, part));
                i18n::learn(sentences.leak());
            }
        });
        true
    }
}

/// The language that the page is in.
pub fn spoken() -> Language {
    let tag = document().document_element().and_then(|root| root.get_attribute("lang"));
    tag.and_then(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

/// Makes a language that has been loaded the page's, the assistant's and the offline copy's.
pub fn speak(language: Language) {
    speak_tag(language.tag());
}

/// The first of the browser's languages that Nonet speaks.
pub fn of_browser() -> Language {
    Language::from_tag(&browser_tag()).unwrap_or_default()
}
