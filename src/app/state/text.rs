//! Texts for views, which follow the language.

use leptos::prelude::*;
use nonet::i18n::{Language, Message, Phrase};

use super::Preferences;

/// A phrase.
pub fn t(phrase: Phrase) -> impl Fn() -> &'static str + Copy + Send + Sync {
    let preferences = expect_context::<&Preferences>();
    move || phrase.get(preferences.language())
}

/// A message that changes only with the language.
pub fn fixed(message: impl Into<Message>) -> Signal<String> {
    // Apart, so that it is not compiled once for each kind of message.
    fn follow_language(message: Message) -> Signal<String> {
        compose(move |language| message.get(language))
    }
    follow_language(message.into())
}

/// A message that also follows the signals that it reads.
pub fn say<M: Into<Message>>(message: impl Fn() -> M + Send + Sync + 'static) -> Signal<String> {
    compose(move |language| message().into().get(language))
}

/// The same for a text that is not one message.
pub fn compose(text: impl Fn(Language) -> String + Send + Sync + 'static) -> Signal<String> {
    let preferences = expect_context::<&Preferences>();
    Signal::derive(move || text(preferences.language()))
}
