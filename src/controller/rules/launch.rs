//! Starting games: generated ones from the start screen, and side games from anywhere.

use super::Controller;
use crate::{
    controller::{Alarm, Dialog, Effect, Errand, Job, Launch, Part, SidePuzzle},
    engine::{Level, Puzzle},
    game::{
        Action, Game, GameId, MistakeMode, Origin, Settings, Start,
        save::{Storage, Store, TooManySideGames},
    },
};

/// How long slow preparations wait after a game starts: past its first paint, but not its first move.
const PREPARATION_DELAY_MILLIS: u32 = 200;

#[derive(Default)]
pub(super) struct Launcher {
    pub launch: Launch,
    /// Whether the generated game was on the board when a side game took its place.
    pub has_left_generated: bool,
    /// The position of the puzzle that has [no room](Launch::NoRoom).
    waiting_position: Option<String>,
    position: Option<String>,
}

impl Controller {
    /// The position that a link has brought for the game on the board, until it is dealt with.
    pub fn position(&self) -> Option<&str> {
        self.launcher.position.as_deref()
    }

    pub(super) fn set_position(&mut self, position: Option<String>) {
        self.launcher.position = position;
        self.touch(Part::Position);
    }

    /// The start screen was asked for, has a failure to tell, or there is no game to show.
    pub(super) fn wants_setup(&self) -> bool {
        let is_waiting = matches!(self.launcher.launch, Launch::Opening | Launch::NoRoom(_));
        self.navigation.dialog == Some(Dialog::Setup)
            || matches!(self.launcher.launch, Launch::MakingFailed(_))
            || self.game().is_none() && !is_waiting
    }

    pub(super) fn play_new(&mut self, store: &mut Store<impl Storage>) {
        // A second press finds the first under way, or done.
        let is_playing = !self.wants_setup() && self.outcome().is_none();
        if matches!(self.launcher.launch, Launch::Making) || is_playing {
            return;
        }
        let level = self.settings.level;
        if let Some(puzzle) = self.take_next_puzzle(level) {
            return self.begin_generated(puzzle, level, store);
        }
        self.launcher.launch = Launch::Making;
        self.emit(Effect::Ask(Errand::Launch, Job::Generate(level)));
    }

    /// If another tab has begun a game meanwhile, the start screen comes first, with its warning.
    pub(super) fn play_another(
        &mut self,
        level: Level,
        mode: MistakeMode,
        store: &mut Store<impl Storage>,
    ) {
        store.update(|settings: &mut Settings| (settings.level, settings.mode) = (level, mode));
        self.reread_records(store);
        match store.generated_game() {
            Some(_) if self.outcome().is_some() => self.navigation.dialog = Some(Dialog::Setup),
            _ => self.play_new(store),
        }
    }

    pub(super) fn continue_generated(&mut self, store: &mut Store<impl Storage>) {
        self.save(store);
        if let Some(game) = store.generated_game() {
            self.begin(game, store);
        }
    }

    pub(super) fn open(&mut self, side: SidePuzzle, store: &mut Store<impl Storage>) {
        // A puzzle that had no room comes here again, once there is some.
        let position = self.launcher.waiting_position.take();
        self.open_at(side, position, store);
    }

    pub(super) fn open_at(
        &mut self,
        side: SidePuzzle,
        position: Option<String>,
        store: &mut Store<impl Storage>,
    ) {
        self.save(store);
        let origin = side.daily.map_or(Origin::Opened, Origin::Daily);
        let mut start = self.new_start(side.puzzle, side.level, origin);
        start.mode = side.mode.unwrap_or(start.mode);
        match store.open_side_game(start) {
            Ok(game) => {
                self.begin(game, store);
                if position.is_some() {
                    self.set_position(position);
                }
            }
            Err(TooManySideGames) => {
                self.cancel_launch();
                self.launcher.waiting_position = position;
                self.launcher.launch = Launch::NoRoom(side);
                // If one deletion was not enough, the player is asked afresh.
                self.touch(Part::Launch);
            }
        }
    }

    pub(super) fn retry_launch(&mut self, store: &mut Store<impl Storage>) {
        match self.launcher.launch {
            Launch::OpeningFailed(_) => self.follow_link_again(store),
            _ => self.play_new(store),
        }
    }

    pub(super) fn cancel_launch(&mut self) {
        self.emit(Effect::Cancel(Errand::Launch));
        (self.launcher.launch, self.launcher.waiting_position) = (Launch::Idle, None);
    }

    fn new_start(&mut self, puzzle: Puzzle, level: Option<Level>, origin: Origin) -> Start {
        self.last_id = self.last_id.wrapping_add(1);
        let (id, mode) = (GameId(self.last_id), self.settings.mode);
        Start { id, puzzle, level, origin, mode, at: self.now.moment }
    }

    pub(super) fn begin_generated(
        &mut self,
        puzzle: Puzzle,
        level: Level,
        store: &mut Store<impl Storage>,
    ) {
        let start = self.new_start(puzzle, Some(level), Origin::Generated);
        self.begin(Game::new(start), store);
        self.emit(Effect::SetAlarm(Alarm::Prepare(level), PREPARATION_DELAY_MILLIS));
    }

    /// Puts `game` on the board, and goes to its address.
    fn begin(&mut self, mut game: Game, store: &mut Store<impl Storage>) {
        if game.timeline().is_empty() && self.settings.all_notes {
            game.apply(&Action::FillNotes);
        }
        if !self.game().is_some_and(Game::is_side_game) {
            self.launcher.has_left_generated = self.game().is_some();
        }
        self.cancel_launch();
        self.switch_to(Some(game), store);
        self.go_to_game();
        self.emit(Effect::SetAlarm(Alarm::WarmUp, PREPARATION_DELAY_MILLIS));
    }
}
