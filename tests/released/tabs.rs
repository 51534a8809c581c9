//! A tab that still runs the last release, beside one that runs this code, on the same storage.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use nonet::{
    coach::practice::PracticeProgress,
    game::{
        Settings, Statistics, Theme,
        save::{Backup, Store},
    },
};
use released::save::{self as old_save, Store as OldStore};

type Texts = BTreeMap<String, String>;

#[derive(Clone, Default)]
struct Device {
    texts: Rc<RefCell<Texts>>,
    mirror: Rc<RefCell<Texts>>,
}

fn put(texts: &RefCell<Texts>, key: &str, text: Option<&str>) -> bool {
    let mut texts = texts.borrow_mut();
    texts.remove(key);
    texts.extend(text.map(|text| (key.to_owned(), text.to_owned())));
    true
}

impl old_save::Storage for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        put(&self.texts, key, text)
    }

    fn keys(&self) -> Vec<String> {
        self.texts().into_keys().collect()
    }
}

impl nonet::game::save::Storage for Device {
    fn get(&self, key: &str) -> Option<String> {
        old_save::Storage::get(self, key)
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        old_save::Storage::set(self, key, text)
    }

    fn keys(&self) -> Vec<String> {
        old_save::Storage::keys(self)
    }

    fn now(&self) -> i64 {
        0
    }

    fn take_mirror(&mut self) -> Vec<(String, String)> {
        self.mirror.borrow().clone().into_iter().collect()
    }

    fn set_mirror(&mut self, key: &str, text: Option<&str>) {
        put(&self.mirror, key, text);
    }
}

impl Device {
    fn texts(&self) -> Texts {
        self.texts.borrow().clone()
    }
}

/// The same games in either release, whose types have the same names.
macro_rules! games {
    ($module:ident, $library:ident, $grid:ident) => {
        mod $module {
            use $library::{Cell, $grid::CellSet};
            pub use $library::{Level, Technique, game::*};

            pub const NOW: Moment = Moment { millis: 1_767_225_600_000, zone: 0 };
            const GIVENS: &str =
                "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

            /// A game with enough moves, of every part of a square, to be stored in pieces.
            pub fn long_game(id: u32, origin: Origin) -> Game {
                let (puzzle, mode) = (GIVENS.parse().unwrap(), MistakeMode::Unlimited);
                let level = Some(Level::Easy);
                let mut game =
                    Game::new(Start { id: GameId(id), puzzle, level, origin, mode, at: NOW });
                for cell in Cell::all() {
                    game.apply(&Action::Paint(CellSet::of(cell), Some(Colour::Teal)));
                }
                for action in [Action::FillNotes, Action::TakeHint, Action::Restart, Action::Undo] {
                    game.apply(&action).unwrap();
                }
                game
            }

            pub fn won(mut game: Game) -> Game {
                for cell in Cell::all() {
                    let digit = game.puzzle().solution()[cell].unwrap();
                    game.apply(&Action::Enter { cell, digit, tidy: true });
                }
                game
            }
        }
    };
}

games!(old, released, grid);
games!(new, nonet, engine);

/// Leaves a record of every kind.
macro_rules! play_everything {
    ($store:expr, $games:ident, $settings:ty, $practice:ty) => {{
        use $games::*;
        $store.save(&won(long_game(1, Origin::Daily(NOW.date()))));
        $store.save(&won(long_game(2, Origin::Generated)));
        $store.begin(&long_game(3, Origin::Generated));
        $store.begin(&long_game(4, Origin::Opened));
        $store.update(|settings: &mut $settings| settings.digit_first = true);
        $store.update(|practice: &mut $practice| practice.count(Technique::XWing));
    }};
}

fn assert_holds_everything(store: &mut Store<Device>, wins: u32) {
    use new::*;
    assert_eq!(store.generated_game(), Some(long_game(3, Origin::Generated)));
    assert_eq!(store.side_games(), [long_game(4, Origin::Opened)]);
    assert_eq!(store.last_finished(), Some(won(long_game(2, Origin::Generated))));
    assert!(store.get::<DailyProgress>().is_solved(NOW.date(), Level::Easy));
    assert_eq!(store.get::<Statistics>().level(Level::Easy).wins, wins);
    assert_eq!(store.get::<Settings>(), Settings { digit_first: true, ..Settings::default() });
    assert_eq!(store.get::<PracticeProgress>().solved(Technique::XWing), 1);
    assert_eq!(store.take_unreadable(), []);
}

#[test]
fn what_the_release_saves_and_exports_opens_whole() {
    let device = Device::default();
    let mut old_tab = OldStore::open(device.clone());
    play_everything!(old_tab, old, old_save::Settings, old_save::PracticeProgress);
    assert_holds_everything(&mut Store::open(device), 1);

    let backup = Backup::parse(old_tab.backup(old::NOW).to_json().as_bytes()).unwrap();
    let mut other_device = Store::open(Device::default());
    other_device.restore(&backup).unwrap();
    assert_holds_everything(&mut other_device, 1);
}

#[test]
fn nothing_that_the_release_does_resets_or_damages_newer_records() {
    let device = Device::default();
    let mut open_before = OldStore::open(device.clone());
    let in_play = old::long_game(9, old::Origin::Opened);
    open_before.begin(&in_play);
    let own_backup = open_before.backup(old::NOW);

    let mut new_tab = Store::open(device.clone());
    play_everything!(new_tab, new, Settings, PracticeProgress);
    let mut before = device.texts();

    for mut old_tab in [open_before, OldStore::open(device.clone())] {
        old_tab.catch_up(&in_play);
        old_tab.save(&in_play);
        old_tab.side_games();
        old_tab.begin(&old::long_game(10, old::Origin::Generated));
        old_tab.save(&old::won(old::long_game(10, old::Origin::Generated)));
        old_tab.save(&old::won(in_play.clone()));
        old_tab.save(&old::won(old::long_game(11, old::Origin::Daily(old::NOW.date().plus(1)))));
        old_tab.update(|settings: &mut old_save::Settings| settings.theme = old_save::Theme::Dark);
        old_tab.update(|it: &mut old_save::PracticeProgress| it.count(old::Technique::XWing));
        assert_eq!(old_tab.restore(&own_backup), Err(old_save::BackupError::NewerSave));
        old_tab.retry();
        assert!(!old_tab.take_unreadable().contains(&old_save::Unreadable::Damaged));
    }

    // The statistics have the same version in both, so its one win is added to them.
    let mut after = device.texts();
    assert_ne!(before.remove("nonet:statistics"), after.remove("nonet:statistics"));
    assert_eq!(after, before);
    assert_holds_everything(&mut Store::open(device), 2);
}

#[test]
fn the_release_refuses_a_newer_backup_by_name() {
    let mut new_tab = Store::open(Device::default());
    new_tab.update(|settings: &mut Settings| settings.theme = Theme::Dark);
    let refusal = old_save::Backup::parse(new_tab.export(new::NOW, &[]).as_bytes());
    assert_eq!(refusal, Err(old_save::BackupError::Newer));
}

#[test]
fn a_game_that_the_release_is_playing_is_followed_and_then_taken_over() {
    let device = Device::default();
    let (mut old_tab, mut new_tab) = (OldStore::open(device.clone()), Store::open(device.clone()));
    let mut old_game = old::long_game(3, old::Origin::Generated);
    old_tab.begin(&old_game);
    old_game.apply(&old::Action::Undo);
    old_tab.save(&old_game);

    let mut game = new_tab.generated_game().unwrap();
    assert_eq!(game.timeline().len(), old_game.timeline().len());
    new_tab.begin(&game);
    game.apply(&new::Action::Redo);
    new_tab.save(&game);

    old_tab.catch_up(&old_game);
    old_tab.save(&old_game);
    assert_eq!(old_tab.take_unreadable(), [old_save::Unreadable::Newer]);
    assert_eq!(Store::open(device).generated_game(), Some(game));
    assert_eq!(new_tab.get::<Statistics>(), Statistics::default());
}
