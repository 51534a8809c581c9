//! The input's state machine, connected to the game and shown as signals.

use leptos::prelude::*;
use nonet::{
    Cell, Digit,
    engine::CellSet,
    game::{
        Action,
        input::{self, Context, Intent, PadMode, Painted, Pen, Response, Tool},
    },
    i18n::speech,
};

use super::{Announcer, Play, Preferences, Watch, effect, keep, set_if_changed};

/// Where the pad, the board and the keyboard send what the player does.
pub struct Input {
    preferences: &'static Preferences,
    announcer: &'static Announcer,
    play: &'static Play,
    machine: StoredValue<input::Input>,
    /// Whether the pad is in view, which it says itself.
    pub shows_pad: StoredValue<bool>,
    // A signal for each part of the machine, so that a change wakes only those who show it.
    selection: RwSignal<CellSet>,
    cursor: RwSignal<Cell>,
    tool: RwSignal<Option<Tool>>,
    mode: RwSignal<(PadMode, Painted, Pen)>,
}

impl Input {
    pub(super) fn start(
        preferences: &'static Preferences,
        announcer: &'static Announcer,
        play: &'static Play,
    ) -> &'static Self {
        let machine = input::Input::default();
        let input = keep(Self {
            preferences,
            announcer,
            play,
            machine: StoredValue::new(machine),
            shows_pad: StoredValue::new(false),
            selection: RwSignal::new(machine.selection),
            cursor: RwSignal::new(machine.cursor),
            tool: RwSignal::new(machine.tool),
            mode: RwSignal::new((machine.mode, machine.painted, machine.pen)),
        });
        // The start and the end of a game reset everything but the cursor, and so does a change in
        // which modes there are.
        let game = Memo::new(|_| {
            (play.started().map(|start| start.id), play.outcome(), preferences.get().expert_tools)
        });
        effect(move || {
            let _ = game.get();
            input.set(input::Input::at(input.cursor.get_untracked()));
        });
        input
    }

    pub fn selection(&self) -> CellSet {
        self.selection.current()
    }

    pub fn cursor(&self) -> Cell {
        self.cursor.current()
    }

    pub fn tool(&self) -> Option<Tool> {
        self.tool.current()
    }

    pub fn mode(&self) -> PadMode {
        self.mode.current().0
    }

    pub fn painted(&self) -> Painted {
        self.mode.current().1
    }

    pub fn pen(&self) -> Pen {
        self.mode.current().2
    }

    pub fn highlighted(&self) -> Option<Digit> {
        let _ = (self.selection(), self.tool(), self.mode());
        self.play.with(|game| self.machine.get_value().highlighted(game))?
    }

    /// Follows `intent`, and returns whether it asked for a move.
    pub fn send(&self, intent: Intent) -> bool {
        let response = self.step(|machine, context| machine.handle(intent, context));
        let is_move = matches!(response, Some(Response::Act(_)));
        let response = match response {
            Some(Response::Act(action)) => {
                let made = self.play.dispatch(&action);
                self.step(|machine, context| {
                    machine.after(&action, made.as_ref(), context).map(Response::Say)
                })
            }
            other => other,
        };
        if let Some(Response::Say(remark)) = response {
            self.announcer.say(|language| speech::remark(language, remark));
        }
        is_move
    }

    /// Makes a move that needs no selection.
    pub fn act(&self, action: Action) {
        self.send(Intent::Act(action));
    }

    fn step(
        &self,
        step: impl FnOnce(&mut input::Input, Context) -> Option<Response>,
    ) -> Option<Response> {
        let (mut machine, shows_pad) = (self.machine.get_value(), self.shows_pad.get_value());
        let response = untrack(|| {
            let settings = &self.preferences.get();
            self.play.with(|game| step(&mut machine, Context { game, settings, shows_pad }))?
        });
        self.set(machine);
        response
    }

    fn set(&self, machine: input::Input) {
        self.machine.set_value(machine);
        set_if_changed(self.selection, machine.selection);
        set_if_changed(self.cursor, machine.cursor);
        set_if_changed(self.tool, machine.tool);
        set_if_changed(self.mode, (machine.mode, machine.painted, machine.pen));
    }
}
