//! A game. Version 2 has the list form of a [`Square`], and may keep older moves in pieces.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{link::Link, names::Named, square::Square};
use crate::{
    engine::{Cell, Level, Puzzle},
    game::{
        self, Board, GameId, MistakeMode, MoveKind, Time,
        save::record::{Format, from_json},
    },
};

#[derive(Serialize, Deserialize)]
pub struct Game<S = Square> {
    start: Start,
    played_at: (i64, i16),
    time: u32,
    mistakes: u32,
    hints: u32,
    board: Vec<S>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    links: Box<[Link]>,
    #[serde(default)]
    pub pieces: PieceCounts,
    pub undo: Vec<Move<S>>,
    pub redo: Vec<Move<S>>,
    pub timeline: Vec<Event<S>>,
}

/// How many of the record's pieces hold the beginning of `undo`, of `redo` and of `timeline`.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct PieceCounts(pub usize, pub usize, pub usize);

/// A piece of `undo` or `redo`.
#[derive(Serialize)]
pub struct Moves(pub Vec<Move>);

/// A piece of `timeline`.
#[derive(Serialize)]
pub struct Events(pub Vec<Event>);

/// The kind, the cell, each changed cell with its square before and after, and any links that
/// came or went. These are lists and not objects, since a game may have thousands.
#[derive(Serialize, Deserialize)]
pub struct Move<S = Square>(
    Named<MoveKind>,
    Option<u8>,
    Box<[(u8, S, S)]>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")] Box<[Link]>,
);

/// The clock, and the move.
type Event<S = Square> = (u32, Move<S>);

#[derive(Serialize, Deserialize)]
struct Start {
    id: u32,
    puzzle: SolvedPuzzle,
    level: Option<Named<Level>>,
    origin: Origin,
    mode: Named<MistakeMode>,
    at: (i64, i16),
}

#[derive(Serialize, Deserialize)]
struct SolvedPuzzle {
    givens: String,
    solution: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Generated,
    Opened,
    Daily(String),
}

// The two versions differ only in their squares, so those are left as JSON and then upgraded.
impl Format for Game {
    const VERSION: u32 = 2;

    fn read(version: u32, data: &RawValue) -> Option<Self> {
        let game: Game<&RawValue> = from_json(data.get())?;
        Some(Self {
            board: convert(game.board, |square| Square::read(version, square))?,
            undo: read_moves(version, game.undo)?,
            redo: read_moves(version, game.redo)?,
            timeline: read_events(version, game.timeline)?,
            links: game.links,
            start: game.start,
            played_at: game.played_at,
            time: game.time,
            mistakes: game.mistakes,
            hints: game.hints,
            pieces: game.pieces,
        })
    }
}

impl Format for Moves {
    const VERSION: u32 = Game::VERSION;

    fn read(version: u32, data: &RawValue) -> Option<Self> {
        read_moves(version, from_json(data.get())?).map(Self)
    }
}

impl Format for Events {
    const VERSION: u32 = Game::VERSION;

    fn read(version: u32, data: &RawValue) -> Option<Self> {
        read_events(version, from_json(data.get())?).map(Self)
    }
}

fn read_moves(version: u32, moves: Vec<Move<&RawValue>>) -> Option<Vec<Move>> {
    convert(moves, |made| made.read(version))
}

fn read_events(version: u32, events: Vec<Event<&RawValue>>) -> Option<Vec<Event>> {
    convert(events, |(at, what)| Some((at, what.read(version)?)))
}

fn store_links(links: &[game::Link]) -> Box<[Link]> {
    links.iter().map(|&link| link.into()).collect()
}

/// Every item converted, unless one cannot be. The result has no spare capacity.
fn convert<A, B>(items: Vec<A>, convert: impl Fn(A) -> Option<B>) -> Option<Vec<B>> {
    let mut converted = Vec::with_capacity(items.len());
    for item in items {
        converted.push(convert(item)?);
    }
    Some(converted)
}

impl Game {
    /// `game`, with only these moves of its history.
    pub fn new(
        game: &game::Game,
        undo: &[game::Move],
        redo: &[game::Move],
        timeline: &[game::Event],
    ) -> Self {
        Self {
            start: Start::new(game.start()),
            played_at: game.played_at().into(),
            time: game.time().millis(),
            mistakes: game.mistakes(),
            hints: game.hints(),
            board: Cell::all().map(|cell| Square(game.board()[cell])).collect(),
            links: store_links(game.board().links()),
            pieces: PieceCounts::default(),
            undo: Moves::from(undo).0,
            redo: Moves::from(redo).0,
            timeline: Events::from(timeline).0,
        }
    }

    /// The game in play, unless it breaks the rules.
    pub fn load(self) -> Option<game::Game> {
        let event =
            |(at, what): Event| Some(game::Event { at: Time::from_millis(at), what: what.load()? });
        let squares = self.board.into_iter().map(|Square(square)| square).collect();
        let game = game::Game {
            start: self.start.load()?,
            played_at: self.played_at.into(),
            time: Time::from_millis(self.time),
            mistakes: self.mistakes,
            hints: self.hints,
            board: Board::try_from((squares, convert(self.links.into_vec(), Link::load)?)).ok()?,
            undo: convert(self.undo, Move::load)?,
            redo: convert(self.redo, Move::load)?,
            timeline: convert(self.timeline, event)?,
        };
        game.is_sound().then_some(game)
    }
}

impl From<&[game::Move]> for Moves {
    fn from(moves: &[game::Move]) -> Self {
        Self(moves.iter().map(Move::new).collect())
    }
}

impl From<&[game::Event]> for Events {
    fn from(events: &[game::Event]) -> Self {
        Self(events.iter().map(|event| (event.at.millis(), Move::new(&event.what))).collect())
    }
}

impl Move<&RawValue> {
    fn read(self, version: u32) -> Option<Move> {
        let Self(kind, cell, changes, links) = self;
        let square = |json| Square::read(version, json);
        let change = |(cell, before, after)| Some((cell, square(before)?, square(after)?));
        Some(Move(kind, cell, convert(changes.into_vec(), change)?.into(), links))
    }
}

impl Move {
    fn new(game::Move { kind, cell, changes, links }: &game::Move) -> Self {
        let number = |cell: Cell| cell.index() as u8;
        let change = |it: &game::Change| (number(it.cell), Square(it.before), Square(it.after));
        Self(
            Named(*kind),
            cell.map(number),
            changes.iter().map(change).collect(),
            store_links(links),
        )
    }

    fn load(self) -> Option<game::Move> {
        let Self(Named(kind), cell, stored, links) = self;
        let cell = match cell {
            Some(number) => Some(Cell::new(number.into())?),
            None => None,
        };
        let change = |(cell, Square(before), Square(after)): (u8, _, _)| {
            Some(game::Change { cell: Cell::new(cell.into())?, before, after })
        };
        let links = convert(links.into_vec(), Link::load)?.into();
        Some(game::Move { kind, cell, changes: convert(stored.into_vec(), change)?, links })
    }
}

impl Origin {
    pub fn new(origin: game::Origin) -> Self {
        match origin {
            game::Origin::Generated => Self::Generated,
            game::Origin::Opened => Self::Opened,
            game::Origin::Daily(date) => Self::Daily(date.to_string()),
        }
    }

    pub fn load(self) -> Option<game::Origin> {
        Some(match self {
            Self::Generated => game::Origin::Generated,
            Self::Opened => game::Origin::Opened,
            Self::Daily(date) => game::Origin::Daily(date.parse().ok()?),
        })
    }
}

impl Start {
    fn new(&game::Start { id, puzzle, level, origin, mode, at }: &game::Start) -> Self {
        let (givens, solution) = (puzzle.givens().to_string(), puzzle.solution().to_string());
        Self {
            id: id.0,
            puzzle: SolvedPuzzle { givens, solution },
            level: level.map(Named),
            origin: Origin::new(origin),
            mode: Named(mode),
            at: at.into(),
        }
    }

    fn load(self) -> Option<game::Start> {
        let SolvedPuzzle { givens, solution } = self.puzzle;
        Some(game::Start {
            id: GameId(self.id),
            puzzle: Puzzle::with_solution(givens.parse().ok()?, solution.parse().ok()?)?,
            level: self.level.map(|Named(level)| level),
            origin: self.origin.load()?,
            mode: self.mode.0,
            at: self.at.into(),
        })
    }
}
