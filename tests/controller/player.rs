//! What a player does in a tab, and sees there.

use std::ops::{Deref, DerefMut};

use nonet::{
    coach::hint::Hint,
    controller::*,
    engine::{Cell, Digit, Grid, Kind, Level, Puzzle},
    game::{
        Category, Date, Game, Language, MistakeMode, Settings, Statistics, daily,
        input::{Command, Gesture, Intent},
        save::backup::Summary,
    },
    workers::{CheckClues, FindLevel, Job as _},
};

use super::{memory::Memory, tab::Tab};

pub struct Player(Tab);

impl Deref for Player {
    type Target = Tab;

    fn deref(&self) -> &Tab {
        &self.0
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Tab {
        &mut self.0
    }
}

/// A puzzle of the level, which need not be generated. Each `number` up to 31 gives another.
pub fn puzzle(level: Level, number: u8) -> Puzzle {
    daily::puzzle(level, 2026, 7, number).unwrap()
}

/// A generated puzzle of any kind.
pub fn made(Category { kind, level }: Category, seed: u64) -> Puzzle {
    nonet::generate_kind(kind, level, seed).unwrap()
}

pub fn cell(index: usize) -> Cell {
    Cell::new(index).unwrap()
}

pub fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

pub fn grid(givens: &str) -> Grid {
    givens.parse().unwrap()
}

impl Player {
    /// A newcomer, who has come to `address`.
    pub fn at(address: &str) -> Self {
        let mut player = Self(Tab::new(Memory::default()));
        player.visit(address);
        player
    }

    /// Someone who comes to the start screen on a device that has this in its storage.
    pub fn on(memory: Memory) -> Self {
        let mut player = Self(Tab::new(memory));
        player.visit("");
        player
    }

    /// A newcomer who has pressed Play.
    pub fn playing(level: Level, mode: MistakeMode) -> Self {
        let mut player = Self::at("");
        player.set(|settings| (settings.level, settings.mode) = (level, mode));
        player.play_new();
        player
    }

    pub fn playing_easy() -> Self {
        Self::playing(Level::Easy, MistakeMode::Unlimited)
    }

    /// A newcomer who has followed a link to these givens.
    pub fn linked_to(givens: &str) -> Self {
        let mut player = Self(Tab::new(Memory::default()));
        player.follow_link(givens);
        player
    }

    /// Another tab on the same device. It hears of this one's writes only when a test says so.
    pub fn other_tab(&self, address: &str) -> Self {
        let mut other = Self(Tab::new(self.memory.clone()));
        other.visit(address);
        other
    }

    /// Leaves the page for an address that is typed in.
    pub fn visit(&mut self, address: &str) {
        if !self.history.is_empty() {
            self.send(Event::Visible(false));
        }
        self.history.push((address.to_owned(), None));
        self.load();
    }

    pub fn follow_link(&mut self, givens: &str) {
        self.visit(&format!("?p={givens}"));
        self.answer(Errand::Grading);
    }

    pub fn is_ungraded(&self) -> bool {
        self.controller.awaits_grade(self.game().start())
    }

    pub fn reload(&mut self) {
        self.send(Event::Visible(false));
        self.load();
    }

    pub fn go(&mut self, address: &str) {
        self.send(Event::Go(address.to_owned()));
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.send(Event::Dialog(Some(dialog)));
    }

    /// Opens these givens from a page, as Import does.
    pub fn import(&mut self, givens: &str) {
        self.send(Event::Open(SidePuzzle::new(givens.parse().unwrap(), Some(Level::Easy))));
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.store.settings();
        change(&mut settings);
        self.store.set_settings(settings);
        self.send(Event::RecordsChanged);
    }

    /// Presses Play on the start screen, and waits for the puzzle.
    pub fn play_new(&mut self) {
        self.open(Dialog::Setup);
        self.send(Event::PlayNew);
        self.answer(Errand::Launch);
    }

    /// Chooses a kind and a level on the start screen, and presses Play.
    pub fn play_kind(&mut self, kind: Kind, level: Level) {
        self.set(|settings| (settings.kind, settings.level) = (kind, level));
        self.play_new();
    }

    /// Has the assistant check the link of another kind that is waiting.
    pub fn check_link(&mut self) {
        let Launch::Checking(clues) = self.view().launch else { panic!("no link is waiting") };
        let checked = CheckClues(clues).run();
        self.send_page(PageEvent::Checked(
            checked.map(|(it, grade)| SidePuzzle::new(it, grade.level())),
        ));
    }

    pub fn job(&self, errand: Errand) -> Option<Job> {
        self.jobs.iter().find(|it| it.0 == errand).map(|it| it.1)
    }

    /// Has a worker do the errand's job, if it has one. A search finds nothing.
    pub fn answer(&mut self, errand: Errand) {
        let Some(job) = self.job(errand) else { return };
        self.jobs.retain(|it| it.0 != errand);
        let seed = self.memory.random();
        self.send(match job {
            Job::Generate(category @ Category { kind: Kind::Classic, level }) => {
                Event::Generated(errand, category, Ok(puzzle(level, 1)))
            }
            Job::Generate(category) => Event::Generated(errand, category, Ok(made(category, seed))),
            Job::TryTurn { .. } => Event::Tried(Ok(None)),
            Job::FindLevel(givens) => Event::Graded(Ok(FindLevel(givens).run())),
        });
    }

    pub fn press(&mut self, command: Command) {
        self.send(Event::Key(command));
        self.paint();
    }

    pub fn tap(&mut self, cell: Cell) {
        self.select(cell);
        self.send(Event::Intent(Intent::Board(Gesture::Tap)));
    }

    pub fn select(&mut self, cell: Cell) {
        self.send(Event::Intent(Intent::Board(Gesture::Press(cell))));
    }

    pub fn enter(&mut self, cell: Cell, digit: Digit) {
        self.select(cell);
        self.press(Command::Digit(digit));
    }

    pub fn note(&mut self, cell: Cell, digit: Digit) {
        self.select(cell);
        self.press(Command::Note(digit));
    }

    /// Enters the right digit in the first so many empty cells.
    pub fn fill(&mut self, count: usize) {
        for cell in self.empty_cells().into_iter().take(count) {
            self.enter(cell, self.solution(cell));
        }
    }

    pub fn win(&mut self) {
        self.fill(81);
    }

    /// Enters so many different wrong digits in the first empty cell.
    pub fn err(&mut self, count: usize) {
        let cell = self.empty_cells()[0];
        let right = self.solution(cell);
        for digit in Digit::all().filter(|&digit| digit != right).take(count) {
            self.enter(cell, digit);
        }
    }

    /// Asks for a hint, which is found and shown, and goes on to this stage, counted from 1.
    pub fn take_hint(&mut self, stage: usize) -> Hint {
        self.send(Event::Hint);
        let hint = self.find_hint();
        for _ in 1..stage {
            self.send(Event::Hint);
        }
        hint
    }

    /// Has the assistant find the hint that is awaited, and shows it.
    pub fn find_hint(&mut self) -> Hint {
        assert_eq!(self.view().hint_status, QueryStatus::Waiting);
        let game = self.game();
        let hint = Hint::find(game.puzzle(), game.board(), Language::default()).unwrap();
        self.send_help(HelpEvent::Found(Ok(Some(Box::new(hint.clone())))));
        self.send_help(HelpEvent::Shown);
        hint
    }

    pub fn follow_hint(&mut self) -> Hint {
        let hint = self.take_hint(STAGES);
        self.press(Command::Confirm);
        hint
    }

    pub fn game(&self) -> &Game {
        self.controller.game().expect("there is no game on the board")
    }

    pub fn digits(&self) -> Grid {
        self.game().board().digits()
    }

    pub fn givens(&self) -> Grid {
        *self.game().puzzle().givens()
    }

    pub fn empty_cells(&self) -> Vec<Cell> {
        self.game().puzzle().rules().blanks(&self.digits()).iter().collect()
    }

    pub fn solution(&self, cell: Cell) -> Digit {
        self.game().puzzle().solution()[cell].unwrap()
    }

    pub fn seconds(&self) -> u32 {
        self.view().time.seconds()
    }

    /// The generated game, as another tab would find it.
    pub fn saved_game(&self) -> Option<Game> {
        let mut store = self.memory.tab();
        store.game(store.generated_game()?.key())
    }

    /// Every unfinished game that the player is offered: the one to continue, and the saved ones.
    pub fn unfinished(&mut self) -> Vec<Game> {
        let games = self.store.generated_game().into_iter().chain(self.store.side_games());
        let keys = Vec::from_iter(games.map(|game| game.key()));
        keys.into_iter().map(|key| self.store.game(key).unwrap()).collect()
    }

    /// Opens the saved game at this place in the list.
    pub fn resume(&mut self, place: usize) {
        let key = self.store.side_games()[place].key();
        self.send(Event::Resume(key));
    }

    /// Opens the Easy puzzle of this day in July 2026 from the calendar.
    pub fn open_daily(&mut self, day: u8) {
        let side = SidePuzzle::new(puzzle(Level::Easy, day), Some(Level::Easy));
        self.send(Event::Open(SidePuzzle { daily: Date::new(2026, 7, day), ..side }));
    }

    /// What the device holds, as a new tab would find it.
    pub fn summary(&self) -> Summary {
        self.memory.tab().summary()
    }

    pub fn wins_and_losses(&mut self, category: impl Into<Category>) -> (u32, u32) {
        let counted = self.store.get::<Statistics>().level(category);
        (counted.wins, counted.losses)
    }

    /// The parts that `act` changes.
    pub fn changes(&mut self, act: impl FnOnce(&mut Self)) -> Vec<Part> {
        self.changed.clear();
        act(self);
        self.changed.dedup();
        std::mem::take(&mut self.changed)
    }

    /// The effects that it has.
    pub fn effects_of(&mut self, act: impl FnOnce(&mut Self)) -> Vec<Effect> {
        self.effects.clear();
        act(self);
        std::mem::take(&mut self.effects)
    }

    /// What it has a screen reader say.
    pub fn hears(&mut self, act: impl FnOnce(&mut Self)) -> Vec<Announcement> {
        let said = |effect| if let Effect::Announce(what) = effect { Some(what) } else { None };
        self.effects_of(act).into_iter().filter_map(said).collect()
    }
}
