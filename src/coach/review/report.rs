//! The review as its page shows it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Stall,
    caption::caption,
    chart::Chart,
    progress::{WrongEntry, first_wrong_entry, progress, wrong_digit},
};
use crate::{
    coach::{
        board::board_for,
        drawing::{Drawing, Scene, Tone, explain},
        hint::simplest_step,
    },
    engine::Technique,
    game::{Board, Event, Game, MoveKind, Time},
    i18n::{Language, Message, common::duration, findings, techniques},
};

/// Anything shorter is just the time it takes to look and tap.
const SHORTEST_STALL: Time = Time::from_millis(10_000);
const MOST_STALLS: usize = 3;

/// All that is shown about a finished game, but for the boards of its frames.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The start, and then one for each event.
    pub frames: Vec<Frame>,
    /// The chart's line, as an SVG path.
    pub line: String,
    /// The longest stalls, the longest first.
    pub stalls: Vec<Finding>,
    /// The first wrong entry.
    pub wrong_entry: Option<Finding>,
    /// What to say if there is no stall.
    pub no_stalls: String,
}

/// One stop of the replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// What the clock showed.
    pub at: Time,
    /// Where it is on the chart.
    pub point: [u32; 2],
    /// What had just happened.
    pub caption: String,
    /// How the chart marks it.
    pub mark: Option<Mark>,
}

/// What is marked on the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// A mistake that the game counted.
    Mistake,
    /// A wrong digit that repeated nothing, and so was not counted.
    Unnoticed,
    /// A hint taken.
    Hint,
}

/// A moment that is worth a second look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// Where it is in the replay.
    pub frame: usize,
    /// Where it starts and ends along the chart.
    pub span: [u32; 2],
    /// What happened.
    pub title: String,
    /// One line more.
    pub detail: String,
    /// The board to show it on.
    pub board: Board,
    /// The explanation.
    pub scene: Scene,
    /// The hardest technique that it took to get past.
    pub technique: Option<Technique>,
    /// A caution about the board, to read first.
    pub caution: Option<String>,
}

impl Review {
    /// The review of `game`.
    pub fn new(game: &Game, language: Language) -> Self {
        let (points, chart) = (progress(game), Chart::new(game));
        let events = [None].into_iter().chain(game.timeline().iter().map(Some));
        let frames = points.iter().zip(events).map(|(point, event)| Frame {
            at: point.at,
            point: [chart.x(point.at), chart.y(point.found.len())],
            caption: event.map_or_else(
                || findings::START.get(language).to_owned(),
                |event| caption(&event.what, is_wrong(game, event)).get(language),
            ),
            mark: event.and_then(|event| mark(game, event)),
        });
        let mut stalls = Stall::all(game);
        stalls.retain(|stall| stall.length() >= SHORTEST_STALL);
        stalls.sort_by_key(|stall| Reverse(stall.length()));
        let stalls = stalls.iter().take(MOST_STALLS);
        Self {
            frames: frames.collect(),
            line: chart.line(&points),
            stalls: stalls.map(|stall| Finding::of_stall(game, stall, language)).collect(),
            wrong_entry: first_wrong_entry(game)
                .map(|wrong| Finding::of_wrong_entry(game, wrong, language)),
            no_stalls: findings::no_stalls(duration(SHORTEST_STALL)).get(language),
        }
    }
}

impl Finding {
    fn of_stall(game: &Game, stall: &Stall, language: Language) -> Self {
        let position = stall.obstacle.as_ref().map(|obstacle| &obstacle.position);
        let step = position.and_then(|position| Some((position, simplest_step(position)?)));
        let technique = step.as_ref().map(|(_, step)| step.technique());
        let (board, scene) = match step {
            Some((position, step)) => {
                (board_for(step.technique(), position), explain(position, &step, language).whole())
            }
            None => (Board::new(&stall.digits), remark(findings::MENDING.into(), language)),
        };
        let needed = technique.map(techniques::name).map(findings::needed);
        let wrong_digits = Some(stall.wrong_digits).filter(|&count| count > 0);
        Self {
            frame: stall.events.start,
            span: [stall.from, stall.to].map(|at| Chart::new(game).x(at)),
            title: findings::stall(duration(stall.length()), stall.from).get(language),
            detail: needed.unwrap_or(findings::NO_STEP.into()).get(language),
            board,
            scene,
            technique,
            caution: wrong_digits.map(|count| findings::set_aside(count).get(language)),
        }
    }

    fn of_wrong_entry(game: &Game, wrong: WrongEntry, language: Language) -> Self {
        let WrongEntry { frame, entry, from, to, stood } = wrong;
        let end = to.unwrap_or(game.time());
        let truth = game.puzzle().solution()[entry.cell].unwrap_or(entry.digit);
        let was_shown = game.timeline()[frame - 1].what.kind == MoveKind::Mistake;
        let detail = match stood.seconds() {
            0 => findings::stood_briefly(to.is_none()),
            _ => findings::stood(duration(stood), to.is_none()),
        };
        Self {
            frame,
            span: [from, end].map(|at| Chart::new(game).x(at)),
            title: findings::wrong_entry(entry.digit, from).get(language),
            detail: detail.get(language),
            board: game.board_at(frame),
            scene: remark(findings::why_wrong(entry.cell, entry.digit, truth, was_shown), language),
            technique: None,
            caution: None,
        }
    }
}

fn remark(words: Message, language: Language) -> Scene {
    Scene::remark(language, Drawing::default(), words, Tone::Wrong)
}

fn is_wrong(game: &Game, event: &Event) -> bool {
    event.what.changes.iter().any(|change| wrong_digit(game, change).is_some())
}

fn mark(game: &Game, event: &Event) -> Option<Mark> {
    match event.what.kind {
        MoveKind::Hint => Some(Mark::Hint),
        MoveKind::Mistake => Some(Mark::Mistake),
        MoveKind::Entry if is_wrong(game, event) => Some(Mark::Unnoticed),
        _ => None,
    }
}
