use super::*;
use crate::{
    game::{Action, Date, Origin, Start, testing::*},
    save::{Theme, testing::Memory},
};

/// A file that the first release exported. Every later one must restore it.
const SAMPLE: &str = include_str!("../../../tests/data/backup.json");

/// A device with a record of every kind.
fn device() -> (Memory, Store<Memory>) {
    let memory = Memory::default();
    let mut store = Store::open(memory.clone());
    let mut daily = game(1, Origin::Daily(Date::new(2026, 1, 1).unwrap()));
    solve(&mut daily);
    store.save(&daily);
    store.save(&won(2, 61_000));
    for (id, origin) in [(3, Origin::Generated), (4, Origin::Generated), (5, Origin::Opened)] {
        let mut game = game(id, origin);
        [enter(2, 4), enter(3, 6), Action::Undo].iter().for_each(|it| _ = game.apply(it));
        store.begin(&game);
    }
    store.update(|settings: &mut Settings| settings.theme = Theme::Dark);
    store.update(|practice: &mut PracticeProgress| practice.count(Technique::XWing));
    (memory, store)
}

/// A device with one side game and nothing else.
fn other_device() -> (Memory, Store<Memory>) {
    let memory = Memory::default();
    let mut store = Store::open(memory.clone());
    let puzzle = crate::generate(Level::Easy, 1);
    store.begin(&Game::new(Start { puzzle, ..start(9, Origin::Opened) }));
    store.update(|settings: &mut Settings| settings.sound = false);
    (memory, store)
}

fn exported(store: &mut Store<Memory>) -> Backup {
    Backup::parse(store.backup(NEW_YEAR).to_json().as_bytes()).unwrap()
}

#[test]
fn a_restored_device_has_exactly_the_records_of_the_first() {
    let ((first, mut store), (mut second, mut other)) = (device(), other_device());
    let backup = exported(&mut store);
    let summary = Summary { unfinished: 2, wins: 1, losses: 1, daily_streak: 1, exercises: 1 };
    assert_eq!(backup.summary(), summary);

    second.set("neighbour:game", Some("theirs"));
    assert_eq!(other.restore(&backup), Ok(()));
    let mut contents = second.contents();
    assert_eq!(contents.remove("neighbour:game").as_deref(), Some("theirs"));
    assert_eq!(contents, first.contents());
}

#[test]
fn the_first_releases_file_is_restored() {
    let backup = Backup::parse(format!("\u{FEFF}{SAMPLE}").as_bytes()).unwrap();
    let (_, mut store) = other_device();
    store.restore(&backup).unwrap();
    assert_eq!(store.get::<Settings>().theme, Theme::Dark);
    assert_eq!(store.get::<Statistics>().level(Level::Easy).wins, 1);
    assert!(store.generated_game().unwrap().can_undo());
    assert_eq!((store.side_games().len(), store.take_unreadable()), (1, Vec::new()));
}

#[test]
fn a_bad_file_is_refused_by_name() {
    let good = device().1.backup(NEW_YEAR).to_json();
    for (text, why) in [
        (String::new(), BackupError::NotABackup),
        (r#"{"format":"other","version":9}"#.to_owned(), BackupError::NotABackup),
        (" ".repeat(BACKUP_LIMIT + 1), BackupError::TooLarge),
        (good[..good.len() - 1].to_owned(), BackupError::Damaged),
        (good.replace(r#""wins":1"#, r#""wins":-1"#), BackupError::Damaged),
        (good.replace("side:53", "side:35"), BackupError::Damaged),
        (good.replace(r#""game":"#, r#""side:game":"#), BackupError::Damaged),
        (good.replace(r#""practice":"#, r#""damaged:practice:1":"#), BackupError::Damaged),
        (good.replacen(r#""version":1"#, r#""version":2"#, 1), BackupError::Newer),
        (good.replacen(r#""version":1}"#, r#""version":2}"#, 1), BackupError::Newer),
    ] {
        assert_eq!(Backup::parse(text.as_bytes()), Err(why));
    }
}

#[test]
fn storage_that_fills_up_at_any_point_is_left_as_it_was() {
    let (first, mut store) = device();
    let backup = exported(&mut store);
    let (memory, mut other) = other_device();
    let before = (memory.contents(), other.backup(NEW_YEAR));
    for size in (memory.size()..first.size()).step_by(250) {
        memory.limit_size(size);
        assert_eq!(other.restore(&backup), Err(BackupError::NoRoom));
        assert_eq!((memory.contents(), other.backup(NEW_YEAR)), before);
        assert!(other.is_saved());
    }
    memory.limit_size(first.size());
    assert_eq!(other.restore(&backup), Ok(()));
}

#[test]
fn a_newer_save_is_not_replaced() {
    let (mut memory, mut store) = other_device();
    memory.set("nonet:statistics", Some(r#"{"version":2}"#));
    store.get::<Statistics>();
    let before = memory.contents();
    assert_eq!(store.restore(&exported(&mut device().1)), Err(BackupError::NewerSave));
    assert_eq!(memory.contents(), before);
}

#[test]
fn what_is_unsaved_damaged_or_unknown_is_exported_too() {
    let (mut memory, mut store) = other_device();
    memory.set("nonet:damaged:game:1", Some("{"));
    memory.set("nonet:medals", Some(r#"{"version":1,"data":[3]}"#));
    memory.leave_room_for(Some(0));
    store.save(&won(1, 0));
    let backup = exported(&mut store);
    assert_eq!(backup.summary().wins, 1);
    assert_eq!(backup.unreadable["damaged:game:1"], "{");

    let (mut second, mut other) = device();
    second.set("nonet:damaged:daily:1", Some("?"));
    other.restore(&backup).unwrap();
    let kept = ["medals", "damaged:daily:1", "damaged:game:1"];
    assert_eq!(
        kept.map(|name| second.get(&format!("nonet:{name}")).is_some()),
        [true, true, false]
    );
}

#[test]
fn an_unknown_record_that_would_not_come_back_the_same_is_set_aside() {
    let deep = "[".repeat(126) + &"]".repeat(126);
    for data in ["176722560000000000000000000000000000000000000000000", &deep] {
        let (mut memory, mut store) = other_device();
        memory.set("nonet:medals", Some(&format!(r#"{{"version":1,"data":{data}}}"#)));
        let backup = exported(&mut store);
        assert_eq!(backup, store.backup(NEW_YEAR));
        assert!(backup.unreadable.contains_key("medals"));
    }
}
