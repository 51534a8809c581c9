//! What to learn next: as a card on the Learn page, and as a line in the results.

use icondata_lu::LuCompass;
use leptos::prelude::*;
use nonet::{
    Technique,
    coach::{
        practice::{PRACTISED, PracticeProgress},
        profile::{Activity, Profile, Suggestion},
    },
    i18n::{dialogs::MAKING, learning, profile as text, techniques},
    workers::SetPuzzle,
};

use super::{Icon, Link, TechniqueIcon, loaded, loading, pending, remount};
use crate::{
    platform::device,
    routes::Route,
    state::{Query, QueryStatus, SidePuzzle, compose, load_profile, say, state, t},
};

fn suggest(profile: &Profile) -> Option<Suggestion> {
    Suggestion::new(profile, &state().records.untracked(|store| store.get::<PracticeProgress>()))
}

/// The suggestion, with every way to follow it.
#[component]
pub fn SuggestionCard() -> impl IntoView {
    let show = |profile: Profile| {
        let Some(Suggestion { technique, reason, activity }) = suggest(&profile) else {
            return view! { <p class="words">{t(text::NOTHING_TO_SUGGEST)}</p> }.into_any();
        };
        let all = [Activity::Lesson, Activity::Exercises, Activity::Puzzle];
        let offered = if PRACTISED.contains(&technique) { &all[..] } else { &all[..1] };
        let button =
            |&it| follow(technique, it, if it == activity { "button primary" } else { "button" });
        view! {
            <TechniqueIcon technique />
            <p class="words">
                <b>{t(techniques::name(technique))}</b>" "
                <span>{compose(move |language| reason.in_words(language))}</span>
            </p>
            <div class="actions">{offered.iter().map(button).collect_view()}</div>
        }
        .into_any()
    };
    view! {
        <section class="card suggestion">
            <h2 class="eyebrow">{t(text::WHAT_NEXT)}</h2>
            {loaded(load_profile, show)}
        </section>
    }
}

/// The suggestion with its main way. Until it has come, the line leads to the Learn page.
#[component]
pub fn SuggestionLine() -> impl IntoView {
    let profile = loading(load_profile);
    let line = move || match profile.read().as_ref().and_then(|it| suggest(it.as_ref().ok()?)) {
        Some(Suggestion { technique, reason, activity }) => view! {
            <p>
                {t(text::NEXT)}" "<b>{t(techniques::name(technique))}</b>" "
                <small>{compose(move |language| reason.in_words(language))}</small>
            </p>
            {untrack(|| follow(technique, activity, ""))}
        }
        .into_any(),
        None => view! {
            <p>{t(text::WHAT_NEXT)}</p>
            <Link to=Route::Techniques>{t(Route::Techniques.title())}</Link>
        }
        .into_any(),
    };
    view! { <div class="next-up"><Icon icon=LuCompass />{remount(line)}</div> }
}

fn follow(technique: Technique, activity: Activity, class: &'static str) -> AnyView {
    let (to, label) = match activity {
        Activity::Lesson => (Route::Lesson(technique), learning::LESSON),
        Activity::Exercises => (Route::Practice(technique), text::EXERCISES),
        Activity::Puzzle => return view! { <PuzzleButton technique class /> }.into_any(),
    };
    view! { <Link to class>{t(label)}</Link> }.into_any()
}

/// Starts a side game that needs `technique`.
#[component]
fn PuzzleButton(technique: Technique, class: &'static str) -> impl IntoView {
    let launcher = state().launcher;
    let query = Query::new(move || Some(SetPuzzle(technique, device::random())));
    query.on_answer(|&(puzzle, level)| launcher.open(SidePuzzle::new(puzzle, level)));
    let is_making = move || query.status() == QueryStatus::Waiting;
    let label = move || if is_making() { MAKING } else { text::PUZZLE };
    let failure = move || matches!(query.status(), QueryStatus::Failed(_)).then(|| pending(query));
    view! {
        <button class=class on:click=move |_| if !is_making() { query.send() }>{say(label)}</button>
        {failure}
    }
}
