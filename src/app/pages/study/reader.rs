//! Reading one step: its board, and its words a frame at a time.

use leptos::prelude::*;
use nonet::{
    Cell,
    coach::{drawing::Scene, study::ShownStep},
    engine::CellSet,
    game,
    i18n::{common::out_of, hint_panel as text},
};

use crate::{
    components::{
        Address, Stepper,
        board::{Board, CellView},
        optional, overlay, sentences,
    },
    state::{memo, say, state},
};

#[derive(Clone, Copy)]
pub struct Reader {
    step: Memo<Option<ShownStep>>,
    frame: RwSignal<usize>,
}

impl Reader {
    /// Follows `step`, and announces each new one. The first starts at the address's `frame`, and
    /// the others at their beginning.
    pub fn new(step: Memo<Option<ShownStep>>, frame: usize, address: Address) -> Self {
        let reader = Self { step, frame: RwSignal::new(frame) };
        Effect::new(move |had_step: Option<bool>| {
            let count = step.read().as_ref().map(|step| step.frames.len());
            let frame = if had_step == Some(true) { 0 } else { reader.frame.get_untracked() };
            if frame > 0 && count.is_some_and(|count| frame >= count) {
                address.refuse();
            }
            untrack(|| reader.turn_to(frame));
            count.is_some()
        });
        reader
    }

    pub fn frame(self) -> usize {
        self.frame.get()
    }

    fn with_scene<T>(self, read: impl FnOnce(&Scene) -> T) -> Option<T> {
        self.step.read().as_ref()?.frames.get(self.frame.get()).map(read)
    }

    fn turn_to(self, frame: usize) {
        self.frame.set(frame);
        if let Some(words) = self.with_scene(|scene| scene.spoken.clone()) {
            state().announcer.read_out(words);
        }
    }

    /// The `position`, with the frame's drawing over it.
    pub fn board(self, position: Memo<game::Board>, givens: CellSet) -> AnyView {
        let cells = Callback::new(move |cell: Cell| CellView {
            square: position.read()[cell],
            given: givens.contains(cell),
            ..CellView::default()
        });
        view! { <Board cells>{optional(move || self.with_scene(|scene| overlay(&scene.drawing)))}</Board> }
            .into_any()
    }

    /// The frame's words, under the way through the frames if there are several.
    pub fn words(self) -> AnyView {
        let count = memo(move || self.step.read().as_ref().map_or(0, |it| it.frames.len()));
        let go = Callback::new(move |frame| self.turn_to(frame));
        view! {
            <div class="stepper frames" hidden=move || count.get().le(&1)>
                <Stepper labels=[text::PREVIOUS_LINK, text::NEXT_LINK] place=self.frame.into() count go>
                    <small>{say(move || out_of(self.frame.get() + 1, count.get()))}</small>
                </Stepper>
            </div>
            {optional(move || self.with_scene(sentences))}
        }
        .into_any()
    }
}
