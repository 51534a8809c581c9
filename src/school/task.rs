use serde::{Deserialize, Serialize};

use super::board_for;
use crate::{
    explain::{Drawing, Scene, Tone, explain},
    game::Board,
    generate::practice::{Exercise, Fault, Verdict},
    grid::Candidate,
    i18n::{Language, verdicts},
    logic::{Technique, hint::simplest_step},
};

/// An exercise, ready to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// What an answer is judged against.
    pub exercise: Exercise,
    /// The digits and the notes.
    pub board: Board,
    /// Where to look, the pattern and the answer, for a player who asks.
    pub help: Vec<Scene>,
}

/// What the player is told about an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feedback {
    /// Whether the exercise is solved.
    pub is_correct: bool,
    /// The verdict in a word or two.
    pub title: String,
    /// Why.
    pub scene: Scene,
}

impl Task {
    /// A fresh exercise in `technique`.
    pub fn new(technique: Technique, seed: u64, language: Language) -> Self {
        let exercise = Exercise::generate(technique, seed);
        let position = exercise.position();
        // Of several singles, help leads to the one that is easiest to see.
        let easiest = simplest_step(&position).filter(|step| step.technique() == technique);
        let step = easiest.or_else(|| technique.step_after_simpler(&position));
        let help = step.map(|step| {
            let explanation = explain(&position, &step, language);
            let [look, pattern, _] = explanation.scenes.clone();
            vec![look, pattern, explanation.whole()]
        });
        Self { exercise, board: board_for(technique, &position), help: help.unwrap_or_default() }
    }
}

impl Feedback {
    /// Judges `marks`, and explains the verdict.
    pub fn new(exercise: &Exercise, marks: &[Candidate], language: Language) -> Self {
        let (position, verdict) = (exercise.position(), exercise.judge(marks));
        let say = |drawing, text: &str| Scene::remark(language, drawing, text, Tone::Wrong);
        let scene = match verdict {
            Verdict::Correct(ref step) => explain(&position, step, language).whole(),
            Verdict::Empty => {
                say(Drawing::default(), verdicts::empty(exercise.asks_for_digit()).get(language))
            }
            Verdict::Incomplete { missing } => {
                say(Drawing::default(), &verdicts::incomplete(language, missing))
            }
            Verdict::Wrong(mark, fault) => {
                let mut drawing = Drawing::default();
                if let Fault::Repeats(house) = fault {
                    drawing.houses.push((house, Tone::Wrong));
                    drawing.blockers = position.grid().cells_with(mark.digit) & house.cells();
                }
                say(drawing, &verdicts::fault(language, exercise.technique(), mark, fault))
            }
        };
        Self {
            is_correct: matches!(verdict, Verdict::Correct(_)),
            title: verdicts::title(&verdict).get(language).to_owned(),
            scene,
        }
    }
}
