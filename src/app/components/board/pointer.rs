//! Reads the mouse and fingers on a board as [`Gesture`]s.

use leptos::{
    ev::{MouseEvent, PointerEvent},
    prelude::*,
};
use nonet::Cell;

use super::{GRID, Gesture, cell, focus_cell};
use crate::platform::events;

/// A drag ignores this much of each side of a cell, so that a shaky tap selects only one.
const MARGIN: f64 = 0.18;

/// The longest time from one tap to the next in a double tap.
const DOUBLE_TAP_MILLIS: f64 = 400.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    Down(Cell),
    Dragging(Cell),
    /// A second finger came down, which is a pinch or a slip, and is neither a tap nor a drag.
    TwoFingers,
    /// The click that follows has been dealt with.
    Done,
}

#[derive(Clone, Copy)]
pub struct Pointer {
    on_gesture: Callback<Gesture>,
    phase: StoredValue<Phase>,
    /// The id of the pointer that began the gesture.
    id: StoredValue<i32>,
    /// Where and when the last tap was, unless it ended a double tap.
    last_tap: StoredValue<Option<(Cell, f64)>>,
}

impl Pointer {
    pub fn new(on_gesture: Callback<Gesture>) -> Self {
        let (phase, id) = (StoredValue::new(Phase::Idle), StoredValue::new(0));
        Self { on_gesture, phase, id, last_tap: StoredValue::new(None) }
    }

    pub fn down(self, event: &PointerEvent) {
        let is_under_way = !matches!(self.phase.get_value(), Phase::Idle | Phase::Done);
        if is_under_way && !event.is_primary() {
            self.phase.set_value(Phase::TwoFingers);
        } else {
            self.id.set_value(event.pointer_id());
            self.press(event);
        }
    }

    pub fn moved(self, event: &PointerEvent) {
        let (Phase::Down(last) | Phase::Dragging(last)) = self.phase.get_value() else { return };
        if !self.is_first(event) {
            return;
        }
        if event.buttons() == 0 {
            // The button was released off the board.
            self.phase.set_value(Phase::Idle);
        } else if let Some(cell) = cell_under(event).filter(|&cell| cell != last) {
            self.phase.set_value(Phase::Dragging(cell));
            self.on_gesture.run(Gesture::Drag(cell));
        }
    }

    pub fn up(self, event: &PointerEvent) {
        if self.is_first(event) {
            self.release(event);
        }
    }

    /// The browser has taken the pointer over, to scroll or zoom.
    pub fn cancel(self, event: &PointerEvent) {
        if self.is_first(event) {
            self.phase.set_value(Phase::Idle);
        }
    }

    /// A screen reader may click with no pointer at all.
    pub fn click(self, event: &MouseEvent) {
        if self.phase.get_value() != Phase::Done {
            self.press(event);
            self.release(event);
        }
        self.phase.set_value(Phase::Idle);
    }

    fn press(self, event: &MouseEvent) {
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

    fn release(self, event: &MouseEvent) {
        let phase = std::mem::replace(&mut *self.phase.write_value(), Phase::Done);
        let Phase::Down(cell) = phase else { return };
        let now = event.time_stamp();
        let is_double = (self.last_tap.get_value())
            .is_some_and(|(last, then)| last == cell && now - then <= DOUBLE_TAP_MILLIS);
        self.last_tap.set_value((!is_double).then_some((cell, now)));
        self.on_gesture.run(Gesture::Tap);
        if is_double {
            self.on_gesture.run(Gesture::DoubleTap);
        }
    }

    fn is_first(self, event: &PointerEvent) -> bool {
        event.pointer_id() == self.id.get_value()
    }
}

/// A finger's events all go to the cell where it came down, so the place is worked out.
fn cell_under(event: &PointerEvent) -> Option<Cell> {
    let [right, down] = events::position_within(event, GRID)?;
    let line = |share: f64| {
        let place = share * 9.0;
        let is_inside =
            (0.0..9.0).contains(&place) && (MARGIN..1.0 - MARGIN).contains(&place.fract());
        is_inside.then_some(place as usize)
    };
    Cell::new(line(down)? * 9 + line(right)?)
}
