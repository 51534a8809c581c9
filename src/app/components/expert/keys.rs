//! The keyboard, for the expert tools.

use leptos::{ev, prelude::*};
use nonet::{
    game::input::{ExpertCommand, Intent, PadMode},
    i18n::expert as text,
};

use crate::{
    platform::{events, keyboard, page},
    state::{HelpEvent, State, Subject, set_if_changed, state},
};

/// Obeys those keys for as long as the calling component is shown, and returns the mode that a held
/// modifier borrows.
pub(super) fn listen() -> RwSignal<Option<PadMode>> {
    let (state, borrowed) = (state(), RwSignal::new(None));
    let read = |event: &_| keyboard::press(event, state.preferences.get().has_sudokupad_keys());
    events::listen(ev::keydown, move |event| {
        let press = read(&event);
        set_if_changed(borrowed, press.borrowed_mode());
        let is_for_a_button = press.code == "Space" && page::has_focus("button, a");
        let is_free = !state.navigation.is_covered() && !is_for_a_button;
        if let Some(command) = press.expert_command().filter(|_| is_free) {
            event.prevent_default();
            if !event.repeat() {
                obey(state, command);
            }
        }
    });
    events::listen(ev::keyup, move |event| {
        set_if_changed(borrowed, read(&event).borrowed_mode());
    });
    // Alt+Tab takes the release of Alt to another window.
    events::listen(ev::blur, move |_| set_if_changed(borrowed, None));
    borrowed
}

fn obey(State { shell, preferences, announcer, input, .. }: &State, command: ExpertCommand) {
    match command {
        ExpertCommand::Send(intent) => input.send(intent),
        ExpertCommand::Choose(mode) if mode == input.mode() => {}
        ExpertCommand::Choose(mode) => input.send(Intent::Switch(mode)),
        ExpertCommand::Cycle { backwards } => {
            input.send(Intent::Switch(input.mode().neighbour(backwards)));
        }
        ExpertCommand::CheckChain => shell.send_help(HelpEvent::Check(Subject::Chain)),
        ExpertCommand::Pairs => {
            preferences.update(&|settings| settings.highlight_pairs ^= true);
            let is_on = preferences.get().highlight_pairs;
            announcer.say(if is_on { text::PAIRS_ON } else { text::PAIRS_OFF });
        }
    }
}
