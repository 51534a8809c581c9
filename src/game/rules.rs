//! What each [`Action`] does to a game.

use super::{Action, Board, Colour, Event, Game, Move, MoveKind};
use crate::grid::{Cell, CellSet, Digit, DigitSet};

impl Game {
    /// Carries `action` out at the recorded time, and returns what it added to the timeline. An
    /// action that changes nothing adds nothing, and nothing changes a finished game.
    pub fn apply(&mut self, action: &Action) -> Option<&Move> {
        if self.outcome().is_some() {
            return None;
        }
        let what = match *action {
            Action::Enter { cell, digit, tidy } => self.enter(cell, digit, tidy),
            Action::Note(cells, digit) => self.note(cells, digit),
            Action::Erase(cells) => self.erase(cells),
            Action::Paint(cells, colour) => self.paint(cells, colour),
            Action::FillNotes => self.fill_notes(),
            Action::Restart => {
                self.play(MoveKind::Restart, None, Board::new(self.puzzle().givens()))
            }
            Action::Undo => self.take_back(1),
            Action::Redo => self.make_again(),
            Action::TakeHint => {
                self.hints = self.hints.saturating_add(1);
                Some(Move { kind: MoveKind::Hint, cell: None, changes: Vec::new() })
            }
            Action::Follow(ref advice) => {
                let mut board = self.board.clone();
                advice.apply(&mut board);
                let cell = advice.place.map(|single| single.cell).or(advice.erase.first());
                self.play(MoveKind::Advice, cell, board)
            }
            Action::Rewind(cells) => self.take_back(self.moves_since_fault(cells)),
        }?;
        self.timeline.push(Event { at: self.time, what });
        self.timeline.last().map(|event| &event.what)
    }

    fn enter(&mut self, cell: Cell, digit: Digit, tidy: bool) -> Option<Move> {
        if self.board[cell].digit == Some(digit) {
            return None;
        }
        let mut board = self.without_slip(cell);
        board.write(cell, digit, tidy);
        let is_mistake = self.red_cells_of(&board).contains(cell);
        let kind = if is_mistake { MoveKind::Mistake } else { MoveKind::Entry };
        let made = self.play(kind, Some(cell), board)?;
        self.mistakes = self.mistakes.saturating_add(is_mistake.into());
        Some(made)
    }

    fn note(&mut self, cells: CellSet, digit: Digit) -> Option<Move> {
        let mut board = self.board.clone();
        let cells = cells & board.cells_where(|square| square.digit.is_none());
        let all_have_it = cells.iter().all(|cell| board[cell].notes.contains(digit));
        for cell in cells {
            let notes = &mut board[cell].notes;
            if all_have_it { notes.remove(digit) } else { notes.insert(digit) }
        }
        self.play(MoveKind::Note, cells.first(), board)
    }

    fn erase(&mut self, cells: CellSet) -> Option<Move> {
        let written = self.board.cells_where(|it| it.digit.is_some() || !it.notes.is_empty());
        let erased = (cells & written) - self.puzzle().givens().filled();
        let Some(first) = erased.first() else { return self.paint(cells, None) };
        let slip = self.undo.last().and_then(|last| last.cell).filter(|&it| erased.contains(it));
        let mut board = self.without_slip(slip.unwrap_or(first));
        for cell in erased {
            if self.board[cell].digit.is_none() {
                board[cell].notes = DigitSet::EMPTY;
            }
            board[cell].digit = None;
        }
        self.play(MoveKind::Erase, Some(first), board)
    }

    fn paint(&mut self, cells: CellSet, colour: Option<Colour>) -> Option<Move> {
        let mut board = self.board.clone();
        let all_have_it = cells.iter().all(|cell| board[cell].colour == colour);
        cells.iter().for_each(|cell| board[cell].colour = colour.filter(|_| !all_have_it));
        self.play(MoveKind::Paint, cells.first(), board)
    }

    fn fill_notes(&mut self) -> Option<Move> {
        let (mut board, digits) = (self.board.clone(), self.board.digits());
        for cell in !digits.filled() {
            board[cell].notes = !digits.digits_in(cell.peers());
        }
        self.play(MoveKind::Fill, None, board)
    }

    /// The board with the notes given back that the last moves removed, if those were mistakes in
    /// `cell`. The caller replaces or erases the digit there.
    fn without_slip(&self, cell: Cell) -> Board {
        let mut board = self.board.clone();
        let is_slip = |made: &&Move| made.kind == MoveKind::Mistake && made.cell == Some(cell);
        for change in self.undo.iter().rev().take_while(is_slip).flat_map(|made| &made.changes) {
            board[change.cell].notes |= change.before.notes;
        }
        board
    }

    /// Moves on to `board`, unless it is the same or the rules forbid it.
    fn play(&mut self, kind: MoveKind, cell: Option<Cell>, board: Board) -> Option<Move> {
        let made = Move::between(kind, cell, &self.board, &board);
        let is_allowed = made.changes.iter().all(|change| self.allows(change.cell, change.after));
        if made.changes.is_empty() || !is_allowed {
            return None;
        }
        self.board = board;
        self.undo.push(made.clone());
        self.redo.clear();
        Some(made)
    }

    /// Takes back the last `count` moves, or as many as there are.
    fn take_back(&mut self, count: usize) -> Option<Move> {
        let (before, kept) = (self.board.clone(), self.undo.len().saturating_sub(count));
        let earliest = self.undo.get(kept)?.cell;
        for made in self.undo.drain(kept..).rev() {
            made.unmake(&mut self.board);
            self.redo.push(made);
        }
        Some(Move::between(MoveKind::Undo, earliest, &before, &self.board))
    }

    fn make_again(&mut self) -> Option<Move> {
        let made = self.redo.pop()?;
        made.make(&mut self.board);
        self.undo.push(made.clone());
        Some(Move { kind: MoveKind::Redo, ..made })
    }
}
