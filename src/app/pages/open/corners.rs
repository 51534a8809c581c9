//! Showing where the grid is in a picture, by dragging its four corners.

use leptos::{
    ev::{KeyboardEvent, PointerEvent},
    html::Canvas,
    prelude::*,
};
use nonet::{
    i18n::{Phrase, dialogs::CANCEL, picture as text},
    scan::Point,
};

use super::{inbox::Inbox, input::Input};
use crate::{
    platform::{events, keyboard, pictures},
    state::{effect, fixed, t},
};

/// How far an arrow key moves a corner, as a share of the picture's longer side.
const KEY_STEP: f32 = 0.01;

#[component]
pub(super) fn CornerEditor(
    inbox: Inbox,
    prompt: Phrase,
    on_read: Callback<()>,
    on_cancel: Option<Callback<()>>,
) -> impl IntoView {
    let size = match &*inbox.input.read_untracked() {
        Input::Picture(picture) => Point::new(picture.width as f32, picture.height() as f32),
        _ => Point::new(1.0, 1.0),
    };
    let inside = move |at: Point| Point::new(at.x.clamp(0.0, size.x), at.y.clamp(0.0, size.y));
    let reach = size.x.min(size.y) * 0.35;
    let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let square = square.map(|(x, y)| size * 0.5 + Point::new(x, y) * reach);
    let start = inbox.framing.read_untracked().corners;
    let corners = RwSignal::new(start.unwrap_or(square).map(inside));
    effect(move || inbox.framing.write().corners = Some(corners.get()));
    let canvas = NodeRef::<Canvas>::new();
    effect(move || {
        if let (Some(canvas), Input::Picture(picture)) = (canvas.get(), &*inbox.input.read()) {
            pictures::draw(&canvas, picture);
        }
    });

    let pointed_at = move |event: &PointerEvent| {
        let canvas = canvas.get_untracked()?;
        let [x, y] = events::position_on(event, &canvas);
        Some(Point::new(x as f32, y as f32) * size.x)
    };
    let handle = move |index: usize| {
        let corner = move || corners.get()[index];
        let place = move |at: Point| corners.update(|corners| corners[index] = inside(at));
        // The corner keeps its distance from the finger, so that the finger need not hide it.
        let grip = StoredValue::new(None::<Point>);
        let grab = move |event: PointerEvent| {
            events::capture_pointer(&event, ".handle");
            grip.set_value(pointed_at(&event).map(|at| corner() - at));
        };
        let drag = move |event: PointerEvent| {
            if let Some((grip, at)) = grip.get_value().zip(pointed_at(&event)) {
                place(at + grip);
            }
        };
        let nudge = move |event: KeyboardEvent| {
            let (x, y) = match keyboard::press(&event, false).meaning() {
                "ArrowLeft" => (-1.0, 0.0),
                "ArrowRight" => (1.0, 0.0),
                "ArrowUp" => (0.0, -1.0),
                "ArrowDown" => (0.0, 1.0),
                _ => return,
            };
            event.prevent_default();
            place(corner() + Point::new(x, y) * (size.x.max(size.y) * KEY_STEP));
        };
        view! {
            <button
                class="handle"
                aria-label=fixed(text::corner(index + 1))
                style:left=move || percent(corner().x / size.x)
                style:top=move || percent(corner().y / size.y)
                on:pointerdown=grab
                on:pointermove=drag
                on:lostpointercapture=move |_| grip.set_value(None)
                on:keydown=nudge
            ></button>
        }
    };
    let outline =
        move || corners.get().map(|at| format!("{},{}", at.x as i32, at.y as i32)).join(" ");
    let cancel = |cancel: Callback<()>| {
        view! { <button class="button" on:click=move |_| cancel.run(())>{t(CANCEL)}</button> }
    };
    view! {
        <p class="quiet">{t(prompt)}</p>
        <div class="corner-editor">
            <canvas node_ref=canvas role="img" aria-label=t(text::WHOLE)></canvas>
            <svg viewBox=format!("0 0 {} {}", size.x as i32, size.y as i32) aria-hidden="true">
                <polygon points=outline />
            </svg>
            {(0..4).map(handle).collect_view()}
        </div>
        <div class="actions">
            {on_cancel.map(cancel)}
            <button class="button primary" on:click=move |_| on_read.run(())>{t(text::READ)}</button>
        </div>
    }
}

/// In hundredths, as whole numbers are written with far less code than fractions.
fn percent(share: f32) -> String {
    format!("calc({}% / 100)", (share * 10_000.0) as i32)
}
