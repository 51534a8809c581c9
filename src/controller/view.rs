//! What the page shows of the controller, and which of it has changed.

use super::{Dialog, Launch, QueryStatus};
use crate::game::{Outcome, Start, Time, input::Input};

/// How many stages a hint has.
pub const STAGES: usize = 3;

/// What the player can have checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Their digits, against the solution.
    Digits,
    /// The chain that they have drawn.
    Chain,
}

/// Something that changes by itself, so that a change wakes only those who show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Any record in the store. The moves of the game in play are too frequent to count.
    Records,
    /// [`notices`](super::Controller::notices) and [`View::is_saved`].
    Notices,
    /// [`View::dialog`].
    Dialog,
    /// [`View::is_covered`].
    Cover,
    /// [`View::can_go_back`].
    History,
    /// [`game`](super::Controller::game) and [`has_moved`](super::Controller::has_moved).
    Game,
    /// [`View::start`].
    Start,
    /// [`View::outcome`].
    Outcome,
    /// [`View::is_running`].
    Running,
    /// The seconds of [`View::time`].
    Time,
    /// The input's selection.
    Selection,
    /// Its cursor.
    Cursor,
    /// Its tool.
    Tool,
    /// Its mode, what it paints, its pen, and the digit that it follows.
    Mode,
    /// Whether a hint is open.
    HintOpen,
    /// [`View::hint_status`] and [`hint`](super::Controller::hint).
    Hint,
    /// [`View::stage`].
    Stage,
    /// [`View::link`].
    Link,
    /// [`View::is_strip`] and [`View::covers_pad`].
    Fold,
    /// [`View::checking`].
    Check,
    /// [`View::launch`].
    Launch,
    /// [`View::wants_setup`].
    Setup,
    /// [`position`](super::Controller::position).
    Position,
    /// [`View::has_warmed_up`].
    WarmedUp,
}

impl Part {
    /// How many there are.
    pub const COUNT: usize = Self::WarmedUp as usize + 1;
}

/// How things stand between two events, but for what is too large to copy.
#[derive(Default)]
pub struct View {
    /// Whether storage has refused nothing that is still unsaved.
    pub is_saved: bool,
    /// The dialog that the player has asked for on the play screen.
    pub dialog: Option<Dialog>,
    /// Whether any dialog is showing.
    pub is_covered: bool,
    /// Whether one of the app's own pages led here.
    pub can_go_back: bool,
    /// What was settled when the game began. It changes with the game, or when a worker has found its
    /// level or its day.
    pub start: Option<Start>,
    /// How the game ended.
    pub outcome: Option<Outcome>,
    /// Whether an unfinished game is in front of the player.
    pub is_running: bool,
    /// The time on the clock.
    pub time: Time,
    /// The selection and the state of the pad.
    pub input: Input,
    /// Where the search for a hint stands. While it is waiting, the page has a worker search.
    pub hint_status: QueryStatus,
    /// The hint's stage, from 0. It may be deepened while the answer is on its way.
    pub stage: usize,
    /// How many links of a long chain or a net its second stage has gone through.
    pub link: usize,
    /// Whether it is only a strip above the pad.
    pub is_strip: bool,
    /// Whether it takes the pad's place.
    pub covers_pad: bool,
    /// What is being checked.
    pub checking: Option<Subject>,
    /// How the start of a game is going.
    pub launch: Launch,
    /// Whether the start screen is due.
    pub wants_setup: bool,
    /// Whether the generator has answered or failed, so that other downloads will not slow it.
    pub has_warmed_up: bool,
    pub(super) keeps_awake: bool,
}

impl View {
    /// Whether a hint is open, be it found or not.
    pub fn has_hint(&self) -> bool {
        self.hint_status != QueryStatus::Idle
    }

    /// The parts in which `new` differs.
    pub(super) fn differences(&self, new: &Self) -> impl Iterator<Item = Part> + use<> {
        let mode =
            |View { input, .. }: &View| (input.mode, input.painted, input.pen, input.followed);
        let differences = [
            (Part::Notices, self.is_saved != new.is_saved),
            (Part::Dialog, self.dialog != new.dialog),
            (Part::Cover, self.is_covered != new.is_covered),
            (Part::History, self.can_go_back != new.can_go_back),
            (Part::Start, self.start != new.start),
            (Part::Outcome, self.outcome != new.outcome),
            (Part::Running, self.is_running != new.is_running),
            (Part::Time, self.time.seconds() != new.time.seconds()),
            (Part::Selection, self.input.selection != new.input.selection),
            (Part::Cursor, self.input.cursor != new.input.cursor),
            (Part::Tool, self.input.tool != new.input.tool),
            (Part::Mode, mode(self) != mode(new)),
            (Part::HintOpen, self.has_hint() != new.has_hint()),
            (Part::Hint, self.hint_status != new.hint_status),
            (Part::Stage, self.stage != new.stage),
            (Part::Link, self.link != new.link),
            (Part::Fold, (self.is_strip, self.covers_pad) != (new.is_strip, new.covers_pad)),
            (Part::Check, self.checking != new.checking),
            (Part::Launch, self.launch != new.launch),
            (Part::Setup, self.wants_setup != new.wants_setup),
            (Part::WarmedUp, self.has_warmed_up != new.has_warmed_up),
        ];
        differences.into_iter().filter_map(|(part, differs)| differs.then_some(part))
    }
}
