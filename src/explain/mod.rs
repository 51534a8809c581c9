//! Steps as pictures and words. The results are plain data, which a worker can send to the page.

mod drawing;
mod figure;
mod scene;
mod svg;

pub use drawing::{Arc, Drawing, Spot, Tone};
use figure::Figure;
pub use scene::{Lettering, Scene, Span};
use serde::{Deserialize, Serialize};
pub use svg::VIEW_BOX;

use crate::{
    i18n::{Language, steps::Script},
    logic::{Candidates, Pattern, Step, Technique},
};

/// A step in three stages, each of which gives away more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The technique.
    pub technique: Technique,
    /// Where to look; the pattern; the reasoning, whose last paragraph is the conclusion.
    pub scenes: [Scene; 3],
}

impl Explanation {
    /// The pattern and the reasoning as one scene, for a reader who has not seen the stages.
    pub fn whole(self) -> Scene {
        let [_, pattern, proof] = self.scenes;
        Scene {
            drawing: proof.drawing,
            paragraphs: [pattern.paragraphs, proof.paragraphs].concat(),
            spoken: [pattern.spoken, proof.spoken].join(" "),
        }
    }
}

/// Draws and words `step`, which must be one of the steps of `position`.
pub fn explain(position: &Candidates, step: &Step, language: Language) -> Explanation {
    let script = Script::new(position, step, language);
    let figure = Figure::new(position, step);
    let mut lettering = Lettering::new(language);
    let look = lettering.scene(figure.look(), &[&script.look], |cell| figure.tone(cell));
    // Their sentences go over the same cells in several orders, so reading order serves best.
    if let Pattern::Fish { .. } | Pattern::Colouring { .. } = step.pattern() {
        lettering.reserve(step.pattern().trimmed().cells());
    }
    let pattern = lettering.scene(figure.pattern(), &[&script.pattern], |cell| figure.tone(cell));
    let paragraphs = [script.reasoning.as_str(), &script.conclusion];
    let proof = lettering.scene(figure.proof(), &paragraphs, |cell| figure.final_tone(cell));
    Explanation { technique: step.technique(), scenes: [look, pattern, proof] }
}

/// The pattern, reasoning and conclusion of `step`, with coordinates in place of letters.
pub fn in_words(position: &Candidates, step: &Step, language: Language) -> String {
    let Script { pattern, reasoning, conclusion, .. } = Script::new(position, step, language);
    [pattern, reasoning, conclusion].join(" ")
}

#[cfg(test)]
mod tests;
