//! The rules of play in the plainest way: arrays, and a copy of the whole board for each move.
//! It shares no code with the game.

use std::collections::{BTreeMap, BTreeSet};

use nonet::game::Colour;

/// A cell and a digit.
pub type Note = (usize, u8);

/// A move, with cells from 0 to 80 and digits from 1 to 9.
#[derive(Clone, Debug)]
pub enum Input {
    Enter { cell: usize, digit: u8, tidy: bool },
    Note(BTreeSet<usize>, u8),
    Erase(BTreeSet<usize>),
    Paint(BTreeSet<usize>, Option<Colour>),
    Corner(BTreeSet<usize>, u8),
    Unmark { cells: BTreeSet<usize>, corner: bool },
    Tint(BTreeSet<usize>, Colour),
    TintNote(BTreeSet<usize>, u8, Colour),
    Link { from: Note, to: Note, strong: bool },
    Unlink(BTreeSet<usize>),
    SetBookmark,
    ReturnToBookmark,
    FillNotes,
    Restart { all_notes: bool },
    Undo,
    Redo,
    Rewind,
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
    pub corner: BTreeSet<u8>,
    pub colours: BTreeSet<Colour>,
    pub note_colours: BTreeMap<u8, Colour>,
    /// For each of this cell's notes and each note that it is linked to, whether the link is strong.
    pub links: BTreeMap<(u8, Note), bool>,
}

/// The board after a move.
#[derive(Clone)]
struct Snapshot {
    board: Vec<Square>,
    /// The cell that undoing the move selects.
    cell: Option<usize>,
    /// If the move was a mistake, the board as it was before.
    before_slip: Option<Vec<Square>>,
    is_bookmark: bool,
}

pub struct Model {
    givens: Vec<u8>,
    solution: Vec<u8>,
    lives: bool,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    pub mistakes: u32,
    pub hints: u32,
    /// Whether there has been no move since the last hint.
    is_hinted: bool,
}

fn peers(cell: usize) -> impl Iterator<Item = usize> {
    let place = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    (0..81).filter(move |&other| other != cell && (0..3).any(|i| place(cell)[i] == place(other)[i]))
}

fn write(board: &mut [Square], cell: usize, digit: u8, tidy: bool) {
    board[cell].digit = digit;
    board[cell].notes.clear();
    board[cell].corner.clear();
    for peer in peers(cell).filter(|_| tidy) {
        board[peer].notes.remove(&digit);
        board[peer].corner.remove(&digit);
    }
}

fn marks(square: &mut Square, corner: bool) -> &mut BTreeSet<u8> {
    if corner { &mut square.corner } else { &mut square.notes }
}

fn noted(mut board: Vec<Square>) -> Vec<Square> {
    for cell in 0..81 {
        let seen: Vec<_> = peers(cell).map(|peer| board[peer].digit).collect();
        let Square { digit, notes, ruled_out, .. } = &mut board[cell];
        if *digit == 0 && notes.is_empty() {
            notes.extend((1..=9).filter(|it| !seen.contains(it) && !ruled_out.contains(it)));
        }
    }
    board
}

impl Model {
    pub fn new(givens: Vec<u8>, solution: Vec<u8>, lives: bool) -> Self {
        let board = givens.iter().map(|&digit| Square { digit, ..Square::default() }).collect();
        let past = vec![Snapshot { board, cell: None, before_slip: None, is_bookmark: false }];
        Self {
            givens,
            solution,
            lives,
            past,
            future: Vec::new(),
            mistakes: 0,
            hints: 0,
            is_hinted: false,
        }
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
        let (mut board, moves) = (self.board().to_vec(), self.past.len());
        let all_noted = noted(board.clone());
        let is_candidate = |(cell, digit): Note| all_noted[cell].notes.contains(&digit);
        match *input {
            Input::Enter { cell, digit, tidy } => self.enter(cell, digit, tidy),
            Input::Note(ref cells, digit) | Input::Corner(ref cells, digit) => {
                let corner = matches!(input, Input::Corner(..));
                let empty: Vec<_> = cells.iter().filter(|&&cell| board[cell].digit == 0).collect();
                let adding =
                    empty.iter().any(|&&cell| !marks(&mut board[cell], corner).contains(&digit));
                for &&cell in &empty {
                    let notes = marks(&mut board[cell], corner);
                    let _ = if adding { notes.insert(digit) } else { notes.remove(&digit) };
                }
                self.push(board, empty.first().map(|&&cell| cell));
            }
            Input::Erase(ref cells) => self.erase(cells),
            Input::Paint(ref cells, colour) => {
                let alone = BTreeSet::from_iter(colour);
                let adding = cells.iter().any(|&cell| board[cell].colours != alone);
                for &cell in cells {
                    board[cell].colours = if adding { alone.clone() } else { BTreeSet::new() };
                    board[cell].note_colours.retain(|_, _| colour.is_some());
                }
                self.push(board, cells.first().copied());
            }
            Input::Unmark { ref cells, corner } => {
                cells.iter().for_each(|&cell| marks(&mut board[cell], corner).clear());
                self.push(board, cells.first().copied());
            }
            Input::Tint(ref cells, colour) => {
                let adding = cells.iter().any(|&cell| !board[cell].colours.contains(&colour));
                for &cell in cells {
                    let colours = &mut board[cell].colours;
                    let _ = if adding { colours.insert(colour) } else { colours.remove(&colour) };
                }
                self.push(board, cells.first().copied());
            }
            Input::TintNote(ref cells, digit, colour) => {
                let chosen: Vec<_> =
                    cells.iter().copied().filter(|&it| is_candidate((it, digit))).collect();
                let adding =
                    chosen.iter().any(|&it| board[it].note_colours.get(&digit) != Some(&colour));
                for cell in chosen {
                    board[cell].notes = all_noted[cell].notes.clone();
                    let colours = &mut board[cell].note_colours;
                    let _ =
                        if adding { colours.insert(digit, colour) } else { colours.remove(&digit) };
                }
                self.push(board, cells.first().copied());
            }
            Input::Link { from, to, strong } if is_candidate(from) && is_candidate(to) => {
                for ((cell, digit), other) in [(from, to), (to, from)] {
                    board[cell].notes = all_noted[cell].notes.clone();
                    if board[cell].links.insert((digit, other), strong) == Some(strong) {
                        board[cell].links.remove(&(digit, other));
                    }
                }
                self.push(board, None);
            }
            Input::Link { .. } => {}
            Input::Unlink(ref cells) => {
                for (cell, square) in board.iter_mut().enumerate() {
                    square.links.retain(|(_, other), _| cells.is_disjoint(&[cell, other.0].into()));
                }
                self.push(board, None);
            }
            Input::SetBookmark => {
                self.past.push(Snapshot {
                    board,
                    cell: None,
                    before_slip: None,
                    is_bookmark: true,
                });
                self.future.clear();
            }
            Input::ReturnToBookmark => {
                let marked = self.past.iter().rfind(|it| it.is_bookmark);
                self.push(marked.map_or(board, |it| it.board.clone()), None);
            }
            Input::FillNotes => self.push(noted(board), None),
            Input::Restart { all_notes } => {
                let givens = self.past[0].board.clone();
                self.push(if all_notes { noted(givens) } else { givens }, None);
            }
            Input::Undo if self.can_undo() => self.future.extend(self.past.pop()),
            Input::Undo => {}
            Input::Redo => self.past.extend(self.future.pop()),
            Input::Rewind => {
                let right = self.past.iter().rposition(|it| self.is_right(&it.board)).unwrap();
                let cell = self.past.get(right + 1).and_then(|it| it.cell);
                self.push(self.past[right].board.clone(), cell);
            }
            Input::TakeHint => self.hints += u32::from(!self.is_hinted),
            Input::RuleOut { cell, digit } => {
                board[cell].notes.remove(&digit);
                board[cell].corner.remove(&digit);
                board[cell].ruled_out.insert(digit);
                self.push(board, None);
            }
            Input::Reveal { cell, tidy } => {
                write(&mut board, cell, self.solution[cell], tidy);
                self.push(board, Some(cell));
            }
        }
        self.is_hinted =
            matches!(input, Input::TakeHint) || self.is_hinted && self.past.len() == moves;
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
        let is_written =
            |square: &Square| square.digit != 0 || square.notes.len() + square.corner.len() > 0;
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
                0 => (board[cell].notes, board[cell].corner) = Default::default(),
                _ => board[cell].digit = 0,
            }
        }
        self.push(board, Some(written[0]));
    }

    fn is_right(&self, board: &[Square]) -> bool {
        board.iter().zip(&self.solution).all(|(square, &truth)| [0, truth].contains(&square.digit))
    }

    fn push(&mut self, mut board: Vec<Square>, cell: Option<usize>) {
        let all_notes: Vec<_> = board.iter().map(|square| square.notes.clone()).collect();
        for Square { notes, note_colours, links, .. } in &mut board {
            note_colours.retain(|digit, _| notes.contains(digit));
            links.retain(|(own, to), _| notes.contains(own) && all_notes[to.0].contains(&to.1));
        }
        if board != self.board() {
            self.past.push(Snapshot { board, cell, before_slip: None, is_bookmark: false });
            self.future.clear();
        }
    }

    fn now(&self) -> &Snapshot {
        self.past.last().unwrap()
    }
}
