//! A browser's tab without the browser: it carries out effects, and shows the dialogs that are due.

use nonet::{
    controller::*,
    game::{Moment, save::Store},
};

use super::{NEW_YEAR, memory::Memory};

pub struct Tab {
    pub memory: Memory,
    pub store: Store,
    pub controller: Controller,
    pub now: Now,
    /// The addresses that Back leads through. The current one is last.
    pub history: Vec<(String, Option<Entry>)>,
    /// The jobs that await their answers.
    pub jobs: Vec<(Errand, Job)>,
    /// All that has changed, and every effect, since a test last took them.
    pub changed: Vec<Part>,
    pub effects: Vec<Effect>,
    alarms: Vec<(u64, Alarm)>,
    awaits_paint: bool,
    /// Whether the dialog that is showing can be closed.
    cover: Option<bool>,
}

impl Tab {
    /// A tab that has loaded nothing yet.
    pub fn new(memory: Memory) -> Self {
        Self {
            store: memory.tab(),
            controller: Controller::new(0),
            memory,
            now: Now { steady: 0, moment: NEW_YEAR },
            history: Vec::new(),
            jobs: Vec::new(),
            changed: Vec::new(),
            effects: Vec::new(),
            alarms: Vec::new(),
            awaits_paint: false,
            cover: None,
        }
    }

    /// Loads the current entry afresh. The page that was there gets no last word.
    pub fn load(&mut self) {
        let (address, entry) = self.history.pop().unwrap();
        self.history.push((address.clone(), entry.or(Some(Entry::default()))));
        let controller = Controller::new(self.memory.random());
        let history = std::mem::take(&mut self.history);
        *self = Self { controller, history, now: self.now, ..Self::new(self.memory.clone()) };
        self.send(Event::Loaded(place(&address), entry));
        self.send(Event::Visible(true));
    }

    pub fn address(&self) -> &str {
        &self.history.last().unwrap().0
    }

    pub fn view(&self) -> &View {
        self.controller.view()
    }

    /// Takes the news of the other tabs.
    pub fn hear(&mut self) {
        self.memory.read_into(&mut self.store);
        self.send(Event::RecordsChanged);
    }

    pub fn send(&mut self, event: Event) {
        let update = self.controller.handle(event, &mut self.store, self.now);
        self.follow(update);
    }

    pub fn send_help(&mut self, event: HelpEvent) {
        let update = self.controller.handle_help(event, &mut self.store, self.now);
        self.follow(update);
    }

    pub fn send_page(&mut self, event: PageEvent) {
        let update = self.controller.handle_page(event, &mut self.store, self.now);
        self.follow(update);
    }

    pub fn paint(&mut self) {
        if std::mem::take(&mut self.awaits_paint) {
            self.send(Event::Save);
        }
    }

    /// Lets so many milliseconds pass, and rings the alarms on the way.
    pub fn wait(&mut self, millis: u64) {
        let end = self.now.steady + millis;
        while let Some(&(at, alarm)) = self.alarms.first().filter(|(at, _)| *at <= end) {
            self.alarms.remove(0);
            self.skip(at.saturating_sub(self.now.steady));
            self.send(Event::Alarm(alarm));
        }
        self.skip(end - self.now.steady);
    }

    /// Lets time pass with no alarm, as on a device that sleeps.
    pub fn skip(&mut self, millis: u64) {
        let Now { steady, moment } = self.now;
        let moment = Moment { millis: moment.millis + millis as i64, ..moment };
        self.now = Now { steady: steady + millis, moment };
    }

    /// Presses the browser's Back.
    pub fn back(&mut self) {
        self.history.pop();
        let (address, entry) = self.history.last().cloned().expect("Back has left the app");
        self.send(Event::Travelled(entry.unwrap_or_default()));
        if self.address() == address {
            self.send(Event::Arrived(place(&address)));
        }
    }

    pub fn close_dialog(&mut self) {
        self.send(Event::CancelLaunch);
        self.send(Event::Dialog(None));
    }

    fn follow(&mut self, update: Update) {
        self.changed.extend(update.changed);
        if self.memory.write_from(&mut self.store) {
            self.send(Event::RecordsRead);
        }
        for effect in update.effects {
            self.perform(&effect);
            self.effects.push(effect);
        }
        let cover = self.due_cover();
        if std::mem::replace(&mut self.cover, cover) != cover {
            self.send(cover.map_or(Event::Uncovered, |can_close| Event::Covered { can_close }));
        }
    }

    fn perform(&mut self, effect: &Effect) {
        match *effect {
            Effect::Ask(errand, job) => {
                self.jobs.retain(|it| it.0 != errand);
                self.jobs.push((errand, job));
            }
            Effect::Cancel(errand) => self.jobs.retain(|it| it.0 != errand),
            Effect::SetAlarm(alarm, millis) => {
                self.alarms.retain(|it| (it.1, alarm) != (Alarm::Tick, Alarm::Tick));
                self.alarms.push((self.now.steady + u64::from(millis), alarm));
                self.alarms.sort_by_key(|it| it.0);
            }
            Effect::SaveAfterPaint => self.awaits_paint = true,
            Effect::PushEntry(entry) => self.history.push((self.address().into(), Some(entry))),
            Effect::Navigate(ref address, entry) => {
                *self.history.last_mut().unwrap() = (address.clone(), Some(entry));
                self.send(Event::Arrived(place(address)));
            }
            Effect::Back => self.back(),
            Effect::CloseDialog => self.close_dialog(),
            _ => {}
        }
    }

    fn due_cover(&self) -> Option<bool> {
        let view = self.view();
        match place(self.address()) {
            Place::Page => None,
            Place::Board { .. } if view.wants_setup => Some(view.start.is_some()),
            Place::Board { .. } => view.dialog.map(|_| true),
        }
    }
}

fn place(address: &str) -> Place {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));

    match path {
        "" => Place::board(query),
        _ => Place::Page,
    }
}
