use std::time::Duration;

use icondata_core::Icon as IconData;
use icondata_lu::{LuEraser, LuLightbulb, LuPencil, LuRedo2, LuUndo2, LuWandSparkles};
use leptos::{ev::MouseEvent, prelude::*};
use nonet::{
    Digit,
    game::{Action, Game},
    i18n::{Phrase, hint_panel::HINT, play as text},
};

use super::{Icon, flag, palette::Palette};
use crate::state::{PadMode, State, say, state, t};

const LONG_PRESS: Duration = Duration::from_millis(450);

/// The nine keys, with three tools on each side.
#[component]
pub fn Pad() -> impl IntoView {
    let State { play, input, coach, .. } = state();
    let lacks = |can: fn(&Game) -> bool| Memo::new(move |_| play.with(can) != Some(true));
    let is_noting = Memo::new(|_| input.mode() == PadMode::Notes);
    let is_colouring = Memo::new(|_| input.mode() == PadMode::Colours);
    let keys = move || match is_colouring.get() {
        true => Palette().into_any(),
        false => Digit::all().map(|digit| view! { <Key digit /> }).collect_view().into_any(),
    };
    view! {
        <div
            class="pad"
            role="group"
            aria-label=t(text::PAD)
            data-noting=move || is_noting.get()
            // The focus stays on the board, where the keyboard goes on from.
            on:mousedown=|event| event.prevent_default()
        >
            <div class="tools">
                <Tool
                    icon=LuUndo2
                    label=text::UNDO
                    is_idle=lacks(Game::can_undo)
                    on_press=|| input.act(&Action::Undo)
                />
                <Tool
                    icon=LuRedo2
                    label=text::REDO
                    is_idle=lacks(Game::can_redo)
                    on_press=|| input.act(&Action::Redo)
                />
                <Tool icon=LuEraser label=text::ERASE on_press=|| input.erase() />
            </div>
            <div class="keys">{keys}</div>
            <div class="tools">
                <Tool
                    icon=LuPencil
                    label=text::NOTES
                    is_on=is_noting
                    on_press=|| input.toggle_mode(PadMode::Notes)
                />
                <Tool
                    icon=LuWandSparkles
                    label=text::FILL
                    description=text::FILL_DESCRIPTION
                    on_press=|| input.act(&Action::FillNotes)
                />
                <Tool icon=LuLightbulb label=HINT on_press=|| coach.deepen() />
            </div>
        </div>
    }
}

#[component]
fn Tool(
    icon: IconData,
    label: Phrase,
    #[prop(optional)] description: Option<Phrase>,
    /// Whether it is pressed in, for a tool that can be.
    #[prop(optional)]
    is_on: Option<Memo<bool>>,
    /// Whether it has nothing to do.
    #[prop(optional)]
    is_idle: Option<Memo<bool>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let mut is_meant = meant_clicks();
    let press = move |click: MouseEvent| {
        if is_meant(&click) {
            on_press.run(());
        }
    };
    view! {
        <button
            class="tool"
            aria-description=description.map(t)
            aria-pressed=move || is_on.map(|is_on| flag(is_on.get()))
            data-idle=move || is_idle.is_some_and(|is_idle| is_idle.get())
            on:click=press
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
    let hold = StoredValue::new(None::<TimeoutHandle>);
    let was_held = StoredValue::new(false);
    let release = move || hold.try_get_value().flatten().iter().for_each(TimeoutHandle::clear);
    on_cleanup(release);
    let held = move || was_held.set_value(untrack(|| input.hold(digit)));
    let mut is_meant = meant_clicks();
    let start_holding = move |_| {
        release();
        was_held.set_value(false);
        hold.set_value(set_timeout_with_handle(held, LONG_PRESS).ok());
    };
    let press = move |click: MouseEvent| {
        let is_from_keyboard = click.detail() == 0;
        if is_meant(&click) && (is_from_keyboard || !was_held.get_value()) {
            input.press(digit);
        }
    };
    view! {
        <button
            class="key"
            aria-label=say(move |language| text::key(language, digit, remaining.get()))
            aria-pressed=move || (input.chosen() == Some(digit)).then_some("true")
            data-remaining=move || remaining.get().to_string()
            on:pointerdown=start_holding
            on:pointerup=move |_| release()
            on:pointerleave=move |_| release()
            on:contextmenu=|event| event.prevent_default()
            on:click=press
        >
            <b><i data-note=digit.to_string()>{digit.to_string()}</i></b>
            <small>{move || remaining.get().to_string()}</small>
        </button>
    }
}

/// Tells a button's own clicks from the second half of a double click on Play, or on a hint's
/// button, which lands on whatever has taken that place.
fn meant_clicks() -> impl FnMut(&MouseEvent) -> bool {
    let mut has_had_a_first = false;
    move |click| {
        has_had_a_first |= click.detail() < 2;
        has_had_a_first
    }
}
