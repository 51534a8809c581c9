//! The assistant's answer to the Hint button.

use serde::{Deserialize, Serialize};

use super::{Job, Worker};
use crate::{
    explain::{Drawing, Lettering, Scene, Tone, explain},
    game::{Advice, Board},
    grid::{Candidate, CellSet, DigitSet, Puzzle},
    i18n::{Language, hints as text, techniques},
    logic::{Candidates, Step, Technique, hint::Hint},
};

/// Finds the hint for a board, if it is not solved.
#[derive(Serialize, Deserialize)]
pub struct Consult {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What the player has made of it.
    pub board: Board,
    /// The language of the answer.
    pub language: Language,
}

/// A hint, ready to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Briefing {
    /// Its heading.
    pub title: String,
    /// Its three stages.
    pub scenes: [Scene; 3],
    /// What its button does.
    pub advice: Advice,
    /// What its button says.
    pub label: String,
    /// What else it offers.
    pub aside: Option<Aside>,
}

/// A hint's second button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aside {
    /// The lesson on its technique.
    Lesson(Technique),
    /// Going back to before a wrong entry, or before the notes in these cells went wrong.
    Rewind(CellSet),
}

impl Job for Consult {
    type Output = Option<Briefing>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Option<Briefing> {
        Some(match Hint::choose(&self.puzzle, &self.board.sheet())? {
            Hint::WrongEntries(cells) => self.wrong_entries(cells),
            Hint::LostNotes(position, cells) => self.lost_notes(&position, cells),
            Hint::Step(position, step) => self.step(&position, &step),
            Hint::Beyond(reveal) => self.beyond(reveal),
        })
    }
}

impl Consult {
    fn wrong_entries(&self, cells: CellSet) -> Briefing {
        let wording = text::wrong_entries(self.language, &self.board.digits(), cells);
        let advice = Advice { erase: cells, ..Advice::default() };
        self.plain(wording, Tone::Wrong, advice, Some(Aside::Rewind(CellSet::EMPTY)))
    }

    /// Every candidate comes back, since the true digit alone would give the cell away.
    fn lost_notes(&self, position: &Candidates, cells: CellSet) -> Briefing {
        let advice = Advice { note: position.list(DigitSet::ALL, cells), ..Advice::default() };
        let wording = text::lost_notes(self.language, cells);
        let mut briefing = self.plain(wording, Tone::Wrong, advice, Some(Aside::Rewind(cells)));
        let [_, place, remedy] = &mut briefing.scenes;
        for cell in cells {
            let (notes, candidates) = (self.board[cell].notes, position.digits(cell));
            let missing = position.list(!notes, CellSet::of(cell));
            place.drawing.shown.push((cell, notes));
            remedy.drawing.shown.push((cell, notes | candidates));
            remedy.drawing.marked.extend(missing.into_iter().map(|note| (note, Tone::First)));
        }
        briefing
    }

    fn beyond(&self, reveal: Candidate) -> Briefing {
        let advice = Advice { place: Some(reveal), ..Advice::default() };
        self.plain(text::beyond(self.language, reveal.cell), Tone::First, advice, None)
    }

    fn step(&self, position: &Candidates, step: &Step) -> Briefing {
        let mut scenes = explain(position, step, self.language).scenes;
        let mut advice = Advice { place: step.placements().first().copied(), ..Advice::default() };
        if advice.place.is_none() {
            // A removal from a cell without notes would change nothing that the player can see.
            let bare = self.board.cells_where(|square| square.notes.is_empty());
            let cells = (step.pattern().trimmed().cells() | step.losers()) & bare;
            advice.note = position.list(DigitSet::ALL, cells);
            advice.rule_out = step.removals().to_vec();
            scenes[1..].iter_mut().for_each(|it| self.hide_stale_notes(&mut it.drawing, position));
        }
        Briefing {
            title: techniques::name(step.technique()).get(self.language).to_owned(),
            scenes,
            advice,
            label: text::label(self.language, step),
            aside: Some(Aside::Lesson(step.technique())),
        }
    }

    /// A note that is no longer a candidate would seem to contradict the pattern.
    fn hide_stale_notes(&self, drawing: &mut Drawing, position: &Candidates) {
        for cell in position.open() {
            let (notes, candidates) = (self.board[cell].notes, position.digits(cell));
            if !notes.is_subset(candidates) && drawing.shown_in(cell).is_none() {
                drawing.shown.push((cell, notes & candidates));
            }
        }
    }

    /// A hint that only letters the cells that it names.
    fn plain(
        &self,
        wording: text::Wording,
        tone: Tone,
        advice: Advice,
        aside: Option<Aside>,
    ) -> Briefing {
        let mut lettering = Lettering::new(self.language);
        let scenes = wording.stages.map(|it| lettering.scene(Drawing::default(), &[&it], |_| tone));
        Briefing {
            title: wording.title.to_owned(),
            scenes,
            advice,
            label: wording.label.to_owned(),
            aside,
        }
    }
}

#[cfg(test)]
mod tests;
