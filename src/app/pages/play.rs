use std::time::Duration;

use leptos::{ev::PointerEvent, prelude::*};
use nonet::{game::Outcome, i18n::play::SUDOKU};

use super::later::{self, Part};
use crate::{
    components::{Pad, PlayBoard, Setup, TopBar, board::focus_board, fresh, listen_to_keys},
    platform::page,
    state::{Dialog, State, effect, state, t},
};

/// As long as the style sheet's wave.
const WAVE: Duration = Duration::from_millis(1000);

/// The board, the pad and their dialogs.
#[component]
pub fn PlayPage() -> impl IntoView {
    let State { preferences, navigation, play, input, coach, launcher, .. } = state();
    listen_to_keys();
    let title = t(SUDOKU);
    effect(move || page::set_title(title()));

    let is_waving = wave();
    let results =
        Memo::new(move |_| play.started().zip(play.outcome()).filter(|_| !is_waving.get()));
    let panel = move || match results.get() {
        Some(_) => later::view(Part::Results),
        None if coach.is_open() => later::view(Part::Hint),
        None => Pad().into_any(),
    };
    let drawing = || if coach.is_open() { later::view(Part::HintDrawing) } else { ().into_any() };

    let refusal = |cause| later::view(Part::Refusal(cause));
    let has_game = Memo::new(|_| play.started().is_some());
    let dialog =
        Memo::new(|_| launcher.wants_setup().then_some(Dialog::Setup).or(navigation.dialog()));
    let dialog = move || match dialog.get() {
        Some(Dialog::Setup) => view! { <Setup can_close=has_game.get() refusal /> }.into_any(),
        Some(Dialog::Menu) => later::view(Part::Menu),
        Some(Dialog::Pause) => later::view(Part::Pause),
        Some(Dialog::Share) => later::view(Part::Share),
        Some(Dialog::Shortcuts) => later::view(Part::Shortcuts),
        None => ().into_any(),
    };
    // Each game starts with the focus on its board, once the setup dialog has given it back.
    let focused_game = StoredValue::new(None);
    effect(move || {
        let game = play.started().map(|start| start.id);
        if play.is_running() && std::mem::replace(&mut *focused_game.write_value(), game) != game {
            focus_board();
        }
    });

    let clear_from_outside = |press: PointerEvent| {
        if page::closest(&press, ".board, .pad, .hint, button, a, dialog").is_none() {
            input.clear();
        }
    };
    view! {
        <main
            class="play"
            data-pad-on-left=|| preferences.get().pad_on_left
            data-paused=|| navigation.is_covered() && play.outcome().is_none()
            data-waving=move || is_waving.get()
            on:pointerdown=clear_from_outside
        >
            <h1 class="unseen">{title}</h1>
            <TopBar />
            <PlayBoard>{fresh(drawing)}</PlayBoard>
            <div class="panel">{fresh(panel)}</div>
        </main>
        {fresh(dialog)}
    }
}

/// Whether the wave of a win that was just made on this screen is running.
fn wave() -> Memo<bool> {
    let play = state().play;
    let won_game =
        || play.started().filter(|_| play.outcome() == Some(Outcome::Won)).map(|it| it.id);
    let celebrated = RwSignal::new(untrack(won_game));
    let is_waving = Memo::new(move |_| {
        let is_new_win = won_game().is_some() && won_game() != celebrated.get();
        is_new_win && play.last_move().is_some() && !page::prefers_reduced_motion()
    });
    effect(move || {
        if is_waving.get() {
            let game = untrack(won_game);
            set_timeout(move || _ = celebrated.try_set(game), WAVE);
        }
    });
    is_waving
}
