use nonet::{
    Level,
    controller::{Event, Launch, PageEvent, Part, SidePuzzle},
    game::MistakeMode,
};

use super::Shell;

/// Puts games on the board.
pub struct Launcher(pub(super) &'static Shell);

impl Launcher {
    pub fn launch(&self) -> Launch {
        self.0.watch(Part::Launch).view().launch
    }

    /// Whether the start screen is due.
    pub fn wants_setup(&self) -> bool {
        self.0.watch(Part::Setup).view().wants_setup
    }

    /// Whether the generator has answered or failed, so that other downloads will not slow it.
    pub fn has_warmed_up(&self) -> bool {
        self.0.watch(Part::WarmedUp).view().has_warmed_up
    }

    /// The position that a link has brought for the game on the board, until it is dealt with.
    pub fn position(&self) -> Option<String> {
        self.0.watch(Part::Position).position().map(str::to_owned)
    }

    pub fn forget_position(&self) {
        self.0.send_page(PageEvent::PositionDone);
    }

    /// Starts a generated game with the remembered choices.
    pub fn play_new(&self) {
        self.0.send(Event::PlayNew);
    }

    /// Starts a generated game with these choices, and remembers them.
    pub fn play_another(&self, level: Level, mode: MistakeMode) {
        self.0.send_page(PageEvent::PlayAnother(level, mode));
    }

    pub fn continue_generated(&self) {
        self.0.send(Event::Continue);
    }

    /// Resumes the side game with this puzzle or, if there is none, starts one.
    pub fn open(&self, side: SidePuzzle) {
        self.0.send(Event::Open(side));
    }

    /// The same, and then opens a `position` in it, which is written as in a link.
    pub fn open_at(&self, side: SidePuzzle, position: Option<String>) {
        self.0.send_page(PageEvent::OpenAt(side, position));
    }

    /// Tries again what the worker failed to do.
    pub fn retry(&self) {
        self.0.send(Event::RetryLaunch);
    }

    /// Gives up whatever was being started.
    pub fn cancel(&self) {
        self.0.send(Event::CancelLaunch);
    }
}
