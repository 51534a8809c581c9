//! The assistant worker's jobs for hints, lessons, practice, the review and the profile.

use serde::{Deserialize, Serialize};

use crate::workers::{Job, Worker};
use crate::{
    coach::{
        hint::Hint,
        lessons::{Lesson, summaries},
        placement::Question,
        practice::{Feedback, Source, Task, whole_puzzle},
        profile::GameReport,
        review::Review,
    },
    engine::{Candidate, Level, Puzzle, Technique, grade},
    game::{Board, Game, save},
    i18n::Language,
};

/// Finds the hint for a board, if it is not solved.
#[derive(Serialize, Deserialize)]
pub struct FindHint {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What the player has made of it.
    pub board: Board,
    /// The language of the answer.
    pub language: Language,
}

impl Job for FindHint {
    type Output = Option<Hint>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Option<Hint> {
        Hint::find(&self.puzzle, &self.board, self.language)
    }
}

/// Gives each technique of the syllabus in one line.
#[derive(Serialize, Deserialize)]
pub struct Summarise(pub Language);

impl Job for Summarise {
    type Output = Vec<String>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Vec<String> {
        summaries(self.0)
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
    pub source: Source,
    /// Which exercise.
    pub seed: u64,
    /// The language of its help.
    pub language: Language,
}

impl Job for SetTask {
    type Output = Task;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Task {
        Task::new(&self.source, self.seed, self.language)
    }
}

/// Gives an exercise's help in another language.
#[derive(Serialize, Deserialize)]
pub struct TranslateTask(pub Task, pub Language);

impl Job for TranslateTask {
    type Output = Task;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Task {
        self.0.translated(self.1)
    }
}

/// Judges an answer.
#[derive(Serialize, Deserialize)]
pub struct Judge {
    /// The question.
    pub task: Task,
    /// The digit to place, or the candidates to remove.
    pub marks: Vec<Candidate>,
    /// The language of the verdict.
    pub language: Language,
}

impl Job for Judge {
    type Output = Feedback;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Feedback {
        self.task.judge(&self.marks, self.language)
    }
}

/// Sets a question of the placement, from a seed.
#[derive(Serialize, Deserialize)]
pub struct SetQuestion(pub Technique, pub u64, pub Language);

impl Job for SetQuestion {
    type Output = Question;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Question {
        Question::new(self.0, self.1, self.2)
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

/// Reads a game of the archive for the profile, unless it is damaged.
#[derive(Serialize, Deserialize)]
pub struct Assess(pub String);

impl Job for Assess {
    type Output = Option<GameReport>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Option<GameReport> {
        save::read_game(&self.0).ok().as_ref().map(GameReport::new)
    }
}

/// Makes a puzzle that needs a technique, from a seed, and grades it.
#[derive(Serialize, Deserialize)]
pub struct SetPuzzle(pub Technique, pub u64);

impl Job for SetPuzzle {
    type Output = (Puzzle, Option<Level>);
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Self::Output {
        let puzzle = whole_puzzle(self.0, self.1);
        (puzzle, grade(&puzzle).level())
    }
}
