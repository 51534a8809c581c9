use std::time::Duration;

use leptos::{
    ev::{self, MouseEvent, PointerEvent},
    prelude::*,
};
use nonet::{
    Level,
    game::{
        Outcome, Symbols,
        input::{Intent, PadMode},
    },
    i18n::play::SUDOKU,
};

use super::lazy::{self, LazyParts, Part};
use crate::{
    components::{
        Pad, Pause, PlayBoard, StartScreen, TopBar, board::focus_board, listen_to_keys, optional,
        remount,
    },
    platform::{
        events, page,
        schedule::{self, Timer},
    },
    state::{Dialog, Event, State, effect, memo, set_if_changed, state, t},
};

/// As long as the style sheet's wave.
const WAVE: Duration = Duration::from_millis(1000);

/// How long the screen must be left alone after a game's end, before the results take a tap.
const SETTLING: Duration = Duration::from_millis(1000);

/// The board, the pad and their dialogs.
#[component]
pub fn PlayPage() -> impl IntoView {
    let State { preferences, navigation, play, launcher, .. } = state();
    let title = t(SUDOKU);
    effect(move || page::set_title(title()));

    // The start screen hides the board, and so need not wait for it.
    let is_painted = RwSignal::new(false);
    page::after_paint(move || _ = is_painted.try_set(true));
    let has_screen = memo(move || is_painted.get() || play.started().is_some());

    // Without its lines, another kind of board would pass for a classic one.
    let lazy_parts: LazyParts = expect_context();
    // Nor should digits flash before the player's own symbols.
    let is_plain = || play.rules().is_classic() && preferences.get().symbols == Symbols::Digits;
    let lacks_parts = memo(move || !lazy_parts.are_here() && !is_plain());
    listen_to_keys(lacks_parts);
    let screen = move || match (lacks_parts.get(), has_screen.get()) {
        (true, _) => lazy::view(Part::Kinds),
        (_, true) => PlayScreen().into_any(),
        _ => ().into_any(),
    };

    let has_position = memo(|| launcher.position().is_some());

    let refusal = |cause| lazy::view(Part::Refusal(cause));
    let minutes = |place: usize| lazy::unhurried(Part::Minutes(Level::ALL[place]));
    let has_game = memo(|| play.started().is_some());
    let dialog = memo(|| launcher.wants_setup().then_some(Dialog::Setup).or(navigation.dialog()));
    let is_opening = memo(|| launcher.unchecked().is_some());
    let dialog = move || match dialog.get() {
        _ if is_opening.get() => lazy::view(Part::Opening),
        Some(Dialog::Setup) => {
            let late_offers = lazy::unhurried(Part::LateOffers);
            let language = lazy::unhurried(Part::Language);
            view! { <StartScreen can_close=has_game.get() refusal minutes late_offers language /> }
                .into_any()
        }
        Some(Dialog::Menu) => lazy::view(Part::Menu),
        Some(Dialog::Pause) => Pause().into_any(),
        Some(Dialog::Share) => lazy::view(Part::Share),
        Some(Dialog::Shortcuts) => lazy::view(Part::Shortcuts),
        Some(Dialog::Rules) => lazy::view(Part::Rules),
        None => ().into_any(),
    };
    view! {
        {remount(screen)}
        {remount(dialog)}
        {part_if(has_position, Part::Position)}
    }
}

#[component]
fn PlayScreen() -> impl IntoView {
    let State { preferences, navigation, play, input, coach, launcher, .. } = state();
    page::set_flag("data-playing", true);
    on_cleanup(|| page::set_flag("data-playing", false));

    let is_waving = wave();
    let has_results = memo(move || play.outcome().is_some() && !is_waving.get());
    let shows_pad = memo(|| !coach.covers_pad());
    let (palette, link_tools) = (|| lazy::view(Part::Palette), || lazy::view(Part::LinkTools));
    let panel = move || match has_results.get() {
        true => lazy::view(Part::Results),
        false if shows_pad.get() => view! { <Pad palette link_tools /> }.into_any(),
        false => ().into_any(),
    };
    let can_finish = memo(|| preferences.get().quick_ending);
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

    let is_other_kind = memo(|| !play.rules().is_classic());
    let is_expert = memo(|| preferences.get().expert_tools);
    let has_modes = memo(move || is_expert.get() && !has_results.get());
    // A link can bring marks to a player who has no expert tools.
    let has_notation = memo(move || {
        is_expert.get() || play.with(|game| !game.board().links().is_empty()) == Some(true)
    });
    // Each game starts with the focus on its board, once the start screen has given it back.
    let focused_game = StoredValue::new(None);
    effect(move || {
        let game = play.started().map(|start| start.id);
        if play.is_running() && std::mem::replace(&mut *focused_game.write_value(), game) != game {
            focus_board();
        }
    });

    let (is_settling, note_tap) = settling();
    let on_press = move |press: PointerEvent| {
        note_tap();
        if !events::is_within(
            &press,
            ".board-box, .pad, .modes, .hint, .combinations, .clock, button, a, dialog",
        ) {
            input.send(Intent::Deselect);
        }
    };
    // Otherwise the next tap would act on the cell or the tool that this one was to replace.
    let on_dropped_tap = |tap: ev::Event| {
        if events::is_within(&tap, ".key, .tool:not(.ask), .modes") {
            input.send(Intent::Deselect);
        }
        // A note that was meant as a digit costs nothing, and the reverse may cost a life.
        let is_for_marks = events::is_within(&tap, ".tool.notes, .modes label + label");
        if is_for_marks && input.mode() == PadMode::Digits {
            input.send(Intent::Switch(PadMode::Notes));
        }
    };
    // A dialog gives the focus back. On its button, the next Space or Enter would open it again.
    let keep_focus = |press: MouseEvent| {
        if events::is_within(&press, ".top-bar, .nav-bar button") {
            press.prevent_default();
            focus_board();
        }
    };
    view! {
        <main
            class="play"
            data-pad-on-left=|| preferences.get().pad_on_left
            data-paused=|| navigation.is_covered() && play.outcome().is_none()
            data-starting=|| launcher.wants_setup()
            data-results=move || has_results.get()
            data-settling=move || is_settling.get()
            data-modes=move || has_modes.get()
            data-padless=move || !shows_pad.get()
            data-linking=|| input.mode() == PadMode::Links
            data-hinting=|| coach.is_open()
            data-labels=|| preferences.get().has_labels()
            data-waving=move || is_waving.get()
            on:pointerdown=on_press
            on:droppedtap=on_dropped_tap
            on:mousedown=keep_focus
        >
            <h1 class="unseen">{t(SUDOKU)}</h1>
            <TopBar />
            <PlayBoard>
                {part_if(is_other_kind, Part::CageTint)}
                {part_if(has_notation, Part::Notation)}
                {remount(drawing)}
            </PlayBoard>
            <div class="panel">
                {lazy::unhurried(Part::Rival)}
                {optional(move || (!is_expert.get()).then(|| lazy::unhurried(Part::ExpertOffer)))}
                {part_if(is_other_kind, Part::KindBand)}
                {remount(band)}
                {part_if(has_modes, Part::Modes)}
                {remount(panel)}
            </div>
        </main>
    }
}

fn part_if(is_wanted: Memo<bool>, part: Part) -> impl IntoView {
    remount(move || if is_wanted.get() { lazy::view(part) } else { ().into_any() })
}

/// Whether a game has ended under a hand that is still playing, and what to call at each tap.
fn settling() -> (Memo<bool>, impl Fn() + Copy) {
    let play = state().play;
    let (is_tapping, timer) = (RwSignal::new(false), StoredValue::new_local(None));
    let is_settling = memo(move || play.outcome().is_some() && is_tapping.get());
    let note_tap = move || {
        if untrack(|| play.outcome().is_none() || is_settling.get()) {
            set_if_changed(is_tapping, true);
            timer.set_value(Some(Timer::new(SETTLING, move || is_tapping.set(false))));
        }
    };
    (is_settling, note_tap)
}

/// Whether the wave of a win that was just made on this screen is running.
fn wave() -> Memo<bool> {
    let State { shell, play, .. } = state();
    let won_game =
        || play.started().filter(|_| play.outcome() == Some(Outcome::Won)).map(|it| it.id);
    let celebrated = RwSignal::new(untrack(won_game));
    let is_waving = memo(move || {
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
