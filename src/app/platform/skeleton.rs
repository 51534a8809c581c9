//! The page's end of `web/skeleton.js`, which shows a board until the app takes over.

use js_sys::Promise;
use nonet::{
    Candidate, Cell, Digit,
    controller::{EarlyMark, EarlyPlay},
    game::{Time, input::Tool},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = removeSkeleton)]
    fn begin_removing() -> Promise;

    type Handover;

    #[wasm_bindgen(method, getter)]
    fn givens(handover: &Handover) -> String;
    /// Three numbers for each: its cell, its digit, and 1 for a note.
    #[wasm_bindgen(method, getter)]
    fn marks(handover: &Handover) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn selected(handover: &Handover) -> Option<usize>;
    /// A digit, or 0 for Erase.
    #[wasm_bindgen(method, getter)]
    fn tool(handover: &Handover) -> Option<u8>;
    #[wasm_bindgen(method, getter, js_name = isNoting)]
    fn is_noting(handover: &Handover) -> bool;
    #[wasm_bindgen(method, getter)]
    fn millis(handover: &Handover) -> u32;
}

/// Takes that board away once no finger is on it, and returns what was done there. The app must
/// draw its own at once, so that both happen in one frame.
pub async fn remove() -> Option<EarlyPlay> {
    let handover = JsFuture::from(begin_removing()).await.ok().filter(JsValue::is_truthy)?;
    let handover: Handover = handover.unchecked_into();
    let mark = |&[cell, digit, is_note]: &[u8; 3]| {
        let place = Candidate { cell: Cell::new(cell.into())?, digit: Digit::new(digit)? };
        Some(if is_note == 1 { EarlyMark::Note(place) } else { EarlyMark::Digit(place) })
    };
    Some(EarlyPlay {
        givens: handover.givens().parse().ok()?,
        marks: handover.marks().as_chunks().0.iter().filter_map(mark).collect(),
        selected: handover.selected().and_then(Cell::new),
        tool: handover.tool().map(|key| Digit::new(key).map_or(Tool::Eraser, Tool::Digit)),
        is_noting: handover.is_noting(),
        time: Time::from_millis(handover.millis()),
    })
}
