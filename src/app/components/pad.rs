use std::time::Duration;

use icondata_core::Icon as IconData;
use icondata_lu::{LuEraser, LuLightbulb, LuPencil, LuRedo2, LuUndo2, LuWandSparkles};
use leptos::{ev::MouseEvent, prelude::*};
use nonet::{
    Digit,
    game::{
        Action, Game,
        input::{Intent, PadMode, Painted, Tool},
    },
    i18n::{Phrase, play as text},
};

use super::{Icon, flag, remount};
use crate::{
    platform::schedule::Timer,
    state::{Event, State, say, state, t},
};

const LONG_PRESS: Duration = Duration::from_millis(450);

/// The nine keys, with three tools on each side.
#[component]
pub fn Pad(
    /// What stands for the digits while colouring. It downloads later.
    palette: fn() -> AnyView,
    /// What stands for the first two tools on the right while linking, likewise.
    link_tools: fn() -> AnyView,
) -> impl IntoView {
    let State { shell, preferences, play, input, coach, .. } = state();
    let lacks = |can: fn(&Game) -> bool| Memo::new(move |_| play.with(can) != Some(true));
    let is_noting = Memo::new(|_| Some(input.mode() == PadMode::Notes));
    // Only with Digit first can Erase be pressed in.
    let is_erasing =
        Memo::new(|_| preferences.get().digit_first.then(|| input.tool() == Some(Tool::Eraser)));
    let is_colouring =
        Memo::new(|_| input.mode() == PadMode::Colours && input.painted() != Painted::Choosing);
    let hint_stage = Memo::new(|_| coach.is_open().then(|| coach.stage()));
    let keys = move || match is_colouring.get() {
        true => palette(),
        false => Digit::all().map(|digit| view! { <Key digit /> }).collect_view().into_any(),
    };
    let is_linking = Memo::new(|_| input.mode() == PadMode::Links);
    let note_tools = move || match is_linking.get() {
        true => link_tools(),
        false => view! {
            <ToolButton
                icon=LuPencil
                label=text::NOTES
                class="tool notes"
                is_on=is_noting
                on_press=|| input.send(Intent::Switch(PadMode::Notes))
            />
            <ToolButton
                icon=LuWandSparkles
                label=text::ALL_NOTES
                class="tool spare"
                on_press=|| input.act(Action::FillNotes)
            />
        }
        .into_any(),
    };
    view! {
        <div
            class="pad"
            role="group"
            aria-label=t(text::PAD)
            data-noting=move || input.mode() != PadMode::Digits && !is_colouring.get()
            data-corner-mode=|| input.mode() == PadMode::Corner
            // The focus stays on the board, where the keyboard goes on from.
            on:mousedown=|event| event.prevent_default()
        >
            <div class="pad-keys">
                <div class="tools">
                    <ToolButton
                        icon=LuUndo2
                        label=text::UNDO
                        is_idle=lacks(Game::can_undo)
                        on_press=|| input.act(Action::Undo)
                    />
                    <ToolButton
                        icon=LuRedo2
                        label=text::REDO
                        class="tool spare"
                        is_idle=lacks(Game::can_redo)
                        on_press=|| input.act(Action::Redo)
                    />
                    <ToolButton
                        icon=LuEraser
                        label=text::ERASE
                        class="tool erase"
                        is_on=is_erasing
                        on_press=|| input.send(Intent::EraseButton)
                    />
                </div>
                <div class="keys">{remount(keys)}</div>
                <div class="tools">
                    {remount(note_tools)}
                    <ToolButton icon=LuLightbulb label=text::HINT class="tool ask" meaning=hint_stage on_press=|| shell.send(Event::Hint) />
                </div>
            </div>
        </div>
    }
}

#[component]
fn ToolButton(
    icon: IconData,
    label: Phrase,
    #[prop(default = "tool")] class: &'static str,
    /// What its next press depends on, for the tap guard.
    #[prop(optional)]
    meaning: Option<Memo<Option<usize>>>,
    /// Whether it is pressed in, for a tool that can be.
    #[prop(optional)]
    is_on: Option<Memo<Option<bool>>>,
    /// Whether it has nothing to do.
    #[prop(optional)]
    is_idle: Option<Memo<bool>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            class=class
            data-meaning=move || Some(meaning?.get()?.to_string())
            aria-pressed=move || is_on.and_then(|is_on| is_on.get()).map(flag)
            data-idle=move || is_idle.is_some_and(|is_idle| is_idle.get())
            on:click=move |_| on_press.run(())
        >
            <Icon icon />
            <span>{t(label)}</span>
        </button>
    }
}

#[component]
fn Key(digit: Digit) -> impl IntoView {
    let State { play, input, .. } = state();
    let remaining = Memo::new(move |_| play.with(|game| game.remaining(digit)).unwrap_or(9));
    let hold = StoredValue::new_local(None);
    let was_held = StoredValue::new(false);
    let release = move || hold.set_value(None);
    let start_holding = move |_| {
        let held = move || was_held.set_value(input.hold(digit));
        was_held.set_value(false);
        hold.set_value(Some(Timer::new(LONG_PRESS, held)));
    };
    let press = move |click: MouseEvent| {
        let is_from_keyboard = click.detail() == 0;
        if is_from_keyboard || !was_held.get_value() {
            input.send(Intent::Digit(digit));
        }
    };
    view! {
        <button
            class="key"
            aria-label=say(move || text::key(digit, remaining.get()))
            aria-pressed=move || (input.tool() == Some(Tool::Digit(digit))).then_some("true")
            data-remaining=move || remaining.get().to_string()
            on:pointerdown=start_holding
            on:pointerup=move |_| release()
            on:pointerleave=move |_| release()
            on:contextmenu=|event| event.prevent_default()
            on:click=press
        >
            <b><i data-note=digit.to_string()>{digit.to_string()}</i></b>
        </button>
    }
}
