//! Starting games: generated ones from the start screen, and side games from their addresses.

mod address;

use std::time::Duration;

use leptos::prelude::*;
use nonet::{
    Level, Puzzle,
    formats::{Cause, link},
    game::{
        Action, Date, Game, GameId, MistakeMode, Origin, Start,
        save::{Store, TooManySideGames},
    },
    workers::Generate,
};

use super::{Dialog, Navigation, NextPuzzle, Play, Preferences, Records, Watch, keep};
use crate::{
    platform::{
        audio, device, storage,
        workers::{JobSlot, WorkerError},
    },
    routes::Route,
};

/// How long slow preparations wait after a game starts: past its first paint, but not its first move.
const PREPARATION_DELAY: Duration = Duration::from_millis(200);

/// How the start of a game is going.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Launch {
    Idle,
    /// Play was pressed, and the worker is making a puzzle.
    Making,
    /// It could not.
    MakingFailed(WorkerError),
    /// The worker is checking the puzzle of a link.
    Opening,
    /// It could not.
    OpeningFailed(WorkerError),
    /// The link has no puzzle.
    Refused(Cause),
    /// This puzzle waits until the player deletes a side game.
    NoRoom(SidePuzzle),
}

/// A checked puzzle, to be played as a side game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SidePuzzle {
    pub puzzle: Puzzle,
    /// `None` if it is beyond the techniques.
    pub level: Option<Level>,
    /// The day whose daily puzzle it is.
    pub daily: Option<Date>,
    /// What counted as a mistake, if it is played again.
    pub mode: Option<MistakeMode>,
}

/// Puts games on the board.
pub struct Launcher {
    records: &'static Records,
    preferences: &'static Preferences,
    navigation: &'static Navigation,
    play: &'static Play,
    next_puzzle: &'static NextPuzzle,
    launch: RwSignal<Launch>,
    /// The worker's part in the start that is under way.
    slot: JobSlot,
    /// Whether the generated game was on the board when a side game took its place.
    has_left_generated: StoredValue<bool>,
    /// The position of the puzzle that has [no room](Launch::NoRoom).
    waiting_position: StoredValue<Option<String>>,
    /// The position that a link has brought for the game on the board, until it is dealt with.
    pub position: RwSignal<Option<String>>,
}

impl Launcher {
    pub(super) fn start(
        records: &'static Records,
        preferences: &'static Preferences,
        navigation: &'static Navigation,
        play: &'static Play,
        next_puzzle: &'static NextPuzzle,
    ) -> &'static Self {
        let launcher = keep(Self {
            records,
            preferences,
            navigation,
            play,
            next_puzzle,
            launch: RwSignal::new(Launch::Idle),
            slot: JobSlot::new(),
            has_left_generated: StoredValue::new(false),
            waiting_position: StoredValue::new(None),
            position: RwSignal::new(None),
        });
        launcher.follow_addresses();
        launcher
    }

    pub fn launch(&self) -> Launch {
        self.launch.current()
    }

    /// Whether the start screen is due: it was asked for, has a failure to tell, or there is no
    /// game to show.
    pub fn wants_setup(&self) -> bool {
        let is_waiting = matches!(self.launch(), Launch::Opening | Launch::NoRoom(_));
        self.navigation.dialog() == Some(Dialog::Setup)
            || matches!(self.launch(), Launch::MakingFailed(_))
            || self.play.started().is_none() && !is_waiting
    }

    /// Starts a generated game with the remembered choices.
    pub fn play_new(&'static self) {
        // A second press finds the first under way, or done.
        let is_playing = !self.wants_setup() && self.play.outcome().is_none();
        if self.launch() == Launch::Making || is_playing {
            return;
        }
        let level = self.preferences.get().level;
        let begin = move |puzzle| {
            self.begin(Game::new(self.new_start(puzzle, Some(level), Origin::Generated)));
            set_timeout(move || self.next_puzzle.prepare(level), PREPARATION_DELAY);
        };
        if let Some(puzzle) = self.next_puzzle.take(level) {
            return begin(puzzle);
        }
        self.launch.set(Launch::Making);
        self.slot.ask(&Generate { level, seed: device::random() }, move |answer| match answer {
            Ok(puzzle) => begin(puzzle),
            Err(error) => self.launch.set(Launch::MakingFailed(error)),
        });
    }

    /// Starts a generated game with these choices, and remembers them. If another tab has begun one
    /// meanwhile, the start screen comes first, with its warning.
    pub fn play_another(&'static self, level: Level, mode: MistakeMode) {
        self.preferences.update(&|settings| (settings.level, settings.mode) = (level, mode));
        match self.records.untracked(Store::generated_game) {
            Some(_) if self.play.outcome().is_some() => self.navigation.open(Dialog::Setup),
            _ => self.play_new(),
        }
    }

    /// Continues the generated game.
    pub fn continue_generated(&'static self) {
        self.play.save();
        if let Some(game) = self.records.untracked(Store::generated_game) {
            self.begin(game);
        }
    }

    /// Resumes the side game with this puzzle or, if there is none, starts one.
    pub fn open(&'static self, side: SidePuzzle) {
        // A puzzle that had no room comes here again, once there is some.
        self.open_at(side, self.waiting_position.get_value());
    }

    /// The same, and then opens a `position` in it, which is written as in a link.
    pub fn open_at(&'static self, side: SidePuzzle, position: Option<String>) {
        self.play.save();
        let origin = side.daily.map_or(Origin::Opened, Origin::Daily);
        let mut start = self.new_start(side.puzzle, side.level, origin);
        start.mode = side.mode.unwrap_or(start.mode);
        match self.records.untracked(|store| store.open_side_game(start)) {
            Ok(game) => {
                self.begin(game);
                if position.is_some() {
                    self.position.set(position);
                }
            }
            Err(TooManySideGames) => {
                self.cancel();
                self.waiting_position.set_value(position);
                self.launch.set(Launch::NoRoom(side));
            }
        }
    }

    /// Tries again what the worker failed to do.
    pub fn retry(&'static self) {
        match self.launch() {
            Launch::OpeningFailed(_) => self.follow_link_again(),
            _ => self.play_new(),
        }
    }

    /// Gives up whatever was being started.
    pub fn cancel(&self) {
        self.slot.cancel();
        self.waiting_position.set_value(None);
        self.launch.set(Launch::Idle);
    }

    fn new_start(&self, puzzle: Puzzle, level: Option<Level>, origin: Origin) -> Start {
        let (id, mode) = (GameId(device::random() as u32), self.preferences.get().mode);
        Start { id, puzzle, level, origin, mode, at: device::now() }
    }

    /// Puts `game` on the board, and goes to its address.
    fn begin(&'static self, mut game: Game) {
        if game.timeline().is_empty() && self.preferences.get().all_notes {
            game.apply(&Action::FillNotes);
        }
        let leaving = self.play.started().map(|start| start.origin);
        if matches!(leaving, None | Some(Origin::Generated)) {
            self.has_left_generated.set_value(leaving.is_some());
        }
        let wanted = game.is_side_game().then(|| Ok(*game.puzzle().givens()));
        self.cancel();
        self.play.switch_to(Some(game));
        self.navigation.close();
        let linked = self.navigation.parameter("p").as_deref().map(link::read);
        if self.navigation.route() != Some(Route::Play) || linked != wanted {
            self.navigation.go(&self.play.address());
        }
        let has_sound = self.preferences.get().sound;
        let prepare = move || {
            storage::ask_to_persist_without_prompt();
            if has_sound {
                audio::warm_up();
            }
        };
        set_timeout(prepare, PREPARATION_DELAY);
    }
}

impl SidePuzzle {
    /// A puzzle that is not from the calendar, to be played with the remembered choices.
    pub const fn new(puzzle: Puzzle, level: Option<Level>) -> Self {
        Self { puzzle, level, daily: None, mode: None }
    }
}

impl From<&Start> for SidePuzzle {
    fn from(&Start { puzzle, level, origin, mode, .. }: &Start) -> Self {
        let daily = if let Origin::Daily(date) = origin { Some(date) } else { None };
        Self { puzzle, level, daily, mode: Some(mode) }
    }
}
