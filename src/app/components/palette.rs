use leptos::prelude::*;
use nonet::{
    game::{Action, Colour},
    grid::CellSet,
    i18n::play as text,
};

use super::board::focus_board;
use crate::{
    platform::page,
    state::{PadMode, say, state, t},
};

/// The colours, which take the place of the pad's digits.
#[component]
pub fn Palette() -> impl IntoView {
    let input = state().input;
    let swatch = |colour: Colour| {
        let number = colour as u8;
        let name = say(move |it| format!("{number}, {}", text::colour(colour).get(it)));
        view! {
            <button
                class="key swatch"
                data-colour=number.to_string()
                aria-label=name
                on:click=move |_| input.paint(colour)
            >
                {number.to_string()}
            </button>
        }
    };
    let close = |_| {
        // This button is about to go, and would take the focus with it.
        _ = page::has_focus(".palette") && focus_board();
        input.toggle_mode(PadMode::Colours);
    };
    view! {
        <div class="palette">
            {Colour::ALL.into_iter().map(swatch).collect_view()}
            <button class="key" on:click=|_| input.act(&Action::Paint(CellSet::ALL, None))>
                {t(text::CLEAR_COLOURS)}
            </button>
            <button class="key done" on:click=close>
                {t(text::DONE)}
            </button>
        </div>
    }
}
