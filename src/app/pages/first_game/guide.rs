//! The first game as signals, with what the player hears of it.

use leptos::prelude::*;
use nonet::{
    Cell, Digit,
    coach::first_game::{Card, FirstGame, Reply, Stage},
    i18n::common,
};

use crate::{
    components::board::focus_board,
    platform::audio::{self, Sound},
    state::{State, effect, memo, on_change, state},
};

#[derive(Clone, Copy)]
pub struct Guide {
    pub state: &'static State,
    pub game: RwSignal<FirstGame>,
    pub stage: Memo<Stage>,
    pub card: Memo<Card>,
    /// The board's tab stop.
    pub cursor: RwSignal<Cell>,
}

impl Guide {
    pub fn new(stage: Stage) -> Self {
        let (state, game) = (state(), RwSignal::new(FirstGame::at(stage)));
        let guide = Self {
            state,
            game,
            stage: memo(move || game.read().stage()),
            card: memo(move || game.read().card(state.preferences.language())),
            cursor: RwSignal::new(stage.cell().or(Stage::Row.cell()).unwrap_or(Cell::FIRST)),
        };
        on_change(move || drop(guide.card.read()), move || guide.announce());
        effect(move || {
            if guide.stage.get() == Stage::Done {
                guide.mark_seen();
            }
        });
        guide
    }

    /// Keeps the start screen from offering the first game again.
    pub fn mark_seen(self) {
        self.state.preferences.update(&|settings| settings.first_game_seen = true);
    }

    pub fn start(self) {
        self.game.update(FirstGame::start);
        // The button that had the focus is about to go.
        focus_board();
    }

    pub fn select(self, cell: Option<Cell>) {
        self.change(|game| game.select(cell));
    }

    pub fn switch_notes(self) {
        self.change(FirstGame::switch_notes);
    }

    pub fn hint(self) {
        self.change(FirstGame::hint);
    }

    pub fn press(self, digit: Digit, as_note: bool) {
        let Some(reply) = self.change(|game| game.press(digit, as_note)) else { return };
        let sound = match reply {
            Reply::Entered if self.stage.get() == Stage::Done => Sound::Win,
            Reply::Entered => Sound::Digit,
            Reply::Noted => Sound::Note,
            // Softer than a game's mistake.
            Reply::Declined => Sound::Erase,
        };
        if self.state.preferences.get().sound {
            audio::play(sound);
        }
    }

    /// Changes the game, and keeps the tab stop on its selection.
    fn change<T>(self, change: impl FnOnce(&mut FirstGame) -> T) -> T {
        let outcome = change(&mut self.game.write());
        let selected = self.game.read().selected();
        if let Some(cell) = selected.filter(|&cell| cell != self.cursor.get()) {
            self.cursor.set(cell);
        }
        outcome
    }

    fn announce(self) {
        let Card { title, scene, .. } = self.card.get();
        let words = match self.stage.get() {
            Stage::Done => common::exclaimed(title, scene.spoken),
            _ => common::titled(title, scene.spoken),
        };
        self.state.announcer.say(words);
    }
}
