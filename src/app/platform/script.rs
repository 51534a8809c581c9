//! Scripts in `web/` that download when they are first needed.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::page;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import_module(address: &str) -> Promise;
}

/// Calls a function that `script` exports, and waits for its result.
///
/// A binding for each function would be part of the first download.
pub async fn call(script: &str, name: &str, arguments: &[JsValue]) -> Result<JsValue, JsValue> {
    let module = JsFuture::from(import_module(&(page::root_url() + script))).await?;
    let function: Function = Reflect::get(&module, &name.into())?.unchecked_into();
    let result = function.apply(&JsValue::UNDEFINED, &arguments.iter().collect::<Array>())?;
    JsFuture::from(Promise::resolve(&result)).await
}
