//! The assistant worker's jobs for lessons, practice and the review.

use serde::{Deserialize, Serialize};

use super::{Job, Worker};
use crate::{
    game::Game,
    generate::practice::Exercise,
    grid::Candidate,
    i18n::{Language, lessons},
    logic::Technique,
    review::Review,
    school::{Feedback, Lesson, Task},
};

/// Gives each technique in one line, simplest first.
#[derive(Serialize, Deserialize)]
pub struct Summarise(pub Language);

impl Job for Summarise {
    type Output = Vec<String>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Vec<String> {
        Technique::ALL.map(|technique| lessons::text(technique).summary.get(self.0).into()).into()
    }
}

/// Gives a technique's lesson.
#[derive(Serialize, Deserialize)]
pub struct Teach(pub Technique, pub Language);

impl Job for Teach {
    type Output = Lesson;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Lesson {
        Lesson::new(self.0, self.1)
    }
}

/// Sets an exercise.
#[derive(Serialize, Deserialize)]
pub struct SetTask {
    /// What to practise.
    pub technique: Technique,
    /// Which exercise.
    pub seed: u64,
    /// The language of its help.
    pub language: Language,
}

impl Job for SetTask {
    type Output = Task;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Task {
        Task::new(self.technique, self.seed, self.language)
    }
}

/// Judges an answer.
#[derive(Serialize, Deserialize)]
pub struct Judge {
    /// The question.
    pub exercise: Exercise,
    /// The digit to place, or the candidates to remove.
    pub marks: Vec<Candidate>,
    /// The language of the verdict.
    pub language: Language,
}

impl Job for Judge {
    type Output = Feedback;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Feedback {
        Feedback::new(&self.exercise, &self.marks, self.language)
    }
}

/// Reviews a finished game.
#[derive(Serialize, Deserialize)]
pub struct Analyse(pub Game, pub Language);

impl Job for Analyse {
    type Output = Review;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Review {
        Review::new(&self.0, self.1)
    }
}
