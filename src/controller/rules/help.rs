//! The open hint or check. It outlasts a visit to another page, but not a change of the digits.

use super::Controller;
use crate::{
    coach::{drawing::Scene, hint::Hint},
    controller::{
        Announcement, Effect, HelpEvent, Now, Part, QueryStatus, STAGES, Subject, Update,
    },
    game::{self, Action, Advice, Board, GameId, input::Intent, save::Store},
};

#[derive(Default)]
pub(super) struct Help {
    pub status: QueryStatus,
    hint: Option<Box<Hint>>,
    pub stage: usize,
    pub link: usize,
    /// Whether the hint has taken the room that it needs. At first, and after a tap on a cell, it
    /// makes way for the pad.
    is_unfolded: bool,
    is_counted: bool,
    pub checking: Option<Subject>,
    /// The board that the hint or check is about.
    about: Option<(GameId, Board)>,
    pub is_wide: bool,
}

impl Help {
    pub fn has_hint(&self) -> bool {
        self.status != QueryStatus::Idle
    }

    pub const fn is_strip(&self) -> bool {
        !self.is_unfolded && !self.is_wide && !matches!(self.status, QueryStatus::Failed(_))
    }

    pub fn covers_pad(&self) -> bool {
        self.has_hint() && !self.is_strip() && !self.is_wide
    }

    pub const fn fold(&mut self) {
        self.is_unfolded = false;
    }

    pub fn close(&mut self) {
        (self.status, self.hint) = (QueryStatus::Idle, None);
        (self.checking, self.about) = (None, None);
    }

    const fn is_at_last_stage(&self) -> bool {
        self.stage + 1 == STAGES
    }
}

impl Controller {
    /// The open hint, once it has been found.
    pub fn hint(&self) -> Option<&Hint> {
        self.help.hint.as_deref()
    }

    /// What it shows now.
    pub fn hint_scene(&self) -> Option<&Scene> {
        let hint = self.hint()?;
        let link = self.help.link.checked_sub(1).filter(|_| self.help.stage == 1);
        link.and_then(|link| hint.links.get(link)).or(hint.scenes.get(self.help.stage))
    }

    /// Where the player is in a long proof, and how many links it has. Its start is 0, and its
    /// result follows the last link.
    pub fn place_in_proof(&self) -> Option<(usize, usize)> {
        let (help, links) = (&self.help, self.hint()?.links.len());
        let place = if help.is_at_last_stage() { links + 1 } else { help.link };
        (links > 0 && help.stage > 0 && !help.is_strip()).then_some((place, links))
    }

    pub(super) fn step_to(&mut self, place: usize) {
        if let Some((_, links)) = self.place_in_proof() {
            (self.help.stage, self.help.link) = (1 + usize::from(place > links), place.min(links));
            self.announce_hint();
        }
    }

    /// Whether the hint's main button applies it.
    pub const fn offers_advice(&self) -> bool {
        self.help.is_at_last_stage() && !self.help.is_strip()
    }

    /// Follows an event of a hint's panel or a check's.
    pub fn handle_help(&mut self, event: HelpEvent, store: &mut Store, now: Now) -> Update {
        self.now = now;
        let help = &mut self.help;
        match event {
            HelpEvent::Found(_) if help.status != QueryStatus::Waiting => {}
            HelpEvent::Found(Ok(hint)) => (help.status, help.hint) = (QueryStatus::Done, hint),
            HelpEvent::Found(Err(error)) => help.status = QueryStatus::Failed(error),
            HelpEvent::SearchAgain if help.has_hint() => {
                (help.status, help.hint) = (QueryStatus::Waiting, None);
            }
            // A hint costs nothing until the player has seen it.
            HelpEvent::Shown if let Some(shown) = help.hint.as_deref().map(Hint::help) => {
                if !std::mem::replace(&mut help.is_counted, true) {
                    self.count_hint(shown, store);
                }
                self.announce_hint();
            }
            HelpEvent::SearchAgain | HelpEvent::Shown => {}
            HelpEvent::GoOn => self.go_on(store),
            HelpEvent::Link(place) => self.step_to(place),
            HelpEvent::Unfold => help.is_unfolded = true,
            HelpEvent::Fold => help.fold(),
            HelpEvent::Check(subject) => {
                self.open_help();
                self.help.checking = Some(subject);
                // The same check is shown and said again.
                self.touch(Part::Check);
            }
            HelpEvent::ShowWhere => {
                self.open_hint();
                (self.help.stage, self.help.is_unfolded) = (1, true);
            }
            HelpEvent::Count(shown) => self.count_hint(shown, store),
        }
        self.settle(store)
    }

    /// Opens a hint, or shows its next stage. The last stage is only said again.
    pub(super) fn deepen_hint(&mut self) {
        let help = &mut self.help;
        if matches!(help.status, QueryStatus::Idle | QueryStatus::Failed(_)) {
            return self.open_hint();
        }
        // A stage that was folded away is shown again before the next.
        let is_hidden = help.is_strip() && help.stage > 0;
        if !help.is_at_last_stage() && !is_hidden {
            help.stage += 1;
        }
        help.is_unfolded = true;
        self.announce_hint();
    }

    /// Deepens the open hint or, at its last stage, applies it.
    pub(super) fn go_on(&mut self, store: &mut Store) {
        match self.hint() {
            Some(hint) if self.offers_advice() => {
                let advice = Advice { tidy: self.settings.tidy_notes, ..hint.advice.clone() };
                self.follow_intent(Intent::Act(Action::Follow(advice)), store);
            }
            _ if self.help.has_hint() => self.deepen_hint(),
            _ => {}
        }
    }

    /// Closes what was about another board. A hint's first stage draws no notes, so they may change.
    pub(super) fn close_outdated_help(&mut self) {
        let Some((id, before)) = &self.help.about else { return };
        let board = self.game().filter(|game| game.start().id == *id).map(|game| game.board());
        let holds =
            |hint: &Hint, board| self.help.stage == 0 && hint.advice.outlasts(before, board);
        match (self.hint(), board) {
            (_, Some(board)) if board == before => {}
            (Some(hint), Some(board)) if holds(hint, board) => self.note_board(),
            _ => self.help.close(),
        }
    }

    fn open_help(&mut self) {
        self.help = Help { is_wide: self.help.is_wide, ..Help::default() };
        self.note_board();
    }

    fn note_board(&mut self) {
        self.help.about = self.game().map(|game| (game.start().id, game.board().clone()));
    }

    fn open_hint(&mut self) {
        self.open_help();
        if self.game().is_some_and(|game| game.outcome().is_none()) {
            self.help.status = QueryStatus::Waiting;
        }
    }

    /// Counts a hint, unless there has been no move since the last. A reload cannot take it back.
    fn count_hint(&mut self, shown: game::Help, store: &mut Store) {
        self.make_move(&Action::TakeHint(shown), store);
        self.save(store);
    }

    fn announce_hint(&mut self) {
        if self.hint().is_some() {
            self.emit(Effect::Announce(Announcement::Hint));
        }
    }
}
