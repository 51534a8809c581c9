//! What the pad's digits do in the colour and link modes.

use super::{
    Context, Input,
    intent::{Painted, Pen, Remark, Response, Tool, act, say},
};
use crate::{
    engine::{Candidate, Digit},
    game::{Action, Colour, Link, Move, MoveKind},
};

/// The key after the expert palette's colours, which has them go on whole cells.
pub const CELL_KEY: u8 = 7;
/// The next, after which a digit chooses the note that they go on.
pub const NOTE_KEY: u8 = 8;

impl Input {
    pub(super) fn press_palette(&mut self, key: Digit, context: Context) -> Option<Response> {
        let is_expert = context.settings.expert_tools;
        let painted = match (self.painted, key.get()) {
            (Painted::Choosing, _) => Painted::Note(key),
            (_, CELL_KEY) if is_expert => Painted::Cell,
            (_, NOTE_KEY) if is_expert => Painted::Choosing,
            (_, number) => {
                let colour = Colour::new(number).filter(|it| is_expert || it.is_basic())?;
                return match self.keys_choose(context) {
                    true => self.choose(Tool::Colour(colour)),
                    false => self.paint(colour, context),
                };
            }
        };
        self.painted = painted;
        say(Remark::Painted(painted))
    }

    pub(super) fn paint(&self, colour: Colour, context: Context) -> Option<Response> {
        act(match self.painted {
            _ if !context.settings.expert_tools => Action::Paint(self.selection, Some(colour)),
            Painted::Note(digit) => Action::TintNote(self.selection, digit, colour),
            _ => Action::Tint(self.selection, colour),
        })
    }

    /// Begins a chain at the selected cell's `digit`, takes it on to there, or ends it there.
    pub(super) fn press_link(&mut self, digit: Digit, context: Context) -> Option<Response> {
        let Some(cell) = self.selection.single() else { return say(Remark::NoSelection) };
        let (end, board) = (Candidate { cell, digit }, context.game.board());
        if !board.candidates(cell).contains(digit) {
            return say(Remark::NoCandidate);
        }
        let anchor =
            self.pen.anchor.filter(|anchor| board.candidates(anchor.cell).contains(anchor.digit));
        let Some(link) = anchor.and_then(|anchor| Link::new(anchor, end, self.pen.kind)) else {
            return match anchor {
                Some(_) => self.lift_pen(),
                None => {
                    self.pen.anchor = Some(end);
                    say(Remark::Anchor(Some(end)))
                }
            };
        };
        self.pen = Pen { anchor: Some(end), kind: link.kind().other() };
        act(Action::Link(link))
    }

    pub(super) fn lift_pen(&mut self) -> Option<Response> {
        self.pen = Pen::default();
        say(Remark::Anchor(None))
    }

    /// Undo and Redo take the pen along the chain. Any other move that rubs out links lifts it.
    pub(super) fn follow_links(&mut self, made: &Move) {
        let along =
            |link: Link, kind| Some(Pen { anchor: Some(link.across(self.pen.anchor?)?), kind });
        self.pen = match (made.kind, &*made.links) {
            (MoveKind::Undo, &[link]) => along(link, link.kind()).unwrap_or_default(),
            (MoveKind::Redo, &[link]) => along(link, link.kind().other()).unwrap_or_default(),
            (MoveKind::Link, _) | (_, []) => self.pen,
            _ => Pen::default(),
        };
    }
}
