//! The game on the board: its moves, its clock, and its saves.

use super::Controller;
use crate::{
    controller::{Alarm, Announcement, Effect, Feedback, Notice, Part, Sound},
    engine::{Clues, Kind, Level},
    game::{
        Action, Category, Clock, Date, Game, Move, MoveKind, Origin, Outcome, Time,
        save::{Elsewhere, Store},
    },
};

/// How far a running clock gets ahead of the saved one, and so about what a crash takes from it.
const UNSAVED_MILLIS: u32 = 3000;

#[derive(Default)]
pub(super) struct Play {
    game: Option<Game>,
    has_moved: bool,
    /// Whether a move is waiting for its paint before it is saved.
    has_unsaved_move: bool,
    /// It is apart from the game, so that a tick changes nothing else.
    clock: Clock,
    is_ticking: bool,
    /// The clock's last reading.
    pub time: Time,
    pub has_sought_dailies: bool,
    pub is_waving: bool,
}

impl Controller {
    /// The game on the board.
    pub const fn game(&self) -> Option<&Game> {
        self.play.game.as_ref()
    }

    /// Whether a move was made in this tab since that game came on the board.
    pub const fn has_moved(&self) -> bool {
        self.play.has_moved
    }

    /// The puzzles from links and imports that may be daily ones, which only a worker can tell.
    ///
    /// Ask whenever a game starts or ends. There are some at the first time, after a grade, and
    /// when the game is such a puzzle. No game waits for the answer, and each look mends a failed one.
    pub fn possible_dailies(&mut self, store: &mut Store) -> Vec<(Level, Clues)> {
        let is_first = !std::mem::replace(&mut self.play.has_sought_dailies, true);
        let is_opened = self.game().is_some_and(|game| game.start().origin == Origin::Opened);
        if is_first || is_opened { store.opened_puzzles() } else { Vec::new() }
    }

    pub(super) fn mark_dailies(&mut self, found: &[(Clues, Date, Category)], store: &mut Store) {
        for &(clues, date, category) in found {
            let mark = |game: &mut Game| {
                if category.kind == Kind::Newspaper {
                    game.mark_newspaper(category.level);
                }
                game.mark_daily(date);
            };
            self.amend(&clues, &mark, store);
        }
    }

    /// Adds what a worker has found out about a puzzle to its games, here and in the store.
    pub(super) fn amend(&mut self, clues: &Clues, mark: &dyn Fn(&mut Game), store: &mut Store) {
        self.save(store);
        store.amend_opened(clues, mark);
        if let Some(game) = self.play.game.as_mut().filter(|it| it.puzzle().clues() == clues) {
            mark(game);
            self.touch(Part::Game);
        }
        self.touch(Part::Records);
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.game()?.outcome()
    }

    pub(super) fn is_running(&self) -> bool {
        self.navigation.shows_board() && self.game().is_some_and(|game| game.outcome().is_none())
    }

    /// Makes a move, and returns it unless it changed nothing. It is saved once it is painted.
    pub(super) fn make_move(&mut self, action: &Action, store: &mut Store) -> Option<Move> {
        self.catch_up(store);
        self.mark_as_set();
        let time = self.read_clock();
        let game = self.play.game.as_mut()?;
        game.record_time(time, self.now.moment);
        let made = game.apply(action)?.clone();
        let outcome = game.outcome();
        if outcome.is_some() {
            // It is counted at once, since the results show the statistics.
            store.save(game);
            self.touch(Part::Records);
            self.repeat_trouble();
        } else {
            self.save_after_paint();
        }
        let sound = sound_of(made.kind, outcome);
        self.emit(Effect::Announce(Announcement::Move(made.clone())));
        self.emit(Effect::Feedback(Feedback {
            sound: sound.filter(|_| self.settings.sound),
            vibration: sound.filter(|_| self.settings.vibration).map(Sound::vibration),
        }));
        self.touch(Part::Game);
        self.play.has_moved = true;
        Some(made)
    }

    /// Follows the setting for wrong digits, once the player can see any. Until then it has told
    /// them nothing, and costs no record.
    pub(super) fn mark_if_due(&mut self) {
        if self.is_running() && self.game().is_some_and(|game| game.progress().0 > 0) {
            self.mark_as_set();
        }
    }

    fn mark_as_set(&mut self) {
        let action = Action::MarkWrongDigits(self.settings.mark_wrong_digits);
        if self.play.game.as_mut().is_some_and(|game| game.apply(&action).is_some()) {
            self.save_after_paint();
            self.touch(Part::Game);
        }
    }

    fn save_after_paint(&mut self) {
        if !std::mem::replace(&mut self.play.has_unsaved_move, true) {
            self.emit(Effect::SaveAfterPaint);
        }
    }

    /// Puts another game on the board, or none. The one that was there keeps its time.
    pub(super) fn switch_to(&mut self, game: Option<Game>, store: &mut Store) {
        self.save(store);
        if let Some(game) = game.as_ref().filter(|game| game.outcome().is_none()) {
            if !game.is_side_game() {
                self.choose_kind(game.start().kind(), store);
            }
            store.begin(game);
            self.touch(Part::Records);
        }
        self.show(game);
    }

    /// Saves the game, if a move or the clock has changed it.
    pub(super) fn save(&mut self, store: &mut Store) {
        self.catch_up(store);
        let has_move = std::mem::take(&mut self.play.has_unsaved_move);
        let time = self.read_clock();
        if let Some(game) = &mut self.play.game
            && game.outcome().is_none()
            && (has_move || game.time() < time)
        {
            game.record_time(time, self.now.moment);
            store.save(game);
        }
    }

    /// Takes over what another tab has done to this game, so as never to write over it.
    pub(super) fn catch_up(&mut self, store: &mut Store) {
        match self.game().and_then(|game| store.catch_up(game)) {
            Some(Elsewhere::Watched(time)) if time > self.read_clock() => {
                self.play.clock.set(time, self.now.steady);
                self.play.time = time;
            }
            Some(Elsewhere::Played(game)) => self.show(Some(*game)),
            Some(Elsewhere::Gone) => {
                if self.is_running() {
                    self.notify(Notice::GameGone);
                }
                self.show(None);
            }
            Some(Elsewhere::Watched(_)) | None => {}
        }
    }

    /// Starts the clock when play begins. When play is interrupted, stops it and saves.
    pub(super) fn run_clock(&mut self, store: &mut Store) {
        let is_running = self.is_running();
        if std::mem::replace(&mut self.play.is_ticking, is_running) != is_running {
            self.play.clock.run(is_running, self.now.steady);
            if is_running { self.tick(store) } else { self.save(store) }
        }
    }

    pub(super) fn tick(&mut self, store: &mut Store) {
        if self.play.is_ticking {
            let to_next_second = 1000 - self.read_clock().millis() % 1000;
            self.emit(Effect::SetAlarm(Alarm::Tick, to_next_second));
            let saved = self.game().map(Game::time).unwrap_or_default();
            if self.play.time.since(saved).millis() >= UNSAVED_MILLIS {
                self.save(store);
            }
        }
    }

    /// Counts time that was played before the clock began to run.
    pub(super) fn add_time(&mut self, time: Time) {
        self.play.time = [self.read_clock(), time].into_iter().sum();
        self.play.clock.set(self.play.time, self.now.steady);
    }

    fn read_clock(&mut self) -> Time {
        self.play.time = self.play.clock.read(self.now.steady);
        self.play.time
    }

    fn show(&mut self, game: Option<Game>) {
        let play = &mut self.play;
        play.time = game.as_ref().map(Game::time).unwrap_or_default();
        play.clock.set(play.time, self.now.steady);
        (play.game, play.has_moved, play.has_unsaved_move) = (game, false, false);
        self.touch(Part::Game);
    }
}

const fn sound_of(kind: MoveKind, outcome: Option<Outcome>) -> Option<Sound> {
    Some(match (outcome, kind) {
        (Some(Outcome::Won), _) => Sound::Win,
        (Some(Outcome::Lost), _) => Sound::Loss,
        (_, MoveKind::Help(_) | MoveKind::Hint | MoveKind::Marking | MoveKind::Position) => {
            return None;
        }
        (_, MoveKind::Mistake) => Sound::Mistake,
        (_, MoveKind::Entry | MoveKind::Advice | MoveKind::Redo) => Sound::Digit,
        (_, MoveKind::Note | MoveKind::Fill | MoveKind::Paint) => Sound::Note,
        (_, MoveKind::Link | MoveKind::Bookmark | MoveKind::Finish) => Sound::Note,
        (_, MoveKind::Erase | MoveKind::Undo | MoveKind::Restart | MoveKind::Return) => {
            Sound::Erase
        }
    })
}
