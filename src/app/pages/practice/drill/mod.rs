//! An exercise on its way from the question, through help, to the verdict.

mod answer;

use leptos::{prelude::*, task::spawn_local};
use nonet::{
    Candidate, Cell, Digit, Technique,
    explain::{Drawing, Scene},
    game::Square,
    i18n::{Language, school as text},
    jobs::{Job, Judge, SetTask},
    save::PracticeProgress,
    school::{Feedback, Task},
};

use crate::{
    platform::{
        device,
        workers::{self, WorkerError},
    },
    state::{State, state},
};

/// What the panel shows.
#[derive(Clone, PartialEq)]
pub enum Phase {
    /// The keys.
    Answering,
    /// The help that has been given so far, short of the answer.
    Helped,
    /// Why the answer was wrong.
    Refused(Feedback),
    /// The explanation of a solved exercise, or of one that was given up.
    Over(Feedback),
}

#[derive(Clone, Copy)]
pub struct Drill {
    state: &'static State,
    pub technique: Technique,
    /// Whether the answer is a digit to place, rather than notes to strike out.
    pub asks_for_digit: bool,
    /// The exercise, with the player's colours on its board.
    task: RwSignal<Task>,
    pub marks: RwSignal<Vec<Candidate>>,
    pub phase: RwSignal<Phase>,
    /// How many stages of help have been given.
    pub help_given: RwSignal<usize>,
    pub selected: RwSignal<Option<Cell>>,
    pub cursor: RwSignal<Cell>,
    pub highlighted: RwSignal<Option<Digit>>,
    /// Why the last request to the worker failed, if it did.
    pub trouble: RwSignal<Option<WorkerError>>,
    /// Whether the worker is being waited for. A second press must not count twice.
    is_waiting: StoredValue<bool>,
}

/// The job that sets a fresh exercise.
pub fn set_task(technique: Technique, language: Language) -> SetTask {
    SetTask { technique, seed: device::random(), language }
}

impl Drill {
    pub fn new(task: Task) -> Self {
        Self {
            state: state(),
            technique: task.exercise.technique(),
            asks_for_digit: task.exercise.asks_for_digit(),
            task: RwSignal::new(task),
            marks: RwSignal::default(),
            phase: RwSignal::new(Phase::Answering),
            help_given: RwSignal::new(0),
            selected: RwSignal::new(None),
            cursor: RwSignal::new(Cell::FIRST),
            highlighted: RwSignal::new(None),
            trouble: RwSignal::new(None),
            is_waiting: StoredValue::new(false),
        }
    }

    /// A cell as the exercise set it.
    pub fn square(self, cell: Cell) -> Square {
        self.task.read().board[cell]
    }

    /// The last stage of help that was given.
    pub fn help(self) -> Option<Scene> {
        self.task.read().help.get(self.help_given.get().checked_sub(1)?).cloned()
    }

    /// Whether the next stage of help is the answer.
    pub fn only_the_answer_is_left(self) -> bool {
        self.help_given.get() + 1 >= self.task.read().help.len()
    }

    /// The verdict or the help, and the notes that are struck out. Help stays on the board while
    /// the player acts on it.
    pub fn drawing(self) -> Drawing {
        let scene = match self.phase.get() {
            Phase::Refused(feedback) | Phase::Over(feedback) => Some(feedback.scene),
            _ => self.help(),
        };
        let mut drawing = scene.unwrap_or_default().drawing;
        for mark in self.marks.get().into_iter().filter(|_| !self.asks_for_digit) {
            if drawing.shown_in(mark.cell).is_none() {
                drawing.shown.push((mark.cell, self.square(mark.cell).notes));
            }
            if !drawing.removed.contains(&mark) {
                drawing.marked.retain(|&(marked, _)| marked != mark);
                drawing.removed.push(mark);
            }
        }
        drawing
    }

    pub fn is_answering(self) -> bool {
        *self.phase.read() == Phase::Answering
    }

    pub fn is_over(self) -> bool {
        matches!(*self.phase.read(), Phase::Over(_))
    }

    pub fn select(self, cell: Cell) {
        self.selected.set(Some(cell));
        self.cursor.set(cell);
    }

    /// Brings the keys back, unless the exercise is over. Returns whether it is still on.
    pub fn resume(self) -> bool {
        let is_on = !self.is_over() && !self.is_waiting.get_value();
        if is_on && !self.is_answering() {
            self.phase.set(Phase::Answering);
        }
        is_on
    }

    /// Shows the help given so far or, if that is showing, the next stage.
    pub fn ask_for_help(self) {
        let is_deeper = self.phase.get() == Phase::Helped || self.help_given.get() == 0;
        let is_answer = is_deeper && self.only_the_answer_is_left();
        if !self.resume() {
            return;
        }
        *self.help_given.write() += usize::from(is_deeper);
        let scene = self.help().unwrap_or_default();
        if is_answer {
            self.marks.write().clear();
            let title = text::ANSWER.get(self.language()).to_owned();
            self.show(Feedback { is_correct: false, title, scene }, Phase::Over);
        } else {
            self.state.announcer.say(|_| scene.spoken);
            self.phase.set(Phase::Helped);
        }
    }

    /// Checks the answer, returns to it, or moves on to the next exercise.
    pub fn go_on(self) {
        match self.phase.get() {
            Phase::Answering => self.check(),
            Phase::Over(_) => self.next(),
            _ => _ = self.resume(),
        }
    }

    fn check(self) {
        let (exercise, marks) = (self.task.read().exercise, self.marks.get());
        self.ask(Judge { exercise, marks, language: self.language() }, |drill, feedback| {
            if feedback.is_correct {
                drill.state.records.update(|it: &mut PracticeProgress| it.count(drill.technique));
                drill.show(feedback, Phase::Over);
            } else {
                drill.show(feedback, Phase::Refused);
            }
        });
    }

    fn next(self) {
        self.ask(set_task(self.technique, self.language()), |drill, task| {
            drill.task.set(task);
            drill.marks.write().clear();
            drill.help_given.set(0);
            drill.phase.set(Phase::Answering);
            drill.state.announcer.say_phrase(text::NEW_EXERCISE);
        });
    }

    fn show(self, feedback: Feedback, phase: fn(Feedback) -> Phase) {
        self.state.announcer.say(|_| format!("{}. {}", feedback.title, feedback.scene.spoken));
        self.phase.set(phase(feedback));
        if self.is_over() {
            self.selected.set(None);
            self.highlighted.set(None);
            // The explanation draws the digit itself.
            self.marks.write().retain(|_| !self.asks_for_digit);
        }
    }

    fn ask<J: Job + 'static>(self, job: J, then: fn(Self, J::Output)) {
        if std::mem::replace(&mut self.is_waiting.write_value(), true) {
            return;
        }
        spawn_local(async move {
            let answer = workers::run(job).await;
            let is_still_shown = self.is_waiting.try_set_value(false).is_none();
            self.trouble.try_set(answer.as_ref().err().copied());
            if is_still_shown && let Ok(output) = answer {
                untrack(|| then(self, output));
            }
        });
    }

    fn language(self) -> Language {
        self.state.preferences.language()
    }
}
