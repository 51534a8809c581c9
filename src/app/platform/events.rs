//! Listening to the window, and finding out where an event happened.

use leptos::{
    ev::EventDescriptor,
    prelude::{WindowListenerHandle, event_target_value, on_cleanup, window_event_listener},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::page::closest;

/// Hands each such event in the window to `listener`, for as long as the calling component is shown.
pub fn listen<E: EventDescriptor<EventType: JsCast> + 'static>(
    event: E,
    listener: impl Fn(E::EventType) + 'static,
) {
    // Apart, so that it is not compiled once for each listener.
    fn remove_at_cleanup(handle: WindowListenerHandle) {
        on_cleanup(|| handle.remove());
    }
    remove_at_cleanup(window_event_listener(event, listener));
}

/// Whether `event` happened in an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// An attribute of the nearest such element.
pub fn attribute(event: &Event, selector: &str, name: &str) -> Option<String> {
    closest(event, selector)?.get_attribute(name)
}

/// How far right of and below the corner of the nearest such element the pointer is, in its widths.
pub fn position_within(event: &MouseEvent, selector: &str) -> Option<[f64; 2]> {
    Some(position_on(event, &closest(event, selector)?))
}

/// The same for a known element.
pub fn position_on(event: &MouseEvent, element: &Element) -> [f64; 2] {
    let frame = element.get_bounding_client_rect();
    let right = f64::from(event.client_x()) - frame.left();
    let down = f64::from(event.client_y()) - frame.top();
    [right / frame.width(), down / frame.width()]
}

/// Sends this pointer's events to the nearest such element until it is released, wherever it goes.
pub fn capture_pointer(event: &PointerEvent, selector: &str) {
    if let Some(element) = closest(event, selector) {
        _ = element.set_pointer_capture(event.pointer_id());
    }
}

/// What the field in which `event` happened now holds.
pub fn field_value(event: &Event) -> String {
    event_target_value(event)
}
