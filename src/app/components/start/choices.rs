//! What the player chooses on the start screen.

use leptos::prelude::*;
use nonet::{
    Kind, Level,
    game::MistakeMode,
    i18n::{Phrase, dialogs as text, play},
};

use crate::{
    components::{Choice, Choices, remount},
    state::{memo, state},
};

const MODES: [MistakeMode; 2] = [MistakeMode::Unlimited, MistakeMode::Lives];

fn choice((name, summary): (Phrase, Phrase)) -> Choice {
    Choice { summary: Some(summary), ..Choice::named(name) }
}

fn place(kind: Kind) -> usize {
    Kind::ALL.iter().position(|&it| it == kind).unwrap_or_default()
}

#[component]
pub(super) fn KindChoice() -> impl IntoView {
    let preferences = state().preferences;
    view! {
        <Choices
            legend=text::KIND
            class="choices kinds"
            choices=Kind::ALL.iter().map(|&kind| Choice::named(play::kind(kind))).collect()
            chosen=Signal::derive(|| place(preferences.get().kind))
            on_choose=|index: usize| preferences.update(&|it| it.kind = Kind::ALL[index])
        />
    }
}

/// The levels that the chosen kind has.
#[component]
pub(super) fn LevelChoice(minutes: fn(usize) -> AnyView) -> impl IntoView {
    let preferences = state().preferences;
    let kind = memo(|| place(preferences.get().kind));
    remount(move || {
        let kind = Kind::ALL[kind.get()];
        let level = |&level| choice((play::level(Some(level)), summary(kind, level)));
        view! {
            <Choices
                legend=text::DIFFICULTY
                class="choices difficulty"
                choices=kind.levels().iter().map(level).collect()
                chosen=Signal::derive(|| preferences.get().category().level as usize)
                on_choose=|index: usize| preferences.update(&|it| it.level = Level::ALL[index])
                aside=minutes
            />
        }
        .into_any()
    })
}

const fn summary(kind: Kind, level: Level) -> Phrase {
    match (kind, level) {
        (Kind::Newspaper, Level::Easy) => text::EASY_NEWSPAPER_SUMMARY,
        (Kind::Newspaper, Level::Medium) => text::MEDIUM_NEWSPAPER_SUMMARY,
        (Kind::Newspaper, _) => text::HARD_NEWSPAPER_SUMMARY,
        (Kind::Killer, Level::Easy) => text::EASY_KILLER_SUMMARY,
        (Kind::Killer, Level::Medium) => text::MEDIUM_KILLER_SUMMARY,
        (Kind::Killer, Level::Hard) => text::HARD_KILLER_SUMMARY,
        (Kind::Killer, Level::Insane) => text::INSANE_KILLER_SUMMARY,
        (_, Level::Easy) => text::EASY_SUMMARY,
        (_, Level::Medium) => text::MEDIUM_SUMMARY,
        (_, Level::Hard) => text::HARD_SUMMARY,
        (_, Level::Insane) => text::INSANE_SUMMARY,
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
