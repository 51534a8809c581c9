//! The controller, with a file for each of its concerns.

mod early_play;
mod grading;
mod help;
mod input;
mod launch;
mod links;
mod navigation;
mod next_puzzle;
mod notices;
mod play;

use super::{Alarm, Effect, Errand, Event, Launch, Notice, Now, PageEvent, Part, Update, View};
use crate::game::{Game, Settings, input::Input, save::Store};

/// All that one tab knows, and the rules by which that changes.
#[derive(Default)]
pub struct Controller {
    /// As they were at the last look, to tell what has changed.
    settings: Settings,
    navigation: navigation::Navigation,
    play: play::Play,
    input: Input,
    help: help::Help,
    launcher: launch::Launcher,
    grading: grading::Grading,
    next_puzzle: next_puzzle::NextPuzzle,
    notices: notices::Notices,
    /// The id of the last game that was begun here.
    last_id: u64,
    /// When the event in hand happened.
    now: Now,
    /// What it has led to so far.
    update: Update,
    /// How things stood after the event before.
    view: View,
}

impl Controller {
    /// A controller whose first event is to be [`Event::Loaded`].
    ///
    /// Its games are numbered on from `random`, which tells them from those of any other tab.
    pub fn new(random: u64) -> Self {
        Self { last_id: random, ..Self::default() }
    }

    /// How things stand.
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// Follows an event of the first board.
    pub fn handle(&mut self, event: Event, store: &mut Store, now: Now) -> Update {
        self.now = now;
        match event {
            Event::Loaded(place, entry) => {
                self.settings = store.settings();
                self.touch(Part::Records);
                self.load(place, entry, store);
            }
            Event::Arrived(place) => self.arrive(place, store),
            Event::Travelled(entry) => self.travel(entry),
            Event::Go(address) => self.go(address),
            Event::GoBack(address) => self.go_back(address),
            Event::Dialog(dialog) => self.navigation.dialog = dialog,
            Event::Covered { can_close } => self.cover(can_close),
            Event::Uncovered => self.navigation.cover = None,
            Event::Visible(is_visible) => {
                self.navigation.is_visible = is_visible;
                // A tab out of view paints nothing, and may never be heard from again.
                if !is_visible {
                    self.save(store);
                }
            }
            Event::Wide(is_wide) => self.help.is_wide = is_wide,
            Event::Waving(is_waving) => self.play.is_waving = is_waving,

            Event::EarlyPlay(early) => self.take_early_play(early, store),
            Event::Intent(intent) => self.follow_intent(intent, store),
            Event::Key(command) => self.obey(command, store),
            Event::Move(action) => _ = self.make_move(&action, store),
            Event::Hint => self.deepen_hint(),
            Event::CloseHelp => self.help.close(),

            Event::PlayNew => self.play_new(store),
            Event::Continue => self.continue_generated(store),
            Event::Resume(key) => self.resume(key, store),
            Event::Open(side) => self.open_at(side, None, store),
            Event::CancelLaunch => self.cancel_launch(),
            Event::Generated(Errand::Launch, category, Ok(puzzle)) => {
                self.begin_generated(puzzle, category, store);
            }
            Event::Generated(Errand::Launch, _, Err(error)) => {
                self.launcher.launch = Launch::MakingFailed(error);
            }
            Event::Generated(_, category, answer) => {
                self.take_prepared(category, answer.ok(), store);
            }
            Event::Tried(found) => self.take_try(found),
            Event::Graded(answer) => self.take_grade(answer, store),

            Event::Alarm(Alarm::Tick) => self.tick(store),
            Event::Alarm(Alarm::Prepare(category)) => self.prepare(category),
            Event::Alarm(Alarm::WarmUp) => self.emit(Effect::WarmUp { audio: self.settings.sound }),
            Event::Save => self.save(store),
            Event::RecordsChanged => self.reread_records(store),
            Event::RecordsRead => {}
            Event::Notify(notice) => self.notify(notice),
            Event::Dismiss(notice) => self.dismiss(notice),
        }
        self.settle(store)
    }

    /// Follows an event of a page or dialog that downloads later.
    pub fn handle_page(&mut self, event: PageEvent, store: &mut Store, now: Now) -> Update {
        self.now = now;
        match event {
            PageEvent::PlayAnother(category, mode) => self.play_another(category, mode, store),
            PageEvent::PlayOffered(puzzle, category) => self.begin_offered(puzzle, category, store),
            PageEvent::OpenAt(side, position) => self.open_at(side, position, store),
            PageEvent::PositionDone => self.set_position(None),
            PageEvent::Checked(answer) => self.open_checked(answer, store),
            PageEvent::Recognised(dailies) => self.mark_dailies(&dailies, store),
        }
        self.settle(store)
    }

    /// Draws the consequences that follow from how things now stand, whichever event led there.
    fn settle(&mut self, store: &mut Store) -> Update {
        // The clock is first, since one that stops saves, and may find news from another tab.
        self.run_clock(store);
        self.take_position();
        self.mark_if_due();
        self.reset_input_if_due();
        self.close_outdated_help();
        self.grade_if_due(store);
        self.prepare_chosen();
        self.report(store);
        self.refresh_view();
        std::mem::take(&mut self.update)
    }

    fn refresh_view(&mut self) {
        let is_running = self.is_running();
        let new = View {
            is_saved: self.notices.trouble != Some(Notice::NotSaving),
            dialog: self.navigation.dialog,
            is_covered: self.navigation.cover.is_some(),
            can_go_back: self.navigation.entry.follows_own_page,
            start: self.game().map(Game::start).copied(),
            outcome: self.outcome(),
            is_running,
            time: self.play.time,
            input: self.input,
            hint_status: self.help.status,
            stage: self.help.stage,
            link: self.help.link,
            is_strip: self.help.is_strip(),
            covers_pad: self.help.covers_pad(),
            checking: self.help.checking,
            launch: self.launcher.launch,
            wants_setup: self.wants_setup(),
            has_warmed_up: self.next_puzzle.has_warmed_up,
            keeps_awake: is_running && self.settings.keep_awake,
        };
        if self.view.keeps_awake != new.keeps_awake {
            self.emit(Effect::KeepAwake(new.keeps_awake));
        }
        self.view.differences(&new).for_each(|part| self.touch(part));
        self.view = new;
    }

    fn reread_records(&mut self, store: &mut Store) {
        let before = std::mem::replace(&mut self.settings, store.settings());
        // The pad must not stay in a mode that is no longer offered.
        if before.expert_tools != self.settings.expert_tools {
            self.reset_input();
        }
        self.catch_up(store);
        self.touch(Part::Records);
    }

    fn emit(&mut self, effect: Effect) {
        self.update.effects.push(effect);
    }

    fn touch(&mut self, part: Part) {
        if !self.update.changed.contains(&part) {
            self.update.changed.push(part);
        }
    }
}
