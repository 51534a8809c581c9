//! The worker that makes and checks puzzles.

// It is in the first download, and needs nothing of the runtime that Rust puts around `main`.
#![cfg_attr(target_family = "wasm", no_main)]

use nonet::workers::{Check, Generate, TryTurn, handler, serve};

#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen(start))]
fn main() {
    serve(vec![handler::<Generate>(), handler::<TryTurn>(), handler::<Check>()]);
}
