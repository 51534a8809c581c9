//! The game's pad, with only the two tools that the first game shows.

use icondata_lu::{LuLightbulb, LuPencil};
use leptos::prelude::*;
use nonet::{Digit, coach::first_game::Cue, i18n::play as text};

use super::guide::Guide;
use crate::{
    components::{Icon, flag},
    state::{say, t},
};

#[component]
pub fn GuidedPad(guide: Guide) -> impl IntoView {
    let is_noting = move || guide.game.read().is_noting();
    let is_asked_for = move |cue| move || guide.card.read().cue == Some(cue);
    let key = |digit: Digit| {
        let remaining = move || guide.game.read().remaining(digit);
        view! {
            <button
                class="key"
                aria-label=say(move || text::key(digit, remaining()))
                data-remaining=move || remaining().to_string()
                on:click=move |_| guide.press(digit, false)
            >
                <b><i data-note=digit.to_string()>{digit.to_string()}</i></b>
            </button>
        }
    };
    view! {
        <div
            class="pad"
            role="group"
            aria-label=t(text::PAD)
            data-noting=is_noting
            // The focus stays on the board, where the keyboard goes on from.
            on:mousedown=|event| event.prevent_default()
        >
            <div class="pad-keys">
                <div class="keys">{Digit::all().map(key).collect_view()}</div>
                <div class="tools">
                    <button
                        class="tool"
                        aria-pressed=move || flag(is_noting())
                        data-asked-for=is_asked_for(Cue::Notes)
                        // The second half of a double tap would switch it back.
                        on:click=move |click| if click.detail() < 2 { guide.switch_notes() }
                    >
                        <Icon icon=LuPencil />
                        <span>{t(text::NOTES)}</span>
                    </button>
                    <button class="tool" data-asked-for=is_asked_for(Cue::Hint) on:click=move |_| guide.hint()>
                        <Icon icon=LuLightbulb />
                        <span>{t(text::HINT)}</span>
                    </button>
                </div>
            </div>
        </div>
    }
}
