//! Keeping an exercise as it stands while the player is on another page, such as its lesson.

use std::cell::RefCell;

use nonet::{Candidate, coach::practice::Task, i18n::Language};

use super::Phase;
use crate::pages::practice::Course;

/// An exercise, and how far the player has come in it.
#[derive(Clone)]
pub struct Attempt {
    pub task: Task,
    pub marks: Vec<Candidate>,
    pub phase: Phase,
    pub help_given: usize,
}

thread_local! {
    /// The last one of each course, with the language of its texts.
    static KEPT: RefCell<Vec<(Course, Attempt, Language)>> = RefCell::default();
}

impl Attempt {
    pub const fn new(task: Task) -> Self {
        Self { task, marks: Vec::new(), phase: Phase::Answering, help_given: 0 }
    }

    /// The attempt at `task`, which is its own in another language. A verdict is not translated.
    pub fn translated(self, task: Task) -> Self {
        let phase = if self.phase == Phase::Helped { Phase::Helped } else { Phase::Answering };
        Self { task, phase, ..self }
    }

    pub const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn keep(self, course: Course, language: Language) {
        Self::take(course);
        KEPT.with_borrow_mut(|kept| kept.push((course, self, language)));
    }

    pub fn take(course: Course) -> Option<(Self, Language)> {
        KEPT.with_borrow_mut(|kept| {
            let (_, attempt, language) = kept.remove(kept.iter().position(|it| it.0 == course)?);
            Some((attempt, language))
        })
    }
}
