//! A step's drawings and sentences, put together.

use serde::{Deserialize, Serialize};

use super::{Lettering, Scene, figure::Figure, links};
use crate::{
    coach::script::Script,
    engine::{Candidates, Pattern, Step, Technique},
    i18n::{Language, Message, chains, common::sentences, forcing},
};

/// A step in three stages, each of which gives away more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The technique.
    pub technique: Technique,
    /// Where to look; the pattern; the reasoning, whose last paragraph is the conclusion.
    pub scenes: [Scene; 3],
    /// For a long chain or a net, a scene for each link. They come between the last two stages.
    pub links: Vec<Scene>,
}

impl Explanation {
    /// The pattern and the reasoning as one scene, for a reader who has not seen the stages. The
    /// links of a net are left out, as no one drawing can show them.
    pub fn whole(self) -> Scene {
        let [_, pattern, proof] = self.scenes;
        let is_told = matches!(self.technique, Technique::XChain | Technique::Aic);
        let parts =
            [&pattern].into_iter().chain(self.links.iter().filter(|_| is_told)).chain([&proof]);
        let mut drawing = proof.drawing.clone();
        for &spot in parts.clone().flat_map(|part| &part.drawing.spots) {
            if drawing.spots.iter().all(|it| it.cell != spot.cell) {
                drawing.spots.push(spot);
            }
        }
        Scene {
            paragraphs: parts.clone().flat_map(|part| part.paragraphs.clone()).collect(),
            spoken: parts.map(|part| part.spoken.as_str()).collect::<Vec<_>>().join(" "),
            drawing,
        }
    }

    /// The scenes in which to read it through: one, unless it has links.
    pub fn frames(self) -> Vec<Scene> {
        if self.links.is_empty() {
            return vec![self.whole()];
        }
        let [_, pattern, proof] = self.scenes;
        [vec![pattern], self.links, vec![proof]].concat()
    }
}

/// Draws and words `step`, which must be one of the steps of `position`.
pub fn explain(position: &Candidates, step: &Step, language: Language) -> Explanation {
    let script = Script::new(position, step);
    let figure = Figure::new(position, step);
    let mut lettering = Lettering::new(language);
    let look = lettering.scene(figure.look(), &[script.look], |cell| figure.tone(cell));
    // The sentences for an X-wing or a colouring go over its cells in several orders, so the cells
    // are lettered in reading order and not by first mention.
    match step.pattern() {
        _ if matches!(step.technique(), Technique::XWing | Technique::SimpleColouring) => {
            lettering.reserve(step.pattern().trimmed().cells());
        }
        Pattern::Alternating(chain) if !script.links.is_empty() => {
            let nodes = chain.links.iter().flat_map(|link| [link.from, link.to]);
            nodes.for_each(|node| lettering.reserve(node.cells));
        }
        _ => {}
    }
    let legend = match step.pattern() {
        Pattern::Forcing(_) => Some(forcing::LEGEND),
        Pattern::Alternating(_) if !script.links.is_empty() => Some(chains::LEGEND),
        _ => None,
    };
    let paragraphs: Vec<_> =
        [script.pattern].into_iter().chain(legend.map(Message::from)).collect();
    let pattern = lettering.scene(figure.pattern(), &paragraphs, |cell| figure.tone(cell));
    lettering.reserve(pattern.drawing.spots.iter().map(|spot| spot.cell).collect());
    let link = |(drawing, words)| lettering.scene(drawing, &[words], |cell| figure.tone(cell));
    let links = links::each(position, step).into_iter().zip(script.links).map(link).collect();
    let paragraphs = [script.reasoning, script.conclusion];
    let proof = lettering.scene(figure.proof(), &paragraphs, |cell| figure.final_tone(cell));
    Explanation { technique: step.technique(), scenes: [look, pattern, proof], links }
}

/// The pattern, reasoning and conclusion of `step`, with coordinates in place of letters.
pub fn in_words(position: &Candidates, step: &Step, language: Language) -> String {
    let Script { pattern, mut links, reasoning, conclusion, .. } = Script::new(position, step);
    // An XY-chain's reasoning goes through its links itself.
    if step.technique() == Technique::XyChain {
        links.clear();
    }
    sentences([pattern].into_iter().chain(links).chain([reasoning, conclusion])).get(language)
}
