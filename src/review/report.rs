//! The review as its page shows it.

use serde::{Deserialize, Serialize};

use super::{
    analysis::{self, SHORTEST_STALL, Stall, WayOn, WrongEntry, between},
    board_at,
    chart::Chart,
};
use crate::{
    explain::{Drawing, Scene, Tone, explain},
    game::{Board, Event, Game, MoveKind, Time},
    i18n::{Language, findings, techniques},
    logic::Technique,
};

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
    /// A counted mistake, or a wrong digit that passed unseen.
    Mistake,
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
    /// The technique that would have helped.
    pub technique: Option<Technique>,
    /// A caution about the board, to read first.
    pub caution: Option<String>,
}

impl Review {
    /// The review of `game`.
    pub fn new(game: &Game, language: Language) -> Self {
        let (points, chart) = (analysis::progress(game), Chart::new(game));
        let events = [None].into_iter().chain(game.timeline().iter().map(Some));
        let frames = points.iter().zip(events).map(|(point, event)| Frame {
            at: point.at,
            point: [chart.x(point.at), chart.y(point.solved)],
            caption: event.map_or_else(
                || findings::START.get(language).to_owned(),
                |event| findings::caption(language, &event.what, is_wrong(game, event)),
            ),
            mark: event.and_then(|event| mark(game, event)),
        });
        let stalls = analysis::stalls(&points).into_iter();
        Self {
            frames: frames.collect(),
            line: chart.line(&points),
            stalls: stalls.map(|stall| Finding::of_stall(game, stall, language)).collect(),
            wrong_entry: analysis::first_wrong_entry(game)
                .map(|wrong| Finding::of_wrong_entry(game, wrong, language)),
            no_stalls: findings::no_stalls(language, SHORTEST_STALL),
        }
    }
}

impl Finding {
    fn of_stall(game: &Game, Stall { from, to, frame }: Stall, language: Language) -> Self {
        let WayOn { board, wrong, step } = analysis::way_on(game, frame);
        let technique = step.as_ref().map(|(_, step)| step.technique());
        let scene = match step {
            Some((position, step)) => explain(&position, &step, language).whole(),
            None => remark(findings::BEYOND.get(language), language),
        };
        Self {
            frame,
            span: [from, to].map(|at| Chart::new(game).x(at)),
            title: findings::stall(language, from, between(from, to)),
            detail: technique.map_or(findings::NO_STEP, techniques::name).get(language).to_owned(),
            board,
            scene,
            technique,
            caution: (!wrong.is_empty()).then(|| findings::set_aside(language, wrong.len())),
        }
    }

    fn of_wrong_entry(game: &Game, wrong: WrongEntry, language: Language) -> Self {
        let WrongEntry { frame, entry, from, to } = wrong;
        let end = to.unwrap_or(game.time());
        let truth = game.puzzle().solution()[entry.cell].unwrap_or(entry.digit);
        let was_shown = game.timeline()[frame - 1].what.kind == MoveKind::Mistake;
        Self {
            frame,
            span: [from, end].map(|at| Chart::new(game).x(at)),
            title: findings::wrong_entry(language, entry.digit, from),
            detail: findings::stood(language, between(from, end), to.is_none()),
            board: board_at(game, frame),
            scene: remark(&findings::why_wrong(language, entry, truth, was_shown), language),
            technique: None,
            caution: None,
        }
    }
}

fn remark(text: &str, language: Language) -> Scene {
    Scene::remark(language, Drawing::default(), text, Tone::Wrong)
}

fn is_wrong(game: &Game, event: &Event) -> bool {
    event.what.changes.iter().any(|change| analysis::wrong_digit(game, change).is_some())
}

fn mark(game: &Game, event: &Event) -> Option<Mark> {
    match event.what.kind {
        MoveKind::Hint => Some(Mark::Hint),
        MoveKind::Mistake => Some(Mark::Mistake),
        MoveKind::Entry if is_wrong(game, event) => Some(Mark::Mistake),
        _ => None,
    }
}
