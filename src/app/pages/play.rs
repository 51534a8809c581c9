use std::time::Duration;

use leptos::{ev::PointerEvent, prelude::*};
use nonet::{
    game::{
        Outcome,
        input::{Intent, PadMode},
    },
    i18n::play::SUDOKU,
};

use super::lazy::{self, Part};
use crate::{
    components::{
        Pad, PlayBoard, StartScreen, TopBar, board::focus_board, listen_to_keys, remount,
    },
    platform::{events, page, schedule},
    state::{Dialog, Event, State, effect, state, t},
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
    let shows_pad = Memo::new(|_| !coach.covers_pad());
    let (palette, link_tools) = (|| lazy::view(Part::Palette), || lazy::view(Part::LinkTools));
    let panel = move || match results.get() {
        Some(_) => lazy::view(Part::Results),
        None if shows_pad.get() => view! { <Pad palette link_tools /> }.into_any(),
        None => ().into_any(),
    };
    let can_finish = Memo::new(|_| preferences.get().quick_ending);
    // Of these, the band between the board and the pad has one at a time.
    let band = move || match (coach.is_open(), coach.checking()) {
        (true, _) => lazy::view(Part::Hint),
        (_, Some(subject)) => lazy::view(Part::Check(subject)),
        _ if can_finish.get() => lazy::view(Part::Finish),
        _ => ().into_any(),
    };
    let drawing = move || match (coach.is_open(), is_waving.get()) {
        (true, _) => lazy::view(Part::HintDrawing),
        (_, true) => lazy::view(Part::Confetti),
        _ => ().into_any(),
    };

    let is_expert = Memo::new(|_| preferences.get().expert_tools);
    let has_modes = Memo::new(move |_| is_expert.get() && results.read().is_none());
    // A link can bring marks to a player who has no expert tools.
    let has_notation = Memo::new(move |_| {
        is_expert.get() || play.with(|game| !game.board().links().is_empty()) == Some(true)
    });
    let has_position = Memo::new(|_| launcher.position().is_some());

    let refusal = |cause| lazy::view(Part::Refusal(cause));
    let has_game = Memo::new(|_| play.started().is_some());
    let dialog =
        Memo::new(|_| launcher.wants_setup().then_some(Dialog::Setup).or(navigation.dialog()));
    let dialog = move || match dialog.get() {
        Some(Dialog::Setup) => {
            let late_offers = lazy::unhurried(Part::EvictionOffer);
            view! { <StartScreen can_close=has_game.get() refusal late_offers /> }.into_any()
        }
        Some(Dialog::Menu) => lazy::view(Part::Menu),
        Some(Dialog::Pause) => lazy::view(Part::Pause),
        Some(Dialog::Share) => lazy::view(Part::Share),
        Some(Dialog::Shortcuts) => lazy::view(Part::Shortcuts),
        None => ().into_any(),
    };
    // Each game starts with the focus on its board, once the start screen has given it back.
    let focused_game = StoredValue::new(None);
    effect(move || {
        let game = play.started().map(|start| start.id);
        if play.is_running() && std::mem::replace(&mut *focused_game.write_value(), game) != game {
            focus_board();
        }
    });

    let clear_from_outside = |press: PointerEvent| {
        if !events::is_within(&press, ".board-box, .pad, .modes, .hint, .clock, button, a, dialog")
        {
            input.send(Intent::Deselect);
        }
    };
    view! {
        <main
            class="play"
            data-pad-on-left=|| preferences.get().pad_on_left
            data-paused=|| navigation.is_covered() && play.outcome().is_none()
            data-starting=|| launcher.wants_setup()
            data-results=move || results.read().is_some()
            data-linking=|| input.mode() == PadMode::Links
            data-hinting=|| coach.is_open()
            data-labels=|| preferences.get().has_labels()
            data-waving=move || is_waving.get()
            on:pointerdown=clear_from_outside
        >
            <h1 class="unseen">{title}</h1>
            <TopBar />
            <PlayBoard>{part_if(has_notation, Part::Notation)}{remount(drawing)}</PlayBoard>
            <div class="panel">{remount(band)}{part_if(has_modes, Part::Modes)}{remount(panel)}</div>
        </main>
        {remount(dialog)}
        {part_if(has_position, Part::Position)}
    }
}

fn part_if(is_wanted: Memo<bool>, part: Part) -> impl IntoView {
    remount(move || if is_wanted.get() { lazy::view(part) } else { ().into_any() })
}

/// Whether the wave of a win that was just made on this screen is running.
fn wave() -> Memo<bool> {
    let State { shell, play, .. } = state();
    let won_game =
        || play.started().filter(|_| play.outcome() == Some(Outcome::Won)).map(|it| it.id);
    let celebrated = RwSignal::new(untrack(won_game));
    let is_waving = Memo::new(move |_| {
        let is_new_win = won_game().is_some() && won_game() != celebrated.get();
        is_new_win && play.has_moved() && !page::prefers_reduced_motion()
    });
    effect(move || {
        shell.send(Event::Waving(is_waving.get()));
        if is_waving.get() {
            let game = untrack(won_game);
            schedule::after(WAVE, move || _ = celebrated.try_set(game));
        }
    });
    is_waving
}
