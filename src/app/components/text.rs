use leptos::prelude::*;
use nonet::i18n::Message;

use crate::state::say;

/// A text for a view that changes only with the language.
pub fn fixed(message: impl Into<Message>) -> Signal<String> {
    // Apart, so that it is not compiled once for each kind of message.
    fn follow_language(message: Message) -> Signal<String> {
        say(move |language| message.get(language))
    }
    follow_language(message.into())
}
