//! What the player chooses on the start screen.

use leptos::prelude::*;
use nonet::{
    Level,
    game::MistakeMode,
    i18n::{Language, Phrase, dialogs as text, play},
};

use crate::{
    components::{Choice, Choices},
    state::{compose, state},
};

const MODES: [MistakeMode; 2] = [MistakeMode::Unlimited, MistakeMode::Lives];

fn choice((name, summary): (Phrase, Phrase)) -> Choice {
    Choice { summary: Some(summary), ..Choice::named(name) }
}

#[component]
pub(super) fn LevelChoice() -> impl IntoView {
    let preferences = state().preferences;
    let levels = [
        (play::EASY, text::EASY_SUMMARY),
        (play::MEDIUM, text::MEDIUM_SUMMARY),
        (play::HARD, text::HARD_SUMMARY),
        (play::INSANE, text::INSANE_SUMMARY),
    ];
    view! {
        <Choices
            legend=text::DIFFICULTY
            choices=levels.map(choice).into()
            chosen=Signal::derive(|| preferences.get().level as usize)
            on_choose=|index: usize| preferences.update(&|it| it.level = Level::ALL[index])
        />
    }
}

/// How the next game counts mistakes.
#[component]
pub fn ModeChoice() -> impl IntoView {
    let preferences = state().preferences;
    let is_marking = untrack(|| preferences.get().mark_wrong_digits);
    let unlimited = if is_marking { text::MARKING_SUMMARY } else { text::UNLIMITED_SUMMARY };
    let modes = [(play::UNLIMITED, unlimited), (play::THREE_LIVES, text::LIVES_SUMMARY)];
    view! {
        <Choices
            legend=text::MISTAKES
            choices=modes.map(choice).into()
            chosen=Signal::derive(|| preferences.get().mode as usize)
            on_choose=|index: usize| preferences.update(&|it| it.mode = MODES[index])
        />
    }
}

/// Switches to the next language, which it names in that language.
#[component]
pub(super) fn LanguageButton() -> impl IntoView {
    let preferences = state().preferences;
    // From the chosen language, so that the button can step past one that did not download.
    let next = || {
        let chosen = preferences.get().language.unwrap_or_else(|| preferences.language());
        Language::ALL[(chosen as usize + 1) % Language::ALL.len()]
    };
    let switch = move |_| {
        let language = Some(next());
        preferences.update(&|settings| settings.language = language);
    };
    view! {
        <button
            class="icon-button language"
            lang=move || next().tag()
            aria-label=move || format!("{}, {}", next().own_name(), next().tag())
            on:click=switch
        >
            {compose(move |_| next().tag().to_owned())}
        </button>
    }
}
