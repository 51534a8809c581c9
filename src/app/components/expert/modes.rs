use icondata_lu::{LuBookmark, LuPalette, LuSpline};
use leptos::prelude::*;
use nonet::{
    game::{
        Action, Game,
        input::{Intent, PadMode, Painted},
    },
    i18n::{expert as text, notation},
};

use super::{bar::ExpertBar, keys};
use crate::{
    components::{Icon, optional},
    state::{State, memo, state, t},
};

/// The row of modes, and the way back to the bookmark if there is one. It also listens to the expert's keys.
pub fn mode_row() -> AnyView {
    let State { play, input, .. } = state();
    let borrowed = keys::listen();
    let choice = move |mode: PadMode| {
        let picture = match mode {
            PadMode::Digits => view! { <b>"5"</b> }.into_any(),
            PadMode::Corner => view! { <i class="in-corners">"1 2\n3"</i> }.into_any(),
            PadMode::Notes => view! { <i>"123"</i> }.into_any(),
            PadMode::Colours => view! { <Icon icon=LuPalette /> }.into_any(),
            PadMode::Links => view! { <Icon icon=LuSpline /> }.into_any(),
        };
        view! {
            <label data-shown=move || borrowed.get().unwrap_or(input.mode()) == mode>
                <input
                    type="radio"
                    name="mode"
                    prop:checked=move || input.mode() == mode
                    on:change=move |_| input.send(Intent::Switch(mode))
                />
                <span class="picture" aria-hidden="true">{picture}</span>
                {t(notation::mode(mode))}
            </label>
        }
    };
    let has_bookmark = memo(|| play.with(Game::has_bookmark) == Some(true));
    let bookmark = || {
        view! {
            <button aria-label=t(text::TO_BOOKMARK) on:click=|_| input.act(Action::ReturnToBookmark)>
                <Icon icon=LuBookmark />
            </button>
        }
    };
    let prompt = || view! { <p>{t(notation::WHICH_NOTE)}</p> };
    view! {
        // The focus stays on the board, where the keyboard goes on from.
        <div class="modes" on:mousedown=|event| event.prevent_default()>
            <div role="radiogroup" aria-label=t(text::MODE)>
                {PadMode::ALL.into_iter().map(choice).collect_view()}
            </div>
            {optional(move || has_bookmark.get().then(bookmark))}
            {optional(move || (input.painted() == Painted::Choosing).then(prompt))}
        </div>
        <ExpertBar />
    }
    .into_any()
}
