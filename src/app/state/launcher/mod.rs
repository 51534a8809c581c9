//! Starting games: generated ones from the setup dialog, and side games from their addresses.

mod address;

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use nonet::{
    Level, Puzzle,
    formats::{Cause, link},
    game::{Date, Game, GameId, Origin, Start},
    routes::Route,
    save::{MAX_SIDE_GAMES, Store},
};

use super::{Dialog, Navigation, Play, Preferences, Records, Stock, keep};
use crate::platform::{audio, device, storage, workers::WorkerError};

/// By then the new board is painted, and the first move is still to come.
const QUIET_MOMENT: Duration = Duration::from_millis(200);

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
}

/// Puts games on the board.
pub struct Launcher {
    records: &'static Records,
    preferences: &'static Preferences,
    navigation: &'static Navigation,
    play: &'static Play,
    stock: &'static Stock,
    launch: RwSignal<Launch>,
    /// Rises with every change of `launch`, so that a late answer from the worker is dropped.
    attempt: StoredValue<u32>,
}

impl Launcher {
    pub(super) fn start(
        records: &'static Records,
        preferences: &'static Preferences,
        navigation: &'static Navigation,
        play: &'static Play,
        stock: &'static Stock,
    ) -> &'static Self {
        let launcher = keep(Self {
            records,
            preferences,
            navigation,
            play,
            stock,
            launch: RwSignal::new(Launch::Idle),
            attempt: StoredValue::new(0),
        });
        launcher.follow_addresses();
        launcher
    }

    pub fn launch(&self) -> Launch {
        self.launch.get()
    }

    /// Whether the setup dialog is due: it was asked for, or there is no game to show.
    pub fn wants_setup(&self) -> bool {
        let is_waiting = matches!(self.launch(), Launch::Opening | Launch::NoRoom(_));
        self.navigation.dialog() == Some(Dialog::Setup)
            || self.play.started().is_none() && !is_waiting
    }

    /// Starts a generated game with the remembered choices.
    pub fn play_new(&'static self) {
        // A second press finds the first under way, or done.
        if self.launch() == Launch::Making || !self.wants_setup() {
            return;
        }
        let level = self.preferences.get().level;
        let begin = move |puzzle| {
            self.begin(self.new_game(puzzle, Some(level), Origin::Generated));
            set_timeout(move || self.stock.refill(level), QUIET_MOMENT);
        };
        if let Some(puzzle) = self.stock.take(level) {
            return begin(puzzle);
        }
        let attempt = self.set_launch(Launch::Making);
        spawn_local(async move {
            match Stock::make(level).await {
                _ if self.attempt.get_value() != attempt => {}
                Ok(puzzle) => untrack(|| begin(puzzle)),
                Err(error) => self.launch.set(Launch::MakingFailed(error)),
            }
        });
    }

    /// Continues the generated game.
    pub fn continue_generated(&'static self) {
        self.play.save_time();
        if let Some(game) = self.records.quietly(Store::generated_game) {
            self.begin(game);
        }
    }

    /// Resumes the side game with this puzzle or, if there is none, starts one.
    pub fn open(&'static self, side: SidePuzzle) {
        self.play.save_time();
        let saved = self.records.quietly(|store| store.side_game(side.puzzle.givens()));
        if saved.is_none() && self.records.quietly(Store::side_games).len() >= MAX_SIDE_GAMES {
            self.set_launch(Launch::NoRoom(side));
            return;
        }
        let mut game =
            saved.unwrap_or_else(|| self.new_game(side.puzzle, side.level, Origin::Opened));
        side.daily.into_iter().for_each(|date| game.mark_daily(date));
        self.begin(game);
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
        self.set_launch(Launch::Idle);
    }

    fn new_game(&self, puzzle: Puzzle, level: Option<Level>, origin: Origin) -> Game {
        let (id, mode) = (GameId(device::random() as u32), self.preferences.get().mode);
        Game::new(Start { id, puzzle, level, origin, mode, at: device::now() })
    }

    /// Puts `game` on the board, and goes to its address.
    fn begin(&'static self, game: Game) {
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
            storage::ask_to_persist_quietly();
            if has_sound {
                audio::warm_up();
            }
        };
        set_timeout(prepare, QUIET_MOMENT);
    }

    fn set_launch(&self, launch: Launch) -> u32 {
        self.launch.set(launch);
        *self.attempt.write_value() += 1;
        self.attempt.get_value()
    }
}

impl From<&Start> for SidePuzzle {
    fn from(&Start { puzzle, level, origin, .. }: &Start) -> Self {
        let daily = if let Origin::Daily(date) = origin { Some(date) } else { None };
        Self { puzzle, level, daily }
    }
}
