use leptos::prelude::*;
use nonet::i18n::{Language, settings as text};

use crate::{
    platform::events,
    state::{state, t},
};

/// The browser's own menu, with each language named in itself.
#[component]
pub fn LanguageSelect() -> impl IntoView {
    let preferences = state().preferences;
    let choose = move |event| {
        let language = Language::from_tag(&events::field_value(&event));
        preferences.update(&|it| it.language = language);
    };
    let option = move |language: Option<Language>| {
        let tag = language.map(Language::tag);
        let name = move || match language {
            Some(it) => it.own_name(),
            None => text::BROWSER_LANGUAGE.get(preferences.language()),
        };
        let is_chosen = move || preferences.get().language == language;
        view! { <option value=tag lang=tag prop:selected=is_chosen>{name}</option> }
    };
    view! {
        <select aria-label=t(text::LANGUAGE) on:change=choose>
            {[None].into_iter().chain(Language::ALL.map(Some)).map(option).collect_view()}
        </select>
    }
}
