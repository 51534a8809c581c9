//! Records from earlier releases, and from later ones.

use serde_json::{Value, json};

use super::*;

/// What a browser held after play of every kind. Each must open in every later release.
const SAVE_1: &str = include_str!("../../../../tests/data/save-1.tsv");
const SAVE_2: &str = include_str!("../../../../tests/data/save-2.tsv");
/// What that device exported.
const BACKUP_2: &str = include_str!("../../../../tests/data/backup-2.json");

fn device(save: &str) -> Memory {
    let mut memory = Memory::default();
    for (key, text) in save.lines().filter_map(|line| line.split_once('\t')) {
        memory.set(key, Some(text));
    }
    memory
}

fn data(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["data"].take()
}

fn rewritten<R: Record>(store: &mut Store<Memory>) -> Value {
    data(&record::encode(&store.get::<R>().store()))
}

/// A game as version 1 had it, written out here apart from the code that upgrades it.
fn in_version_1(game: &Game) -> Value {
    let square = |it: Square| {
        let (digit, colour) =
            (it.digit.map_or(0, |it| it.get()), it.colours.iter().map(|it| it as u32).sum::<u32>());
        u32::from(digit)
            + (u32::from(it.notes.bits()) << 4)
            + (u32::from(it.ruled_out.bits()) << 13)
            + (colour << 22)
    };
    let a_move = |made: &Move| {
        let change = |it: &Change| json!([it.cell.index(), square(it.before), square(it.after)]);
        let changes: Value = made.changes.iter().map(change).collect();
        json!([format!("{:?}", made.kind).to_lowercase(), made.cell.map(|it| it.index()), changes])
    };
    let mut json = data(&record::encode(&crate::game::save::history::whole(game)));
    json.as_object_mut().unwrap().remove("pieces");
    json["board"] = crate::Cell::all().map(|cell| square(game.board()[cell])).collect();
    json["undo"] = game.undo.iter().map(a_move).collect();
    json["redo"] = game.redo.iter().map(a_move).collect();
    json["timeline"] =
        game.timeline().iter().map(|it| json!([it.at.millis(), a_move(&it.what)])).collect();
    json
}

#[test]
fn a_real_save_of_version_1_opens_whole() {
    let memory = device(SAVE_1);
    let mut store = memory.tab();
    let (mut game, finished) = (store.generated_game().unwrap(), store.last_finished().unwrap());
    let side = store.side_games().remove(0);

    // Written again, every record has the same data, so nothing of it was passed over.
    let (mut settings, stored) = (rewritten::<Settings>(&mut store), memory.get("nonet:settings"));
    let stored = stored.unwrap();
    settings.as_object_mut().unwrap().retain(|name, _| data(&stored).get(name).is_some());
    let written = [
        rewritten::<DailyProgress>(&mut store),
        in_version_1(&finished),
        in_version_1(&game),
        rewritten::<PracticeProgress>(&mut store),
        settings,
        in_version_1(&side),
        rewritten::<Statistics>(&mut store),
    ];
    assert_eq!(memory.contents().values().map(|text| data(text)).collect::<Vec<_>>(), written);
    assert_eq!(
        (store.take_unreadable(), memory.contents()),
        (Vec::new(), device(SAVE_1).contents())
    );

    assert_eq!((game.mistakes(), game.hints(), game.can_redo()), (1, 1, true));
    store.begin(&game);
    assert!(memory.get("nonet:game").unwrap().starts_with(r#"{"version":2"#));
    assert_eq!(memory.tab().generated_game().as_ref(), Some(&game));

    while game.apply(&Action::Undo).is_some() {}
    assert_eq!(game.board(), &Board::new(game.puzzle().givens()));
    assert_eq!(wins_and_losses(&memory), (1, 0));
}

#[test]
fn a_real_save_of_version_2_opens_whole_and_is_what_its_backup_restores() {
    let backup = Backup::parse(BACKUP_2.as_bytes()).unwrap();
    let mut restored = Memory::default().tab();
    restored.restore(&backup).unwrap();

    for mut store in [device(SAVE_2).tab(), restored] {
        let archive: Vec<_> = backup.archive.iter().map(|game| game.text.clone()).collect();
        assert_eq!(store.export(backup.made_at, &archive), BACKUP_2);
        let summary = Summary { unfinished: 2, wins: 1, losses: 0, daily_streak: 1, exercises: 1 };
        assert_eq!((store.summary(), store.get::<Settings>().sound), (summary, false));
        assert_eq!(
            store.get::<DailyProgress>().best_time(Level::Easy),
            Some(Time::from_millis(964))
        );

        let mut game = store.generated_game().unwrap();
        assert_eq!((game.mistakes(), game.hints(), game.can_redo()), (1, 1, true));
        assert_eq!((game.board().links().len(), game.has_bookmark()), (1, true));
        assert_eq!(std::iter::from_fn(|| game.apply(&Action::Undo).map(drop)).count(), 74);
        assert_eq!(game.board(), &Board::new(game.puzzle().givens()));
        assert_eq!(store.take_unreadable(), []);
    }
}

/// Some players' mirrors have the fingerprint of a replaced record, under `replaced:` and its name.
#[test]
fn a_mirror_with_fingerprints_opens_whole_and_sheds_them() {
    let (mut memory, whole) = (Memory::default(), device(SAVE_2));
    for (key, text) in whole.contents() {
        memory.set_mirror(key.strip_prefix(PREFIX).unwrap(), Some(&text));
    }
    let records = memory.mirror();
    memory.set_mirror("replaced:settings", Some("995dc9bbdf1939fa"));
    memory.set_mirror("replaced:game", Some("0123456789012345"));

    let mut store = memory.tab();
    assert_eq!(store.export(NEW_YEAR, &[]), whole.tab().export(NEW_YEAR, &[]));
    assert_eq!((memory.contents(), memory.mirror()), (whole.contents(), records));
    assert_eq!(store.take_unreadable(), []);
}

#[test]
fn a_game_that_a_later_release_takes_over_keeps_its_record_and_its_pieces() {
    let (mut memory, mut store, mut game) = playing();
    write_notes(&mut store, &mut game, 70);
    let newer = memory.get("nonet:game").unwrap().replace(r#""version":2"#, r#""version":3"#);
    memory.set("nonet:game", Some(&newer));
    let before = (memory.contents(), memory.mirror());

    assert_eq!((store.catch_up(&game), store.take_unreadable()), (None, vec![Unreadable::Newer]));
    write_notes(&mut store, &mut game, 70);
    assert_eq!((memory.contents(), memory.mirror()), before);
    solve(&mut game);
    store.save(&game);
    assert!(before.0.iter().all(|(key, text)| memory.get(key).as_ref() == Some(text)));
}
