//! Keeping an exercise as it stands through a reload, or a visit to its lesson.
//!
//! It is not in the address, which would give away a drill's technique and forget the help given.

use std::cell::RefCell;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use nonet::{Candidate, coach::practice::Task, game::Date, i18n::Language, workers::BUILD};
use serde::{Deserialize, Serialize};

use super::Phase;
use crate::{
    pages::practice::Course,
    platform::{device, storage},
};

/// An exercise, and how far the player has come in it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attempt {
    pub task: Task,
    pub marks: Vec<Candidate>,
    pub phase: Phase,
    pub help_given: usize,
}

/// An attempt, the language of its texts, and the day on which it was last worked on.
type Kept = (Attempt, Language, Date);

thread_local! {
    /// The last one of each course, for where storage is blocked.
    static KEPT: RefCell<Vec<(Course, Kept)>> = RefCell::default();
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
        Self::forget(course);
        let kept = (self, language, device::now().date());
        if let Ok(bytes) = postcard::to_allocvec(&kept) {
            let text = format!("{BUILD} {}", URL_SAFE_NO_PAD.encode(bytes));
            storage::set_draft(&draft_name(course), Some(&text));
        }
        KEPT.with_borrow_mut(|all| all.push((course, kept)));
    }

    pub fn kept(course: Course) -> Option<(Self, Language)> {
        let in_memory = KEPT.with_borrow(|all| all.iter().find(|it| it.0 == course).cloned());
        let (attempt, language, day) = in_memory.map(|it| it.1).or_else(|| read_draft(course))?;
        // Each day has its own practice.
        (course != Course::Daily || day == device::now().date()).then_some((attempt, language))
    }

    pub fn forget(course: Course) {
        KEPT.with_borrow_mut(|kept| kept.retain(|it| it.0 != course));
        storage::set_draft(&draft_name(course), None);
    }
}

fn draft_name(course: Course) -> String {
    format!("exercise:{}", course.route().path())
}

fn read_draft(course: Course) -> Option<Kept> {
    let text = storage::draft(&draft_name(course))?;
    // Another release may lay out its bytes differently.
    let (_, data) = text.rsplit_once(' ').filter(|&(build, _)| build == BUILD)?;
    postcard::from_bytes(&URL_SAFE_NO_PAD.decode(data).ok()?).ok()
}
