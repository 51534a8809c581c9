use leptos::prelude::*;
use nonet::{
    coach::hint::Hint,
    game::{Action, Advice, Board, Game, GameId},
    i18n::hint_panel as text,
    workers::FindHint,
};

use super::{
    Announcer, Input, Play, Preferences, Query, QueryStatus, Watch, effect, keep, on_change,
    set_if_changed,
};
use crate::platform::page;

/// How many stages a hint has.
pub const STAGES: usize = 3;

/// A screen with room for a whole hint and the pad. `style/20-play.css` has the same query.
const WIDE: &str = "(min-aspect-ratio: 1001/1000) and (min-width: 900px) and (min-height: 600px)";

/// What the player can have checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Digits,
    Chain,
}

/// The open hint or check. It outlasts a visit to another page, but not a change of the digits.
pub struct Coach {
    preferences: &'static Preferences,
    announcer: &'static Announcer,
    play: &'static Play,
    input: &'static Input,
    pub query: Query<Option<Hint>>,
    is_open: Memo<bool>,
    /// From 0. It may be deepened while the answer is on its way.
    stage: RwSignal<usize>,
    /// How many links of a long chain or a net the second stage has gone through.
    pub link: RwSignal<usize>,
    /// Whether it has made way for the pad, as it does at first and at a tap on a cell.
    is_folded: RwSignal<bool>,
    is_wide: RwSignal<bool>,
    is_counted: StoredValue<bool>,
    checking: RwSignal<Option<Subject>>,
}

impl Coach {
    pub(super) fn start(
        preferences: &'static Preferences,
        announcer: &'static Announcer,
        play: &'static Play,
        input: &'static Input,
    ) -> &'static Self {
        let job = |game: &Game| {
            let (puzzle, board, language) =
                (*game.puzzle(), game.board().clone(), preferences.language());
            game.outcome().is_none().then_some(FindHint { puzzle, board, language })
        };
        let query = Query::new(move || play.with(job).flatten());
        let is_open = Memo::new(move |_| query.status() != QueryStatus::Idle);
        let coach = keep(Self {
            preferences,
            announcer,
            play,
            input,
            query,
            is_open,
            stage: RwSignal::new(0),
            link: RwSignal::new(0),
            is_folded: RwSignal::new(true),
            is_wide: RwSignal::new(page::matches_media(WIDE)),
            is_counted: StoredValue::new(false),
            checking: RwSignal::new(None),
        });
        page::listen("resize", || set_if_changed(coach.is_wide, page::matches_media(WIDE)));

        let board = Memo::new(|_| play.with(|game| (game.start().id, game.board().clone())));
        let mut last = None;
        effect(move || {
            let before = std::mem::replace(&mut last, board.get());
            if !untrack(|| before.zip(last.as_ref()).is_some_and(|it| coach.outlasts(&it.0, it.1)))
            {
                coach.close();
            }
        });
        let reword = move || {
            if coach.is_open() {
                query.send();
            }
        };
        on_change(|| _ = preferences.language(), reword);
        coach
    }

    pub fn is_open(&self) -> bool {
        self.is_open.current()
    }

    /// Reads the hint, if it has arrived.
    pub fn with_hint<T>(&self, read: impl FnOnce(&Hint) -> T) -> Option<T> {
        self.query.with(|hint| hint.as_ref().map(read))?
    }

    pub fn stage(&self) -> usize {
        self.stage.current()
    }

    pub fn is_at_last_stage(&self) -> bool {
        self.stage() + 1 == STAGES
    }

    /// Whether the hint is only a strip above the pad.
    pub fn is_strip(&self) -> bool {
        let has_failed = matches!(self.query.status(), QueryStatus::Failed(_));
        self.is_folded.current() && !self.is_wide.current() && !has_failed
    }

    /// Whether it takes the pad's place.
    pub fn covers_pad(&self) -> bool {
        self.is_open() && !self.is_strip() && !self.is_wide.current()
    }

    /// Whether its main button applies it.
    pub fn offers_advice(&self) -> bool {
        self.is_at_last_stage() && !self.is_strip()
    }

    /// Brings the pad back.
    pub fn fold(&self) {
        set_if_changed(self.is_folded, true);
    }

    /// What is being checked, if anything.
    pub fn checking(&self) -> Option<Subject> {
        self.checking.current()
    }

    pub fn check(&self, subject: Subject) {
        self.query.cancel();
        self.checking.set(Some(subject));
    }

    /// Opens a hint at the stage that shows its cells.
    pub fn show_where(&self) {
        self.deepen();
        self.deepen();
    }

    /// Opens a hint, or shows its next stage. The last stage is only said again.
    pub fn deepen(&self) {
        if matches!(self.query.status(), QueryStatus::Idle | QueryStatus::Failed(_)) {
            self.close();
            self.stage.set(0);
            self.link.set(0);
            self.fold();
            self.is_counted.set_value(false);
            return self.query.send();
        }
        // A stage that was folded away is shown again before the next.
        let is_hidden = self.is_strip() && self.stage() > 0;
        if !self.is_at_last_stage() && !is_hidden {
            self.stage.update(|stage| *stage += 1);
        }
        self.is_folded.set(false);
        self.announce();
    }

    /// Deepens the open hint or, at its last stage, applies it.
    pub fn go_on(&self) {
        let tidy = self.preferences.get().tidy_notes;
        match self.with_hint(|hint| Advice { tidy, ..hint.advice.clone() }) {
            Some(advice) if self.offers_advice() => self.input.act(Action::Follow(advice)),
            _ if self.is_open() => self.deepen(),
            _ => {}
        }
    }

    pub fn close(&self) {
        self.query.cancel();
        set_if_changed(self.checking, None);
    }

    /// Counts and announces each hint that arrives while the calling component shows it.
    pub fn present(&'static self) {
        effect(|| {
            if self.with_hint(|_| ()).is_some() {
                if !std::mem::replace(&mut *self.is_counted.write_value(), true) {
                    untrack(|| self.count());
                }
                untrack(|| self.announce());
            }
        });
    }

    /// Counts a hint, unless there has been no move since the last.
    pub fn count(&self) {
        self.play.dispatch(&Action::TakeHint);
        self.play.save();
    }

    /// Whether the hint stays through a move. Its first stage draws no notes, so they may change.
    fn outlasts(&self, before: &(GameId, Board), after: &(GameId, Board)) -> bool {
        let holds = |hint: &Hint| hint.advice.outlasts(&before.1, &after.1);
        before.0 == after.0 && self.stage() == 0 && self.with_hint(holds) == Some(true)
    }

    fn announce(&self) {
        self.announcer.say(|language| {
            let say = |Hint { title, scenes, label, .. }: &Hint| {
                let words = &scenes[self.stage()].spoken;
                match self.stage() {
                    0 => format!("{title}. {words}"),
                    _ if self.is_at_last_stage() => {
                        format!("{words} {}", text::offer(language, label))
                    }
                    _ => words.clone(),
                }
            };
            self.with_hint(say).unwrap_or_default()
        });
    }
}
