//! Telling the app's other tabs which records have changed.

use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("nonet").ok();
}

/// Sends `message` to every other tab.
pub fn tell(message: &str) {
    CHANNEL.with(|channel| channel.iter().for_each(|it| _ = it.post_message(&message.into())));
}

/// Hands each message from another tab to `listener`.
pub fn listen(listener: impl Fn(String) + 'static) {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        listener(message.data().as_string().unwrap_or_default());
    });
    let on_message = on_message.into_js_value();
    CHANNEL.with(|it| it.iter().for_each(|it| it.set_onmessage(Some(on_message.unchecked_ref()))));
}
