//! The keyboard on the play screen.

use leptos::ev;
use nonet::{
    game::{
        Action,
        input::{Command, Intent, PadMode},
    },
    i18n::{hint_panel, speech},
};

use super::board::focus_cell;
use crate::{
    platform::{events, keyboard, page},
    state::{Dialog, State, state},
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
    events::listen(ev::keydown, move |event| {
        keyboard::note_presence();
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
}

fn obey(state: &State, command: Command) {
    let State { preferences, announcer, navigation, play, input, coach, .. } = state;
    let can_write = preferences.get().digit_first && input.tool().is_some() && coach.stage() == 0;
    let intent = match command {
        Command::Move(down, right) => Intent::Move(down, right),
        Command::Extend(down, right) => Intent::Extend(down, right),
        Command::NextEmpty => Intent::NextEmpty,
        Command::PreviousEmpty => Intent::PreviousEmpty,
        Command::Digit(digit) => Intent::Digit(digit),
        Command::Note(digit) => Intent::Note(digit),
        Command::Erase => Intent::EraseKey,
        Command::NoteMode => Intent::Switch(PadMode::Notes),
        Command::Palette => Intent::Switch(PadMode::Colours),
        Command::FillNotes => Intent::Act(Action::FillNotes),
        Command::Undo => Intent::Act(Action::Undo),
        Command::Redo => Intent::Act(Action::Redo),
        Command::Confirm if coach.is_open() && !can_write => return coach.go_on(),
        Command::Confirm => Intent::UseTool,
        Command::Cancel if coach.is_open() => {
            coach.close();
            return announcer.say_phrase(hint_panel::CLOSED);
        }
        Command::Cancel if coach.checking().is_some() => return coach.close(),
        Command::Cancel => Intent::Cancel,
        Command::Hint => return coach.deepen(),
        Command::Read(kind) => {
            let house = input.cursor().house(kind);
            return announcer.say(|language| {
                play.with(|game| speech::house(language, house, game)).unwrap_or_default()
            });
        }
        Command::Menu => return navigation.open(Dialog::Menu),
        Command::Help => return navigation.open(Dialog::Shortcuts),
    };
    let moves_cursor = matches!(
        intent,
        Intent::Move(..) | Intent::Extend(..) | Intent::NextEmpty | Intent::PreviousEmpty
    );
    input.send(intent);
    if moves_cursor && !input.selection().is_empty() {
        focus_cell(input.cursor());
    }
}
