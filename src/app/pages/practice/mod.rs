mod drill;
mod keyboard;
mod panel;

use leptos::prelude::*;
use nonet::{Cell, Technique, i18n::pages, routes::Route, school::Task};

use self::{
    drill::{Drill, set_task},
    panel::Panel,
};
use crate::{
    components::{
        Page, Pips,
        board::{Board, CellView, Gesture, Interaction},
        from_worker, overlay,
    },
    state::state,
};

/// Exercises in one technique, for as long as the player likes.
#[component]
pub fn PracticePage(technique: Technique) -> impl IntoView {
    let show = |task: Task| {
        let drill = Drill::new(task);
        keyboard::listen(drill);
        view! { <ExerciseBoard drill /> <Panel drill /> }.into_any()
    };
    view! {
        <Page title=pages::title(Route::Practice(technique)) class="study practice" parent=Route::Lesson(technique)>
            <Pips technique />
            {from_worker(move |language| set_task(technique, language), show)}
        </Page>
    }
}

#[component]
fn ExerciseBoard(drill: Drill) -> impl IntoView {
    let preferences = state().preferences;
    let highlighted = Memo::new(move |_| {
        drill.highlighted.get().or_else(|| drill.square(drill.selected.get()?).digit)
    });
    let cells = Callback::new(move |cell: Cell| {
        let (square, selected, digit) =
            (drill.answered(cell), drill.selected.get(), highlighted.get());
        CellView {
            square,
            given: drill.square(cell).digit.is_some(),
            fault: None,
            selected: selected == Some(cell),
            shaded: preferences.get().shade_peers && selected.is_some_and(|it| it.sees(cell)),
            highlighted: digit.is_some() && square.digit == digit,
            highlighted_note: digit.filter(|&digit| square.notes.contains(digit)),
        }
    });
    let was_selected = StoredValue::new(false);
    let on_gesture = Callback::new(move |gesture| match gesture {
        Gesture::Press(cell) | Gesture::Toggle(cell) => {
            // A tap that closes a message selects, and never deselects.
            was_selected.set_value(drill.selected.get() == Some(cell) && drill.is_answering());
            drill.select(cell);
            drill.resume();
        }
        Gesture::Drag(cell) | Gesture::Focus(cell) => drill.select(cell),
        Gesture::Tap if was_selected.get_value() => drill.selected.set(None),
        Gesture::Tap => {}
    });
    let interaction = Interaction { cursor: drill.cursor.into(), on_gesture };
    view! { <Board cells interaction>{move || overlay(&drill.drawing())}</Board> }
}
