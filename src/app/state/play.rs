use leptos::prelude::*;
use nonet::{
    Code, Grid,
    formats::link,
    game::{Action, Date, Game, Move, Origin, Outcome, Start, Time, save::Elsewhere},
};

use super::{Navigation, Notice, Records, Watch, effect, keep, timer::Timer};
use crate::{
    platform::{device, page},
    routes::Route,
};

/// The game on the board. Only [`dispatch`](Self::dispatch) makes moves in it.
pub struct Play {
    records: &'static Records,
    timer: &'static Timer,
    game: RwSignal<Option<Game>>,
    last_move: RwSignal<Option<Move>>,
    start: Memo<Option<Start>>,
    outcome: Memo<Option<Outcome>>,
    is_running: Memo<bool>,
    /// Whether a move is waiting for its paint before it is saved.
    has_unsaved_move: StoredValue<bool>,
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
            has_unsaved_move: StoredValue::new(false),
            game,
            last_move: RwSignal::new(None),
            start,
            outcome,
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
                play.save();
            }
        });
        // A closing page may run no more effects.
        page::listen("pagehide", || play.save());
        effect(move || {
            records.track();
            play.catch_up();
        });
        play
    }

    /// Reads the game, if there is one, and subscribes to all its moves.
    pub fn with<T>(&self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.game.watch().read_untracked().as_ref().map(read)
    }

    /// What was settled when the game began. It changes with the game, or to make it a daily one.
    pub fn started(&self) -> Option<Start> {
        self.start.current()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome.current()
    }

    /// The last move made in this tab, unless the game has since been changed for another.
    pub fn last_move(&self) -> Option<Move> {
        self.last_move.current()
    }

    /// Whether an unfinished game is in front of the player.
    pub fn is_running(&self) -> bool {
        self.is_running.current()
    }

    /// The time on the clock.
    pub fn time(&self) -> Time {
        self.timer.shown()
    }

    /// The address of this game, relative to the app's root.
    pub fn address(&self) -> String {
        let side_game = self.started().filter(|start| start.origin != Origin::Generated);
        side_game.map(|start| link::make("", &Code::of(&start.puzzle))).unwrap_or_default()
    }

    /// Makes a move, and returns it unless it changed nothing. It is saved once it is painted.
    pub fn dispatch(&'static self, action: &Action) -> Option<Move> {
        self.catch_up();
        let (made, is_over) = {
            let mut game = self.game.write_untracked();
            let game = game.as_mut()?;
            game.record_time(self.timer.read(), device::now());
            (game.apply(action)?.clone(), game.outcome().is_some())
        };
        if is_over {
            self.finish();
        } else if !std::mem::replace(&mut *self.has_unsaved_move.write_value(), true) {
            page::after_paint(|| self.save());
        }
        self.game.notify();
        self.last_move.set(Some(made.clone()));
        Some(made)
    }

    /// Puts another game on the board, or none. The one that was there keeps its time.
    pub(super) fn switch_to(&self, game: Option<Game>) {
        self.save();
        if let Some(game) = game.as_ref().filter(|game| game.outcome().is_none()) {
            self.records.write(|store| store.begin(game));
        }
        self.show(game);
    }

    /// Notes that the game on the board is the daily puzzle of `date`, if it has these givens.
    pub(super) fn mark_daily(&self, givens: &Grid, date: Date) {
        self.catch_up();
        if self.with(|game| game.puzzle().givens() == givens) == Some(true) {
            self.game.update(|game| game.iter_mut().for_each(|game| game.mark_daily(date)));
            self.has_unsaved_move.set_value(true);
            self.save();
        }
    }

    /// Saves the game now, if a move or the clock has changed it.
    pub fn save(&self) {
        self.catch_up();
        let has_move = std::mem::take(&mut *self.has_unsaved_move.write_value());
        let time = self.timer.read();
        if let Some(game) = &mut *self.game.write_untracked()
            && game.outcome().is_none()
            && (has_move || game.time() < time)
        {
            game.record_time(time, device::now());
            self.records.untracked(|store| store.save(game));
        }
    }

    /// Stops the clock and counts the game at once, since the results show the statistics.
    fn finish(&self) {
        if let Some(game) = &*self.game.read_untracked() {
            self.timer.run(false);
            self.timer.set(game.time());
            self.records.write(|store| store.save(game));
        }
    }

    /// Takes over what another tab has done to this game, so as never to write over it.
    fn catch_up(&self) {
        let news = (self.game.read_untracked().as_ref())
            .and_then(|game| self.records.untracked(|store| store.catch_up(game)));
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
        self.has_unsaved_move.set_value(false);
        self.last_move.set(None);
        self.game.set(game);
    }
}
