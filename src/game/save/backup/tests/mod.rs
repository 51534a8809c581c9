mod merging;

use serde_json::{Value, json};

use super::*;
use crate::{
    coach::practice::PracticeProgress,
    engine::{Cell, CellSet, Level},
    game::{
        Action, Colour, Date, Game, Origin, Settings, Start, Statistics, Theme, save::testing::*,
        testing::*,
    },
};

/// A real file of version 1, which every release must restore.
const SAMPLE: &str = include_str!("../../../../../tests/data/backup.json");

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
        write_notes(&mut store, &mut game, 70);
    }
    store.update(|settings: &mut Settings| settings.theme = Theme::Dark);
    store.update(|practice: &mut PracticeProgress| practice.count(crate::Technique::XWing));
    (memory, store)
}

/// A device with one side game and nothing else.
fn other_device() -> (Memory, Store<Memory>) {
    let memory = Memory::default();
    let mut store = Store::open(memory.clone());
    let puzzle = crate::generate(Level::Easy, 1);
    let mut game = Game::new(Start { puzzle, ..start(9, Origin::Opened) });
    // Enough moves to be stored in pieces.
    for _ in 0..70 {
        game.apply(&Action::Paint(CellSet::of(Cell::FIRST), Some(Colour::Green)));
    }
    store.begin(&game);
    store.update(|settings: &mut Settings| settings.sound = false);
    (memory, store)
}

fn exported(store: &mut Store<Memory>) -> Backup {
    Backup::parse(store.export(NEW_YEAR, &[]).as_bytes()).unwrap()
}

#[test]
fn a_restored_device_has_exactly_the_records_of_the_first() {
    let ((_, mut store), (mut second, mut other)) = (device(), other_device());
    let backup = exported(&mut store);
    let summary = Summary { unfinished: 2, wins: 1, losses: 1, daily_streak: 1, exercises: 1 };
    assert_eq!((backup.summary, store.summary()), (summary, summary));

    second.set("neighbour:game", Some("theirs"));
    assert_eq!(other.restore(&backup), Ok(()));
    assert_eq!(second.get("neighbour:game").as_deref(), Some("theirs"));
    assert_eq!(other.export(NEW_YEAR, &[]), store.export(NEW_YEAR, &[]));
    assert_eq!(other.generated_game(), store.generated_game());
    assert!(!second.keys().iter().any(|key| key.contains("piece:")));

    second.crash();
    assert_eq!(second.tab().export(NEW_YEAR, &[]), store.export(NEW_YEAR, &[]));
}

#[test]
fn a_real_file_of_version_1_is_restored() {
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
    let good = device().1.export(NEW_YEAR, &[]);
    let big = json!({ "version": 1, "data": "x".repeat(BACKUP_LIMIT / 2) });
    for (text, why) in [
        (String::new(), BackupError::NotABackup),
        (r#"{"format":"other","version":9}"#.to_owned(), BackupError::NotABackup),
        (" ".repeat(BACKUP_LIMIT + 1), BackupError::TooLarge),
        (good[..good.len() - 1].to_owned(), BackupError::Damaged),
        (good.replace(r#""wins":1"#, r#""wins":-1"#), BackupError::Damaged),
        (good.replace("side:53", "side:35"), BackupError::Damaged),
        (good.replace(r#""game":"#, r#""side:game":"#), BackupError::Damaged),
        (good.replace(r#""practice":"#, r#""medals":"#), BackupError::Damaged),
        (good.replace(r#""practice":"#, r#""damaged:practice:1":"#), BackupError::Damaged),
        (good.replacen(r#""version":1"#, r#""version":2"#, 1), BackupError::Newer),
        (good.replacen(r#""version":2,"data""#, r#""version":3,"data""#, 1), BackupError::Newer),
        (good.replacen(r#""version":2"#, r#""version":3"#, 1), BackupError::Newer),
        (
            good.replace(r#""archive":[]"#, r#""archive":[{"version":2,"data":{}}]"#),
            BackupError::Damaged,
        ),
        (good.replace(r#""archive":[]"#, r#""archive":[{"version":3}]"#), BackupError::Newer),
        (good.replacen(r#"2,"data""#, r#"2,"pieces":["0"],"data""#, 1), BackupError::Damaged),
        (
            good.replace(r#""records":{"#, &format!(r#""records":{{"big":{big},"#)),
            BackupError::NoRoom,
        ),
    ] {
        assert_eq!(Backup::parse(text.as_bytes()), Err(why));
    }
}

#[test]
fn storage_that_fills_up_at_any_point_is_left_as_it_was() {
    let backup = exported(&mut device().1);
    let (memory, mut other) = other_device();
    let state =
        |store: &mut Store<_>| (memory.contents(), memory.mirror(), store.export(NEW_YEAR, &[]));
    let before = state(&mut other);
    let needed = backup.records.iter().map(|(_, text)| text.len()).sum();
    assert!(memory.size() + 5000 < needed);
    for size in (memory.size()..needed).step_by(250) {
        memory.limit_size(size);
        assert_eq!(other.restore(&backup), Err(BackupError::NoRoom));
        assert_eq!(state(&mut other), before);
        assert!(other.is_saved());
    }
    // Each record gains its `saved_at`.
    memory.limit_size(needed + 25 * backup.records.len());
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
fn what_is_unsaved_or_damaged_is_exported_too() {
    let (mut memory, mut store) = other_device();
    memory.set("nonet:damaged:game:1", Some("{"));
    memory.leave_room_for(Some(0));
    store.save(&won(1, 0));
    let backup = exported(&mut store);
    assert_eq!(backup.summary.wins, 1);
    let file: Value = serde_json::from_str(&store.export(NEW_YEAR, &[])).unwrap();
    assert_eq!(file["unreadable"], json!({ "damaged:game:1": "{" }));

    let (mut second, mut other) = device();
    second.set("nonet:damaged:daily:1", Some("?"));
    other.restore(&backup).unwrap();
    let kept = ["damaged:daily:1", "damaged:game:1"];
    assert_eq!(kept.map(|name| second.get(&format!("nonet:{name}")).is_some()), [true, false]);
}

#[test]
fn a_file_that_an_editor_has_indented_takes_no_more_room() {
    let file: Value = serde_json::from_str(SAMPLE).unwrap();
    let indented = serde_json::to_string_pretty(&file).unwrap().replace('\n', "\r\n");
    assert_eq!(
        Backup::parse(indented.as_bytes()).unwrap(),
        Backup::parse(SAMPLE.as_bytes()).unwrap()
    );
}

#[test]
fn a_record_nested_too_deeply_to_restore_is_exported_as_unreadable() {
    let (mut memory, mut store) = other_device();
    let deep = "[".repeat(200) + &"]".repeat(200);
    memory.set("nonet:settings", Some(&format!(r#"{{"version":1,"data":{{"deep":{deep}}}}}"#)));
    assert!(store.export(NEW_YEAR, &[]).contains(r#""unreadable":{"settings""#));
    assert_eq!(exported(&mut store).summary.unfinished, 1);
}
