//! The rules of play in the plainest way: arrays, and a copy of the whole board for each move.
//! It shares no code with the game.

use std::collections::BTreeSet;

use nonet::game::Colour;

/// A move, with cells from 0 to 80 and digits from 1 to 9.
#[derive(Clone, Debug)]
pub enum Input {
    Enter { cell: usize, digit: u8, tidy: bool },
    Note(BTreeSet<usize>, u8),
    Erase(BTreeSet<usize>),
    Paint(BTreeSet<usize>, Option<Colour>),
    FillNotes,
    Restart,
    Undo,
    Redo,
    Rewind(BTreeSet<usize>),
    TakeHint,
    RuleOut { cell: usize, digit: u8 },
    Reveal { cell: usize, tidy: bool },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Square {
    /// 0 in a blank.
    pub digit: u8,
    pub notes: BTreeSet<u8>,
    pub ruled_out: BTreeSet<u8>,
    pub colour: Option<Colour>,
}

/// The board after a move.
#[derive(Clone)]
struct Snapshot {
    board: Vec<Square>,
    /// The cell that undoing the move selects.
    cell: Option<usize>,
    /// If the move was a mistake, the board as it was before.
    before_slip: Option<Vec<Square>>,
}

pub struct Model {
    givens: Vec<u8>,
    solution: Vec<u8>,
    lives: bool,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    pub mistakes: u32,
    pub hints: u32,
}

fn peers(cell: usize) -> impl Iterator<Item = usize> {
    let place = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    (0..81).filter(move |&other| other != cell && (0..3).any(|i| place(cell)[i] == place(other)[i]))
}

fn write(board: &mut [Square], cell: usize, digit: u8, tidy: bool) {
    board[cell].digit = digit;
    board[cell].notes.clear();
    for peer in peers(cell).filter(|_| tidy) {
        board[peer].notes.remove(&digit);
    }
}

impl Model {
    pub fn new(givens: Vec<u8>, solution: Vec<u8>, lives: bool) -> Self {
        let board = givens.iter().map(|&digit| Square { digit, ..Square::default() }).collect();
        let past = vec![Snapshot { board, cell: None, before_slip: None }];
        Self { givens, solution, lives, past, future: Vec::new(), mistakes: 0, hints: 0 }
    }

    pub fn board(&self) -> &[Square] {
        &self.now().board
    }

    pub fn can_undo(&self) -> bool {
        self.past.len() > 1
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The cell that an undo would select.
    pub fn last_cell(&self) -> Option<usize> {
        self.now().cell
    }

    pub fn is_red(&self, cell: usize) -> bool {
        let digit = self.board()[cell].digit;
        let repeats = || peers(cell).any(|peer| self.board()[peer].digit == digit);
        digit != 0 && if self.lives { digit != self.solution[cell] } else { repeats() }
    }

    pub fn remaining(&self, digit: u8) -> usize {
        let counts = |&cell: &usize| self.givens[cell] != 0 || !self.is_red(cell);
        let placed = (0..81).filter(|&cell| self.board()[cell].digit == digit).filter(counts);
        9_usize.saturating_sub(placed.count())
    }

    pub fn is_lost(&self) -> bool {
        self.lives && self.mistakes == 3
    }

    pub fn is_won(&self) -> bool {
        (0..81).all(|cell| self.board()[cell].digit != 0) && !(0..81).any(|cell| self.is_red(cell))
    }

    pub fn play(&mut self, input: &Input) {
        if self.is_lost() || self.is_won() {
            return;
        }
        let mut board = self.board().to_vec();
        match *input {
            Input::Enter { cell, digit, tidy } => self.enter(cell, digit, tidy),
            Input::Note(ref cells, digit) => {
                let empty: Vec<_> = cells.iter().filter(|&&cell| board[cell].digit == 0).collect();
                let adding = empty.iter().any(|&&cell| !board[cell].notes.contains(&digit));
                for &&cell in &empty {
                    let notes = &mut board[cell].notes;
                    let _ = if adding { notes.insert(digit) } else { notes.remove(&digit) };
                }
                self.push(board, empty.first().map(|&&cell| cell));
            }
            Input::Erase(ref cells) => self.erase(cells),
            Input::Paint(ref cells, colour) => {
                let adding = cells.iter().any(|&cell| board[cell].colour != colour);
                for &cell in cells {
                    board[cell].colour = if adding { colour } else { None };
                }
                self.push(board, cells.first().copied());
            }
            Input::FillNotes => {
                for cell in (0..81).filter(|&cell| self.board()[cell].digit == 0) {
                    let seen: Vec<_> = peers(cell).map(|peer| board[peer].digit).collect();
                    board[cell].notes = (1..=9).filter(|digit| !seen.contains(digit)).collect();
                }
                self.push(board, None);
            }
            Input::Restart => self.push(self.past[0].board.clone(), None),
            Input::Undo if self.can_undo() => self.future.extend(self.past.pop()),
            Input::Undo => {}
            Input::Redo => self.past.extend(self.future.pop()),
            Input::Rewind(ref cells) => {
                while (0..81).any(|cell| self.is_at_fault(cell, cells.contains(&cell))) {
                    self.future.extend(self.past.pop());
                }
            }
            Input::TakeHint => self.hints += 1,
            Input::RuleOut { cell, digit } => {
                board[cell].notes.remove(&digit);
                board[cell].ruled_out.insert(digit);
                self.push(board, None);
            }
            Input::Reveal { cell, tidy } => {
                write(&mut board, cell, self.solution[cell], tidy);
                self.push(board, Some(cell));
            }
        }
    }

    fn enter(&mut self, cell: usize, digit: u8, tidy: bool) {
        if self.givens[cell] != 0 || self.board()[cell].digit == digit {
            return;
        }
        let slip = self.now().before_slip.clone().filter(|_| self.now().cell == Some(cell));
        let before = slip.unwrap_or_else(|| self.board().to_vec());
        let mut board = before.clone();
        write(&mut board, cell, digit, tidy);
        self.push(board, Some(cell));
        if self.is_red(cell) {
            self.mistakes += 1;
            self.past.last_mut().unwrap().before_slip = Some(before);
        }
    }

    fn erase(&mut self, cells: &BTreeSet<usize>) {
        let now = self.now();
        let is_written = |square: &Square| square.digit != 0 || !square.notes.is_empty();
        let written: Vec<_> = (cells.iter().copied())
            .filter(|&cell| self.givens[cell] == 0 && is_written(&now.board[cell]))
            .collect();
        if written.is_empty() {
            return self.play(&Input::Paint(cells.clone(), None));
        }
        let slip = now.before_slip.clone().filter(|_| written.contains(&now.cell.unwrap_or(81)));
        let mut board = slip.unwrap_or_else(|| now.board.clone());
        for &cell in &written {
            match now.board[cell].digit {
                0 => board[cell].notes.clear(),
                _ => board[cell].digit = 0,
            }
        }
        self.push(board, Some(written[0]));
    }

    fn is_at_fault(&self, cell: usize, notes_count: bool) -> bool {
        let (Square { digit, notes, .. }, truth) = (&self.board()[cell], self.solution[cell]);
        ![0, truth].contains(digit) || notes_count && !notes.is_empty() && !notes.contains(&truth)
    }

    fn push(&mut self, board: Vec<Square>, cell: Option<usize>) {
        if board != self.board() {
            self.past.push(Snapshot { board, cell, before_slip: None });
            self.future.clear();
        }
    }

    fn now(&self) -> &Snapshot {
        self.past.last().unwrap()
    }
}
