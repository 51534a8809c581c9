//! What the first game says and draws at each moment.

use super::{
    progress::{FirstGame, Slip},
    script::Stage,
};
use crate::{
    coach::drawing::{Drawing, Lettering, Scene, Tone},
    engine::{Cell, CellSet, Digit, House},
    i18n::{Language, Phrase, first_game as text, speech},
};

/// What the player is asked to press next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The stage's cell.
    Cell,
    /// A digit key.
    Digit,
    /// The Notes button.
    Notes,
    /// The Hint button.
    Hint,
}

/// All that is said and drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// The heading.
    pub title: &'static str,
    /// What there is to see and, if there is a cue, a last paragraph that asks for it.
    pub scene: Scene,
    /// What to press next.
    pub cue: Option<Cue>,
    /// Whether it answers a digit that was not taken.
    pub is_correction: bool,
}

/// A heading, a sentence and its picture.
type Point = (Phrase, String, Drawing);

impl FirstGame {
    /// The card for this moment.
    pub fn card(&self, language: Language) -> Card {
        let (Some(cell), Some(house)) = (self.stage.cell(), self.stage.house()) else {
            return self.opening_or_ending(language);
        };
        let (title, words, drawing) = match self.slip {
            Some(slip) => self.correction(language, slip, cell, house),
            None if self.is_hinted && self.stage != Stage::Notes => {
                self.proof(language, cell, house)
            }
            None => self.lesson(language, cell, house),
        };
        let cue = self.cue(cell);
        let mut lettering = Lettering::new(language);
        lettering.reserve(CellSet::of(cell));
        let tone = |named| match named {
            _ if self.clashes(named) => Tone::Wrong,
            _ if named == cell => Tone::Second,
            _ => Tone::First,
        };
        let mut scene =
            lettering.scene(drawing, &[&words, &self.request(language, cue, cell)], tone);
        if cue == Cue::Digit && self.stage != Stage::Notes {
            // What the eye takes from the lit house.
            scene.spoken +=
                &format!(" {}.", speech::squares(house, &|it| self.board[it]).get(language));
        }
        Card {
            title: title.get(language),
            scene,
            cue: Some(cue),
            is_correction: self.slip.is_some(),
        }
    }

    fn opening_or_ending(&self, language: Language) -> Card {
        let (title, words, drawing) = match self.stage {
            Stage::Rule => {
                let houses =
                    [Stage::Row, Stage::Column, Stage::Box].into_iter().flat_map(Stage::house);
                (text::RULE_TITLE, text::RULE, lit(houses))
            }
            _ => (text::DONE_TITLE, text::DONE, Drawing::default()),
        };
        let scene = Scene::remark(language, drawing, words.get(language), Tone::First);
        Card { title: title.get(language), scene, cue: None, is_correction: false }
    }

    fn cue(&self, cell: Cell) -> Cue {
        if self.stage == Stage::Hint && !self.is_hinted {
            Cue::Hint
        } else if self.selected != Some(cell) {
            Cue::Cell
        } else if self.is_noting != (self.stage == Stage::Notes) {
            Cue::Notes
        } else {
            Cue::Digit
        }
    }

    fn request(&self, language: Language, cue: Cue, cell: Cell) -> String {
        let phrase = match cue {
            Cue::Cell => return text::select(language, cell),
            Cue::Hint => text::PRESS_HINT,
            Cue::Notes if self.is_noting => text::NOTES_OFF,
            Cue::Notes => text::NOTES_ON,
            Cue::Digit if self.stage == Stage::Notes => {
                return text::press(language, self.missing(cell.peers()) - self.board[cell].notes);
            }
            Cue::Digit if self.is_hinted => return text::enter(language, self.answer(cell)),
            Cue::Digit if matches!(self.slip, Some(Slip::Repeat { .. })) => text::TRY_ANOTHER,
            Cue::Digit if self.stage == Stage::Box => text::PRESS_THE_OTHER,
            Cue::Digit => text::PRESS_THE_MISSING,
        };
        phrase.get(language).to_owned()
    }

    /// What the stage teaches.
    fn lesson(&self, language: Language, cell: Cell, house: House) -> Point {
        let mut drawing = lit([house]);
        let (title, words) = match self.stage {
            Stage::Row => (text::ROW_TITLE, text::ROW.get(language).to_owned()),
            Stage::Column => (text::COLUMN_TITLE, text::COLUMN.get(language).to_owned()),
            Stage::Box => {
                let missing = self.missing(house.cells());
                let barred = missing.without(self.answer(cell));
                barred.iter().for_each(|digit| self.bar(&mut drawing, digit, cell));
                (text::BOX_TITLE, text::two_missing(language, missing, barred, cell))
            }
            Stage::Notes => {
                drawing = Drawing::default();
                (text::NOTES_TITLE, text::two_fit(language, self.missing(cell.peers()), cell))
            }
            _ => {
                drawing = Drawing::default();
                (text::HINT_TITLE, text::HINT.get(language).to_owned())
            }
        };
        (title, words, drawing)
    }

    /// Why the cell has its digit.
    fn proof(&self, language: Language, cell: Cell, house: House) -> Point {
        let digit = self.answer(cell);
        if self.stage == Stage::Box {
            let (_, words, drawing) = self.lesson(language, cell, house);
            return (text::HINTED_TITLE, words, drawing);
        }
        let mut drawing = lit([house]);
        drawing.crossed = (house.cells() - self.board.digits().filled()).without(cell);
        drawing.crossed.iter().for_each(|other| self.bar(&mut drawing, digit, other));
        let words = match drawing.blockers {
            CellSet::EMPTY => text::only_missing(language, digit, house),
            blockers => text::only_place(language, digit, blockers, cell),
        };
        (text::HINTED_TITLE, words, drawing)
    }

    fn correction(&self, language: Language, slip: Slip, cell: Cell, house: House) -> Point {
        match slip {
            Slip::Elsewhere => {
                let (_, _, drawing) = self.lesson(language, cell, house);
                (text::ELSEWHERE_TITLE, text::now_selected(language, cell), drawing)
            }
            Slip::Repeat { digit, twin, house } => {
                let words = text::repeat(language, digit, house, twin);
                (text::WRONG_TITLE, words, lit([house]))
            }
            Slip::Guess => {
                let words = text::two_fit(language, self.missing(cell.peers()), cell);
                (text::GUESS_TITLE, words, Drawing::default())
            }
            Slip::AgainstHint => {
                let (_, words, drawing) = self.proof(language, cell, house);
                (text::WRONG_TITLE, words, drawing)
            }
        }
    }

    /// Draws what keeps `digit` out of `cell`: its row if that does, or else its column.
    fn bar(&self, drawing: &mut Drawing, digit: Digit, cell: Cell) {
        let mut lines = [cell.row(), cell.column()].into_iter();
        if let Some(holder) = lines.find_map(|line| self.holder(digit, line.cells())) {
            drawing.blockers.insert(holder);
            drawing.rays.push([holder, cell]);
        }
    }
}

fn lit(houses: impl IntoIterator<Item = House>) -> Drawing {
    Drawing {
        houses: houses.into_iter().map(|house| (house, Tone::First)).collect(),
        ..Drawing::default()
    }
}
