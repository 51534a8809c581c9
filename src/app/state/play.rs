use leptos::prelude::*;
use nonet::{
    Code,
    game::{Action, Game, Move, Outcome, Start, Time},
    grid::CellSet,
    routes::Route,
    save::Elsewhere,
};

use super::{Navigation, Notice, Records, effect, keep, timer::Timer};
use crate::platform::{device, page};

/// The game on the board. Only [`dispatch`](Self::dispatch) makes moves in it.
pub struct Play {
    records: &'static Records,
    timer: &'static Timer,
    game: RwSignal<Option<Game>>,
    last_move: RwSignal<Option<Move>>,
    start: Memo<Option<Start>>,
    outcome: Memo<Option<Outcome>>,
    red_cells: Memo<CellSet>,
    is_running: Memo<bool>,
}

impl Play {
    pub(super) fn start(
        records: &'static Records,
        navigation: &'static Navigation,
    ) -> &'static Self {
        let game = RwSignal::new(None::<Game>);
        let start = Memo::new(move |_| game.read().as_ref().map(|game| *game.start()));
        let outcome = Memo::new(move |_| game.read().as_ref()?.outcome());
        let is_visible = RwSignal::new(page::is_visible());
        for event in ["visibilitychange", "pageshow"] {
            page::listen(event, move || is_visible.set(page::is_visible()));
        }
        page::listen("pagehide", move || is_visible.set(false));

        let play = keep(Self {
            records,
            timer: Timer::start(),
            game,
            last_move: RwSignal::new(None),
            start,
            outcome,
            red_cells: Memo::new(move |_| {
                game.read().as_ref().map(Game::red_cells).unwrap_or_default()
            }),
            is_running: Memo::new(move |_| {
                let is_in_view =
                    navigation.route() == Some(Route::Play) && !navigation.is_covered();
                start.read().is_some() && outcome.get().is_none() && is_in_view && is_visible.get()
            }),
        });
        effect(move || {
            let is_running = play.is_running();
            play.timer.run(is_running);
            if !is_running {
                play.save_time();
            }
        });
        effect(move || {
            records.track();
            play.catch_up();
        });
        play
    }

    /// Reads the game, if there is one, and subscribes to all its moves.
    pub fn with<T>(&self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.game.read().as_ref().map(read)
    }

    /// What was settled when the game began. It changes only with the game.
    pub fn started(&self) -> Option<Start> {
        self.start.get()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome.get()
    }

    pub fn red_cells(&self) -> CellSet {
        self.red_cells.get()
    }

    /// The last move made in this tab, unless the game has since been changed for another.
    pub fn last_move(&self) -> Option<Move> {
        self.last_move.get()
    }

    /// Whether an unfinished game is in front of the player.
    pub fn is_running(&self) -> bool {
        self.is_running.get()
    }

    /// The time on the clock.
    pub fn time(&self) -> Time {
        self.timer.shown()
    }

    /// The address of this game, relative to the app's root.
    pub fn address(&self) -> String {
        let code = self.with(|game| game.is_side_game().then(|| Code::of(game.puzzle())));
        code.flatten().map(|code| nonet::formats::link::make("", &code)).unwrap_or_default()
    }

    /// Makes a move and saves it, and returns it unless it changed nothing.
    pub fn dispatch(&self, action: &Action) -> Option<Move> {
        self.catch_up();
        let made = self.change(&|game| game.apply(action).cloned())?;
        self.game.notify();
        self.last_move.set(Some(made.clone()));
        Some(made)
    }

    /// Puts another game on the board, or none. The one that was there keeps its time.
    pub(super) fn switch_to(&self, game: Option<Game>) {
        self.save_time();
        if let Some(game) = game.as_ref().filter(|game| game.outcome().is_none()) {
            self.records.write(|store| store.begin(game));
        }
        self.show(game);
    }

    /// Saves the clock, if it has moved since the last save.
    pub fn save_time(&self) {
        self.catch_up();
        let saved = self.game.read_untracked().as_ref().map(Game::time);
        if saved.is_some_and(|saved| saved < self.timer.read()) {
            self.change(&|_| None);
        }
    }

    /// Records the time in an unfinished game, changes the game, and saves it.
    fn change(&self, change: &dyn Fn(&mut Game) -> Option<Move>) -> Option<Move> {
        let mut game = self.game.write_untracked();
        let game = game.as_mut().filter(|game| game.outcome().is_none())?;
        game.record_time(self.timer.read(), device::now());
        let made = change(game);
        if game.outcome().is_some() {
            self.timer.run(false);
            self.timer.set(game.time());
            self.records.write(|store| store.save(game));
        } else {
            self.records.quietly(|store| store.save(game));
        }
        made
    }

    /// Takes over what another tab has done to this game, so as never to write over it.
    fn catch_up(&self) {
        let news = (self.game.read_untracked().as_ref())
            .and_then(|game| self.records.quietly(|store| store.catch_up(game)));
        match news {
            Some(Elsewhere::Played(game)) => self.show(Some(*game)),
            Some(Elsewhere::Gone) => {
                if self.is_running.get_untracked() {
                    self.records.notify(Notice::GameGone);
                }
                self.show(None);
            }
            None => {}
        }
    }

    fn show(&self, game: Option<Game>) {
        self.timer.set(game.as_ref().map(Game::time).unwrap_or_default());
        self.last_move.set(None);
        self.game.set(game);
    }
}
