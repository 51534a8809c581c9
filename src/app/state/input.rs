use nonet::{
    Cell, Digit,
    controller::{Event, Part},
    engine::CellSet,
    game::{
        Action,
        input::{Intent, PadMode, Painted, Pen, Tool},
    },
};

use super::Shell;

/// Where the pad, the board and the keyboard send what the player does.
pub struct Input(pub(super) &'static Shell);

impl Input {
    pub fn selection(&self) -> CellSet {
        self.0.watch(Part::Selection).view().input.selection
    }

    pub fn cursor(&self) -> Cell {
        self.0.watch(Part::Cursor).view().input.cursor
    }

    pub fn tool(&self) -> Option<Tool> {
        self.0.watch(Part::Tool).view().input.tool
    }

    pub fn mode(&self) -> PadMode {
        self.0.watch(Part::Mode).view().input.mode
    }

    pub fn painted(&self) -> Painted {
        self.0.watch(Part::Mode).view().input.painted
    }

    pub fn pen(&self) -> Pen {
        self.0.watch(Part::Mode).view().input.pen
    }

    pub fn highlighted(&self) -> Option<Digit> {
        let _ = (self.selection(), self.tool(), self.mode());
        let controller = self.0.watch(Part::Game);
        controller.view().input.highlighted(controller.game()?)
    }

    pub fn send(&self, intent: Intent) {
        self.0.send(Event::Intent(intent));
    }

    /// Follows a long press on a key, and returns whether it asked for a move.
    pub fn hold(&self, digit: Digit) -> bool {
        self.0.ask(Event::Intent(Intent::Hold(digit)))
    }

    /// Makes a move that needs no selection.
    pub fn act(&self, action: Action) {
        self.send(Intent::Act(action));
    }
}
