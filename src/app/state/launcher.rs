//! Starting games: generated ones from the setup dialog, and side games from their addresses.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use nonet::{
    Grid, Level, Puzzle,
    formats::{Cause, link},
    game::{Date, Game, GameId, Origin, Start},
    jobs::{Check, Generate},
    routes::Route,
    save::{MAX_SIDE_GAMES, Store},
};

use super::{Dialog, Navigation, Play, Preferences, Records, effect, keep};
use crate::platform::{
    audio, device, storage,
    workers::{self, WorkerError},
};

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

/// How the player came to an address of the play screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    Link,
    Reload,
    Back,
}

/// Puts games on the board.
pub struct Launcher {
    records: &'static Records,
    preferences: &'static Preferences,
    navigation: &'static Navigation,
    play: &'static Play,
    launch: RwSignal<Launch>,
    /// Rises with every change of `launch`, so that a late answer from the worker is dropped.
    attempt: StoredValue<u32>,
    /// The next puzzle, made ahead.
    ahead: StoredValue<Option<(Level, Puzzle)>>,
    has_warmed_up: RwSignal<bool>,
}

impl Launcher {
    pub(super) fn start(
        records: &'static Records,
        preferences: &'static Preferences,
        navigation: &'static Navigation,
        play: &'static Play,
    ) -> &'static Self {
        let launcher = keep(Self {
            records,
            preferences,
            navigation,
            play,
            launch: RwSignal::new(Launch::Idle),
            attempt: StoredValue::new(0),
            ahead: StoredValue::new(None),
            has_warmed_up: RwSignal::new(false),
        });
        let level = Memo::new(|_| preferences.get().level);
        effect(move || launcher.make_ahead(level.get()));

        let link = Memo::new(|_| {
            (navigation.route() == Some(Route::Play)).then(|| navigation.parameter("p"))
        });
        // At once, so that a link never shows the setup dialog first.
        let arrival = if navigation.is_return_visit { Arrival::Reload } else { Arrival::Link };
        untrack(|| launcher.follow(link.get(), arrival));
        let follow =
            |link: &Option<_>, _: Option<&_>, _| launcher.follow(link.clone(), Arrival::Back);
        Effect::watch(move || link.get(), follow, false);
        launcher
    }

    pub fn launch(&self) -> Launch {
        self.launch.get()
    }

    /// Whether the generator has answered or failed, so that other downloads will not slow it.
    pub fn has_warmed_up(&self) -> bool {
        self.has_warmed_up.get()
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
            set_timeout(move || self.make_ahead(level), QUIET_MOMENT);
        };
        let ahead = self.ahead.write_value().take_if(|(ready, _)| *ready == level);
        if let Some((_, puzzle)) = ahead {
            return begin(puzzle);
        }
        let attempt = self.set_launch(Launch::Making);
        spawn_local(async move {
            match workers::run(Generate { level, seed: device::random() }).await {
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
            Launch::OpeningFailed(_) => {
                self.follow(Some(self.navigation.parameter("p")), Arrival::Link);
            }
            _ => self.play_new(),
        }
    }

    /// Gives up whatever was being started.
    pub fn cancel(&self) {
        self.set_launch(Launch::Idle);
    }

    /// Makes the board agree with the address: `link` is its `p`, if it is the play screen's.
    fn follow(&'static self, link: Option<Option<String>>, arrival: Arrival) {
        self.cancel();
        let Some(link) = link else { return };
        let wanted = link.as_deref().map(link::read);
        let shown = self.play.with(|game| game.is_side_game().then(|| *game.puzzle().givens()));
        if wanted == shown.flatten().map(Ok) {
            return;
        }
        self.play.switch_to(None);
        match wanted {
            Some(Ok(givens)) => self.open_givens(givens, arrival),
            Some(Err(cause)) => self.launch.set(Launch::Refused(cause)),
            None => {}
        }
    }

    fn open_givens(&'static self, givens: Grid, arrival: Arrival) {
        // Reloading stays on the results, while the link opened again starts afresh.
        let stays = |game: &Game| {
            arrival != Arrival::Link && game.is_side_game() && *game.puzzle().givens() == givens
        };
        let saved = (self.records).quietly(|store| {
            store.side_game(&givens).or_else(|| store.last_finished().filter(stays))
        });
        if saved.is_some() {
            return self.play.switch_to(saved);
        }
        if arrival == Arrival::Back {
            // The game that was here has since been finished or deleted, and stays so.
            return self.navigation.replace("", false);
        }
        let attempt = self.set_launch(Launch::Opening);
        spawn_local(async move {
            match workers::run(Check(givens)).await {
                _ if self.attempt.get_value() != attempt => {}
                Ok(Ok((puzzle, grade))) => {
                    untrack(|| self.open(SidePuzzle { puzzle, level: grade.level(), daily: None }));
                }
                Ok(Err(cause)) => self.launch.set(Launch::Refused(cause)),
                Err(error) => self.launch.set(Launch::OpeningFailed(error)),
            }
        });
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

    /// A failure here is met again, and reported, when Play is pressed.
    fn make_ahead(&'static self, level: Level) {
        spawn_local(async move {
            if let Ok(puzzle) = workers::run(Generate { level, seed: device::random() }).await {
                self.ahead.set_value(Some((level, puzzle)));
            }
            if !self.has_warmed_up.get_untracked() {
                self.has_warmed_up.set(true);
            }
        });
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
