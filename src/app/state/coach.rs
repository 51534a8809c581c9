use leptos::prelude::*;
use nonet::{
    game::{Action, Advice, Game, MoveKind},
    i18n::hint_panel as text,
    jobs::{Briefing, Consult},
};

use super::{Announcer, Errand, Input, Play, Preferences, Progress, effect, keep};

/// How many stages a hint has.
pub const STAGES: usize = 3;

/// The open hint. It outlasts a visit to another page, but not a change to the board.
pub struct Coach {
    preferences: &'static Preferences,
    announcer: &'static Announcer,
    play: &'static Play,
    input: &'static Input,
    pub errand: Errand<Option<Briefing>>,
    is_open: Memo<bool>,
    /// From 0. It may be deepened while the answer is on its way.
    stage: RwSignal<usize>,
}

impl Coach {
    pub(super) fn start(
        preferences: &'static Preferences,
        announcer: &'static Announcer,
        play: &'static Play,
        input: &'static Input,
    ) -> &'static Self {
        let consult = |game: &Game| {
            let (puzzle, board, language) =
                (*game.puzzle(), game.board().clone(), preferences.language());
            game.outcome().is_none().then_some(Consult { puzzle, board, language })
        };
        let errand = Errand::new(move || play.with(consult).flatten());
        let is_open = Memo::new(move |_| errand.progress() != Progress::Idle);
        let stage = RwSignal::new(0);
        let coach = keep(Self { preferences, announcer, play, input, errand, is_open, stage });

        let board = Memo::new(|_| play.with(|game| (game.start().id, game.board().clone())));
        Effect::watch(move || board.get(), |_, _, _| coach.close(), false);
        let reword = move |_: &_, _: Option<&_>, _| coach.is_open().then(|| errand.send());
        Effect::watch(|| preferences.language(), reword, false);
        coach
    }

    pub fn is_open(&self) -> bool {
        self.is_open.get()
    }

    /// Reads the hint, if it has arrived.
    pub fn with_briefing<T>(&self, read: impl FnOnce(&Briefing) -> T) -> Option<T> {
        self.errand.with(|briefing| briefing.as_ref().map(read))?
    }

    pub fn stage(&self) -> usize {
        self.stage.get()
    }

    pub fn is_at_last_stage(&self) -> bool {
        self.stage() + 1 == STAGES
    }

    /// Opens a hint, or shows its next stage. The last stage is only said again.
    pub fn deepen(&self) {
        if matches!(self.errand.progress(), Progress::Idle | Progress::Failed(_)) {
            self.stage.set(0);
            return self.errand.send();
        }
        if !self.is_at_last_stage() {
            self.stage.update(|stage| *stage += 1);
        }
        self.announce();
    }

    /// Deepens the open hint or, at its last stage, applies it.
    pub fn go_on(&self) {
        let tidy = self.preferences.get().tidy_notes;
        match self.with_briefing(|briefing| Advice { tidy, ..briefing.advice.clone() }) {
            Some(advice) if self.is_at_last_stage() => self.input.act(&Action::Follow(advice)),
            _ if self.is_open() => self.deepen(),
            _ => {}
        }
    }

    pub fn close(&self) {
        self.errand.cancel();
    }

    /// Counts and announces each hint that arrives while the calling component shows it.
    pub fn present(&'static self) {
        effect(|| {
            if self.with_briefing(|_| ()).is_some() {
                untrack(|| count(self.play));
                untrack(|| self.announce());
            }
        });
    }

    fn announce(&self) {
        self.announcer.say(|language| {
            let say = |Briefing { title, scenes, label, .. }: &Briefing| {
                let words = &scenes[self.stage()].spoken;
                match self.stage() {
                    0 => format!("{title}. {words}"),
                    _ if self.is_at_last_stage() => {
                        format!("{words} {}", text::offer(language, label))
                    }
                    _ => words.clone(),
                }
            };
            self.with_briefing(say).unwrap_or_default()
        });
    }
}

/// With no move since the last hint, this is the same one again, and is not counted.
fn count(play: &Play) {
    let last = play.with(|game| Some(game.timeline().last()?.what.kind)).flatten();
    if last != Some(MoveKind::Hint) {
        play.dispatch(&Action::TakeHint);
    }
}
