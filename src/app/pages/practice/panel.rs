//! Beside the board: the keys or a message, above two buttons that stay put and keep the focus.

use icondata_core::Icon as IconData;
use icondata_lu::{LuCircleAlert, LuCircleCheck, LuEraser, LuLightbulb, LuPalette};
use leptos::prelude::*;
use nonet::{
    Digit, Technique,
    explain::Scene,
    i18n::{Phrase, school as text, techniques},
    routes::Route,
    school::Feedback,
};

use super::drill::{Drill, Phase};
use crate::{
    components::{Icon, flag, fresh, sentences},
    platform::page,
    state::{State, state, t},
};

#[component]
pub fn Panel(drill: Drill) -> impl IntoView {
    let State { navigation, preferences, .. } = state();
    let say = |phrase: Phrase| phrase.get(preferences.language());
    let upper = move || match drill.phase.get() {
        Phase::Answering => view! { <Question drill /> }.into_any(),
        Phase::Helped => {
            let title = say(techniques::name(drill.technique)).to_owned();
            message(LuLightbulb, "hint", title, drill.help().unwrap_or_default())
        }
        Phase::Refused(Feedback { title, scene, .. }) => {
            message(LuCircleAlert, "wrong", title, scene)
        }
        Phase::Over(Feedback { is_correct: true, title, scene }) => {
            message(LuCircleCheck, "right", title, scene)
        }
        Phase::Over(Feedback { title, scene, .. }) => message(LuLightbulb, "hint", title, scene),
    };
    let labels = Memo::new(move |_| match *drill.phase.read() {
        Phase::Answering => (text::HINT, text::CHECK),
        Phase::Helped if drill.only_the_answer_is_left() => (text::SHOW_ANSWER, text::RESUME),
        Phase::Helped => (text::MORE, text::RESUME),
        Phase::Refused(_) => (text::HINT, text::RESUME),
        Phase::Over(_) => (text::LESSON, text::NEXT_EXERCISE),
    });
    let help = move |_| match drill.is_over() {
        true => navigation.go(&Route::Lesson(drill.technique).path()),
        false => drill.ask_for_help(),
    };
    let trouble =
        move || drill.trouble.get().map(|it| view! { <p role="alert">{t(it.message())}</p> });
    view! {
        // The focus stays on the board, where the keyboard goes on from.
        <div class="desk" on:mousedown=|event| event.prevent_default()>
            {fresh(upper)}
            {trouble}
            <div class="actions">
                <button class="button" on:click=help>{move || say(labels.get().0)}</button>
                <button class="button primary" on:click=move |_| drill.go_on()>
                    {move || say(labels.get().1)}
                </button>
            </div>
        </div>
    }
}

fn message(icon: IconData, tone: &'static str, title: String, scene: Scene) -> AnyView {
    view! {
        <section class="card reading" aria-label=title.clone() data-verdict=tone>
            <h2><Icon icon />{title.clone()}</h2>
            <div class="hint-words" tabindex="0">{sentences(&scene)}</div>
        </section>
    }
    .into_any()
}

/// What is asked, and the keys to answer with.
#[component]
fn Question(drill: Drill) -> impl IntoView {
    let request = if drill.asks_for_digit { text::PLACE_A_DIGIT } else { text::STRIKE_NOTES };
    // A message takes the place of the keys, one of which may have the focus.
    on_cleanup(|| _ = page::has_focus(".answer-keys") && page::focus(".desk .primary"));
    let colour = || tool(LuPalette, text::COLOUR, drill, Drill::colour);
    view! {
        <div class="question">
            <h2>{t(techniques::name(drill.technique))}</h2>
            <p>{t(request)}</p>
            <small>{t(text::HOW_TO_HIGHLIGHT)}</small>
        </div>
        <div class="answer-keys" role="group" aria-label=t(text::DIGITS) data-strikes=!drill.asks_for_digit>
            {Digit::all().map(|digit| view! { <Key drill digit /> }).collect_view()}
            {tool(LuEraser, text::CLEAR, drill, Drill::erase)}
            {(drill.technique == Technique::SimpleColouring).then(colour)}
        </div>
    }
}

fn tool(icon: IconData, label: Phrase, drill: Drill, act: fn(Drill)) -> impl IntoView {
    view! { <button class="tool" aria-label=t(label) on:click=move |_| act(drill)><Icon icon /></button> }
}

#[component]
fn Key(drill: Drill, digit: Digit) -> impl IntoView {
    let is_marked =
        move || drill.selected.get().is_some_and(|cell| drill.marked(cell).contains(digit));
    // It still highlights its digit, so it is dimmed but not disabled.
    let is_idle = move || {
        let markable = drill.selected.get().map(|cell| drill.markable(cell)).unwrap_or_default();
        !markable.is_empty() && !markable.contains(digit)
    };
    view! {
        <button
            class="key"
            aria-pressed=move || flag(is_marked())
            data-idle=is_idle
            data-highlighted=move || drill.highlighted.get() == Some(digit)
            on:click=move |_| drill.press(digit)
        >
            <b>{digit.to_string()}</b>
        </button>
    }
}
