mod course;
mod drill;
mod keyboard;
mod panel;

use icondata_lu::LuRepeat;
use leptos::prelude::*;
use nonet::{Cell, coach::practice::OwnStalls, i18n::practice as text, workers::TranslateTask};

pub use self::course::Course;
use self::{
    drill::{Attempt, Drill, set_task},
    panel::Panel,
};
use crate::{
    components::{
        Message, Page, Pips,
        board::{Board, CellView, Gesture, Interaction},
        dynamic, from_worker, on_command, overlay_on_notes, remount,
    },
    routes::Route,
    state::{State, fixed, memo, state},
};

/// The exercises of a course, for as long as it has any and the player likes.
pub fn page(course: Course) -> AnyView {
    let State { records, preferences, .. } = state();
    let is_finished = RwSignal::new(false);
    let show = move |attempt| {
        let drill = Drill::new(course, attempt, is_finished);
        on_command(move |command| keyboard::obey(drill, command));
        view! { <ExerciseBoard drill /> <Panel drill /> }.into_any()
    };
    let exercises = move || {
        let exercise = match Attempt::kept(course) {
            Some((attempt, language)) if language == preferences.language() => show(attempt),
            Some((attempt, _)) if !attempt.is_over() => {
                let task = attempt.task.clone();
                let job = move |language| TranslateTask(task.clone(), language);
                from_worker(job, move |task| show(attempt.clone().translated(task)))
            }
            _ => {
                let source = course.next(records)?;
                let job = move |language| set_task(source.clone(), language);
                from_worker(job, move |task| show(Attempt::new(task)))
            }
        };
        let parent = course.technique().map_or(Route::Techniques, Route::Lesson);
        Some(view! {
            <Page title=course.route().title() class="study practice" parent>
                {course.technique().map(|technique| view! { <Pips technique /> })}
                {exercise}
            </Page>
        })
    };
    remount(move || {
        // A language that was just chosen may arrive after the page has opened.
        _ = preferences.language();
        match (!is_finished.get()).then(|| untrack(exercises)).flatten() {
            Some(page) => page.into_any(),
            None => untrack(nothing_due),
        }
    })
}

/// Only the player's own stalls run out.
fn nothing_due() -> AnyView {
    let next_day = state().records.get::<OwnStalls>().next_day();
    let help = fixed(text::nothing_due_help(text::stalls(0, next_day)));
    view! {
        <Page title=Route::OwnStalls.title() parent=Route::Techniques>
            <Message icon=LuRepeat title=text::NOTHING_DUE help way=(Route::MixedDrill, Route::MixedDrill.title()) />
        </Page>
    }
    .into_any()
}

#[component]
fn ExerciseBoard(drill: Drill) -> impl IntoView {
    let preferences = state().preferences;
    let highlighted =
        memo(move || drill.highlighted.get().or_else(|| drill.square(drill.selected.get()?).digit));
    let cells = Callback::new(move |cell: Cell| {
        let (square, selected, digit) =
            (drill.answered(cell), drill.selected.get(), highlighted.get());
        CellView {
            square,
            given: drill.square(cell).digit.is_some(),
            selected: selected == Some(cell),
            shaded: preferences.get().shade_peers && selected.is_some_and(|it| it.sees(cell)),
            highlighted: digit.is_some() && square.digit == digit,
            highlighted_note: digit.filter(|&digit| square.notes.contains(digit)),
            ..CellView::default()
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
        Gesture::Tap | Gesture::DoubleTap => {}
    });
    let interaction = Interaction { cursor: drill.cursor.into(), on_gesture };
    view! { <Board cells interaction>{dynamic(move || overlay_on_notes(&drill.drawing()))}</Board> }
}
