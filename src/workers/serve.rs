//! The worker's end of the messages.

use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{BUILD, Handler, Reply, answer};

/// The page and the workers all link this allocator, which is smaller than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Says that this worker is ready, and from then on answers requests for these jobs.
pub fn serve(handlers: Vec<Handler>) {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        post(&answer(&handlers, &Uint8Array::new(&message.data()).to_vec()));
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&Reply::Ready(BUILD).encode());
}

fn post(bytes: &[u8]) {
    // If this fails, the page times out and says so.
    let _ = scope().post_message(&Uint8Array::from(bytes));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
