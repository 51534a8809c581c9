//! Reads the mouse and fingers on a board as [`Gesture`]s.

use leptos::{
    ev::{MouseEvent, PointerEvent},
    prelude::*,
};
use nonet::Cell;

use super::{GRID, Gesture, cell, focus_cell};
use crate::platform::page;

/// A drag ignores this much of each side of a cell, so that a shaky tap selects only one.
const MARGIN: f64 = 0.18;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    Down(Cell),
    Dragging(Cell),
    /// The click that follows has been dealt with.
    Done,
}

#[derive(Clone, Copy)]
pub struct Pointer {
    on_gesture: Callback<Gesture>,
    phase: StoredValue<Phase>,
}

impl Pointer {
    pub fn new(on_gesture: Callback<Gesture>) -> Self {
        Self { on_gesture, phase: StoredValue::new(Phase::Idle) }
    }

    pub fn down(self, event: &MouseEvent) {
        let Some(cell) = cell::target(event).filter(|_| event.button() == 0) else { return };
        if event.ctrl_key() || event.meta_key() {
            self.phase.set_value(Phase::Dragging(cell));
            self.on_gesture.run(Gesture::Toggle(cell));
        } else {
            self.phase.set_value(Phase::Down(cell));
            self.on_gesture.run(Gesture::Press(cell));
            focus_cell(cell);
        }
    }

    pub fn moved(self, event: &PointerEvent) {
        let (Phase::Down(last) | Phase::Dragging(last)) = self.phase.get_value() else { return };
        if event.buttons() == 0 {
            // The button was released off the board.
            self.phase.set_value(Phase::Idle);
        } else if let Some(cell) = cell_under(event).filter(|&cell| cell != last) {
            self.phase.set_value(Phase::Dragging(cell));
            self.on_gesture.run(Gesture::Drag(cell));
        }
    }

    pub fn up(self) {
        let was_tap = matches!(self.phase.get_value(), Phase::Down(_));
        self.phase.set_value(Phase::Done);
        if was_tap {
            self.on_gesture.run(Gesture::Tap);
        }
    }

    /// A screen reader may click with no pointer at all.
    pub fn click(self, event: &MouseEvent) {
        if self.phase.get_value() != Phase::Done {
            self.down(event);
            self.up();
        }
        self.phase.set_value(Phase::Idle);
    }
}

/// A finger's events all go to the cell where it came down, so the place is worked out.
fn cell_under(event: &PointerEvent) -> Option<Cell> {
    let board = page::closest(event, GRID)?.get_bounding_client_rect();
    let line = |offset: f64| {
        let place = offset * 9.0 / board.width();
        let is_inside =
            (0.0..9.0).contains(&place) && (MARGIN..1.0 - MARGIN).contains(&place.fract());
        is_inside.then_some(place as usize)
    };
    let row = line(f64::from(event.client_y()) - board.top())?;
    Cell::new(row * 9 + line(f64::from(event.client_x()) - board.left())?)
}
