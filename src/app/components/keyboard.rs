//! The keyboard on the play screen.

use leptos::{ev, prelude::*};
use nonet::{
    Cell,
    game::Action,
    i18n::{hint_panel, speech},
    keys::Command,
};

use super::board::focus_cell;
use crate::{
    platform::{keyboard, page},
    state::{Dialog, PadMode, State, state},
};

/// Plays the game from the keyboard, for as long as the calling component is shown.
pub fn listen_to_keys() {
    let state = state();
    on_command(move |command| {
        obey(state, command);
        true
    });
}

/// Hands each key's command to `obey`, which returns whether it meant anything.
pub fn on_command(obey: impl Fn(Command) -> bool + 'static) {
    let navigation = state().navigation;
    let listener = window_event_listener(ev::keydown, move |event| {
        let Some(command) = keyboard::command(&event) else { return };
        let is_for_a_control = match command {
            Command::Confirm => page::has_focus("button, a"),
            // These may scroll.
            Command::Move(..) => page::has_focus(".hint-words, .results"),
            _ => false,
        };
        let is_held = event.repeat() && !command.repeats();
        if !navigation.is_covered() && !is_for_a_control && (is_held || obey(command)) {
            event.prevent_default();
        }
    });
    on_cleanup(|| listener.remove());
}

fn obey(state: &State, command: Command) {
    let State { announcer, navigation, play, input, coach, .. } = state;
    // The first move only shows where the cursor is.
    let moved = |down, right| match input.selection().is_empty() {
        true => input.cursor(),
        false => input.cursor().shifted(down, right),
    };
    match command {
        Command::Move(down, right) => go_to(state, moved(down, right)),
        Command::Extend(down, right) => {
            input.extend(moved(down, right));
            focus_cell(input.cursor());
            announcer.say(|language| speech::selected(language, input.selection().len()));
        }
        Command::NextEmpty => go_to_empty(state, false),
        Command::PreviousEmpty => go_to_empty(state, true),
        Command::Digit(digit) => input.write(digit),
        Command::Note(digit) => input.note(digit),
        Command::Erase => input.erase(),
        Command::NoteMode => input.toggle_mode(PadMode::Notes),
        Command::Palette => input.toggle_mode(PadMode::Colours),
        Command::FillNotes => input.act(&Action::FillNotes),
        Command::Undo => input.act(&Action::Undo),
        Command::Redo => input.act(&Action::Redo),
        Command::Hint => coach.deepen(),
        Command::Confirm => coach.go_on(),
        Command::Cancel if coach.is_open() => {
            coach.close();
            announcer.say_phrase(hint_panel::CLOSED);
        }
        Command::Cancel if input.mode() == PadMode::Colours => input.toggle_mode(PadMode::Colours),
        Command::Cancel => {
            if !input.selection().is_empty() {
                announcer.say_phrase(speech::SELECTION_CLEARED);
            }
            input.clear();
        }
        Command::Read(kind) => {
            let house = input.cursor().house(kind);
            announcer.say(|language| {
                play.with(|game| speech::house(language, house, game)).unwrap_or_default()
            });
        }
        Command::Menu => navigation.open(Dialog::Menu),
        Command::Help => navigation.open(Dialog::Shortcuts),
    }
}

fn go_to(state: &State, cell: Cell) {
    state.input.select(cell);
    focus_cell(cell);
}

fn go_to_empty(state: &State, backwards: bool) {
    let is_selected = !state.input.selection().is_empty();
    let mut cells = state.input.cursor().round_the_board(backwards).skip(is_selected.into());
    match state.play.with(|game| cells.find(|&cell| game.board()[cell].digit.is_none())).flatten() {
        Some(cell) => go_to(state, cell),
        None => state.announcer.say_phrase(speech::NO_EMPTY_CELL),
    }
}
