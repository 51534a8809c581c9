//! Saving a long game quickly. Its older moves go into pieces, each of which is written once, so a
//! move costs the same at the start and after thousands.

use serde::Serialize;

use super::{
    record::{self, Content, Format, Piece, Unreadable},
    stored::{self, PieceCounts},
};
use crate::game::{Event, Game, Move};

/// How many moves a piece holds.
const PIECE_LENGTH: usize = 64;

/// Cuts the game in play into pieces, and remembers them so as not to encode them again.
#[derive(Default)]
pub(super) struct Splitter {
    undo: Pieces<Move>,
    redo: Pieces<Move>,
    timeline: Pieces<Event>,
}

impl Splitter {
    /// The game with only its latest moves, and the pieces that hold the rest.
    pub fn split(&mut self, game: &Game) -> (stored::Game, Vec<Piece>) {
        let mut pieces = Vec::new();
        let undo = self.undo.split::<stored::Moves>(&game.undo, &mut pieces);
        let redo = self.redo.split::<stored::Moves>(&game.redo, &mut pieces);
        let timeline = self.timeline.split::<stored::Events>(&game.timeline, &mut pieces);
        let mut stored = stored::Game::new(game, undo, redo, timeline);
        stored.pieces = PieceCounts(self.undo.0.len(), self.redo.0.len(), self.timeline.0.len());
        (stored, pieces)
    }
}

/// The pieces of one list, each with the items that it holds.
struct Pieces<T>(Vec<(Vec<T>, Piece)>);

impl<T> Default for Pieces<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone + PartialEq> Pieces<T> {
    /// Adds a piece to `pieces` for each full run of `items`, and returns the items left over.
    fn split<'a, F>(&mut self, items: &'a [T], pieces: &mut Vec<Piece>) -> &'a [T]
    where
        F: Format + Serialize + From<&'a [T]>,
    {
        let (runs, rest) = items.as_chunks::<PIECE_LENGTH>();
        let unchanged = self.0.iter().zip(runs).take_while(|((old, _), new)| old == new).count();
        self.0.truncate(unchanged);
        for run in &runs[unchanged..] {
            self.0.push((run.to_vec(), Piece::new(record::encode(&F::from(run)))));
        }
        pieces.extend(self.0.iter().map(|(_, piece)| piece.clone()));
        rest
    }
}

/// The whole of a game in one record, as a finished game and a backup have it.
pub(super) fn whole(game: &Game) -> stored::Game {
    stored::Game::new(game, &game.undo, &game.redo, &game.timeline)
}

/// The game in a record and its pieces.
pub(super) fn join(text: &str, pieces: &[Piece]) -> Result<Game, Unreadable> {
    let mut game: stored::Game = record::decode(text)?;
    let PieceCounts(undo, redo, timeline) = game.pieces;
    let (undo, rest) = pieces.split_at_checked(undo).ok_or(Unreadable::Damaged)?;
    let (redo, rest) = rest.split_at_checked(redo).ok_or(Unreadable::Damaged)?;
    if rest.len() != timeline {
        return Err(Unreadable::Damaged);
    }
    prepend(&mut game.undo, undo, |stored::Moves(moves)| moves)?;
    prepend(&mut game.redo, redo, |stored::Moves(moves)| moves)?;
    prepend(&mut game.timeline, rest, |stored::Events(events)| events)?;
    game.load().ok_or(Unreadable::Damaged)
}

/// The same, for [`Cache::read`](super::cache::Cache::read).
pub(super) fn read(content: &Content) -> Result<Game, Unreadable> {
    join(&content.text, &content.pieces)
}

fn prepend<F: Format, T>(
    latest: &mut Vec<T>,
    pieces: &[Piece],
    items: fn(F) -> Vec<T>,
) -> Result<(), Unreadable> {
    for piece in pieces.iter().rev() {
        let mut earlier = items(record::decode(&piece.text)?);
        earlier.append(latest);
        *latest = earlier;
    }
    Ok(())
}
