//! The scripts in `web/` whose names begin with `lazy-`, which download with the app's lazy part.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// Gives all that they export.
    #[wasm_bindgen(js_name = loadLazyScripts)]
    fn exports() -> Promise;
}

/// Starts to download them, and tells in the end whether they arrived.
pub fn load() -> impl Future<Output = bool> {
    let loading = JsFuture::from(exports());
    async { loading.await.is_ok() }
}

/// Calls a function that one of them exports, and waits for its result.
///
/// A binding for each function would be part of the first download.
pub(super) async fn call(name: &str, arguments: &[JsValue]) -> Result<JsValue, JsValue> {
    let exports = JsFuture::from(exports()).await?;
    let function: Function = Reflect::get(&exports, &name.into())?.unchecked_into();
    let result = function.apply(&JsValue::UNDEFINED, &arguments.iter().collect::<Array>())?;
    JsFuture::from(Promise::resolve(&result)).await
}
