use super::{testing::Memory, *};
use crate::{
    game::{Action, Board, DailyProgress, Game, Moment, Origin, Start, Statistics, testing::*},
    logic::Level,
};

fn tab(memory: &Memory) -> Store<Memory> {
    Store::open(memory.clone())
}

fn wins_and_losses(memory: &Memory) -> (u32, u32) {
    let figures = tab(memory).get::<Statistics>().level(Level::Easy);
    (figures.wins, figures.losses)
}

/// A store whose generated game has one move.
fn playing() -> (Memory, Store<Memory>, Game) {
    let (memory, mut game) = (Memory::default(), game(1, Origin::Generated));
    let mut store = tab(&memory);
    store.begin(&game);
    game.apply(&enter(2, 4));
    store.save(&game);
    (memory, store, game)
}

#[test]
fn a_game_is_continued_until_it_is_finished() {
    let (memory, mut store, mut game) = playing();
    assert_eq!(tab(&memory).generated_game().as_ref(), Some(&game));
    solve(&mut game);
    store.save(&game);
    assert_eq!((tab(&memory).generated_game(), tab(&memory).last_finished()), (None, Some(game)));
    assert_eq!(wins_and_losses(&memory), (1, 0));
}

#[test]
fn only_a_new_generated_game_abandons_the_old_one() {
    let (memory, mut store, old) = playing();
    store.begin(&game(2, Origin::Opened));
    store.begin(&old);
    assert_eq!(wins_and_losses(&memory), (0, 0));
    store.begin(&game(3, Origin::Generated));
    assert_eq!(wins_and_losses(&memory), (0, 1));
}

#[test]
fn a_win_counts_even_if_only_its_first_write_was_made() {
    let (memory, mut store, mut game) = playing();
    solve(&mut game);
    memory.leave_room_for(Some(1));
    store.save(&game);
    memory.leave_room_for(None);
    assert_eq!(wins_and_losses(&memory), (1, 0));
}

#[test]
fn a_tab_learns_what_another_did_to_its_game() {
    let (memory, mut first, behind) = playing();
    assert_eq!(first.catch_up(&behind), None);

    let (mut second, mut ahead) = (tab(&memory), behind.clone());
    ahead.apply(&enter(3, 6));
    second.begin(&ahead);
    assert_eq!(first.catch_up(&behind), Some(Elsewhere::Played(Box::new(ahead.clone()))));

    solve(&mut ahead);
    second.save(&ahead);
    assert_eq!(first.catch_up(&behind), Some(Elsewhere::Played(Box::new(ahead.clone()))));
    first.save(&ahead);
    assert_eq!(wins_and_losses(&memory), (1, 0));
}

#[test]
fn a_game_that_another_tab_replaced_is_gone() {
    let (memory, mut first, old) = playing();
    tab(&memory).begin(&game(2, Origin::Generated));
    assert_eq!(first.catch_up(&old), Some(Elsewhere::Gone));
}

#[test]
fn full_storage_is_written_when_there_is_room_again() {
    let (memory, mut store, mut game) = playing();
    memory.leave_room_for(Some(0));
    game.apply(&enter(3, 6));
    store.save(&game);
    assert!(!store.retry());
    assert_eq!((store.catch_up(&game), store.generated_game().as_ref()), (None, Some(&game)));
    memory.leave_room_for(None);
    assert!(store.retry());
    assert_eq!(tab(&memory).generated_game(), Some(game));
}

#[test]
fn a_late_write_never_covers_newer_progress() {
    let (memory, mut store, mut behind) = playing();
    let mut ahead = behind.clone();
    memory.leave_room_for(Some(0));
    behind.apply(&enter(3, 2));
    store.save(&behind);
    memory.leave_room_for(None);
    ahead.apply(&enter(3, 6));
    tab(&memory).begin(&ahead);
    assert!(store.retry());
    assert_eq!(tab(&memory).generated_game(), Some(ahead));
}

#[test]
fn a_damaged_record_is_kept_aside_and_costs_only_itself() {
    let (mut memory, _, game) = playing();
    for damage in ["{\"version\":1,\"data\":7}", "{"] {
        memory.set("nonet:statistics", Some(damage));
        let mut store = tab(&memory);
        assert_eq!(store.generated_game().as_ref(), Some(&game));
        assert_eq!(store.take_unreadable(), [Unreadable::Damaged]);
    }
    assert_eq!(memory.get("nonet:damaged:statistics:2").as_deref(), Some("{"));
    assert_eq!(memory.get("nonet:statistics"), None);
}

#[test]
fn the_game_in_play_replaces_its_damaged_record() {
    let (mut memory, mut store, game) = playing();
    memory.set("nonet:game", Some("?"));
    assert_eq!(store.catch_up(&game), None);
    assert_eq!(tab(&memory).generated_game(), Some(game));
}

#[test]
fn what_cannot_be_kept_aside_or_is_newer_is_left_alone() {
    let newer = "{\"version\":2,\"data\":\"anything\"}";
    for (text, room, why) in [(newer, None, Unreadable::Newer), ("{", Some(0), Unreadable::Damaged)]
    {
        let mut memory = Memory::default();
        memory.set("nonet:game", Some(text));
        memory.leave_room_for(room);
        let mut store = tab(&memory);
        assert_eq!((store.generated_game(), store.is_saved()), (None, true));
        memory.leave_room_for(None);
        store.begin(&game(1, Origin::Generated));
        assert!(store.generated_game().is_some() && !store.retry());
        assert_eq!(store.take_unreadable(), [why]);
        assert_eq!(memory.contents().into_values().collect::<Vec<_>>(), [text]);
    }
}

#[test]
fn side_games_are_listed_last_played_first() {
    let mut store = tab(&Memory::default());
    let games = [2, 3, 1].map(|id| {
        let puzzle = crate::generate(Level::Easy, id.into());
        let at = Moment { millis: id.into(), zone: 0 };
        Game::new(Start { puzzle, at, ..start(id, Origin::Opened) })
    });
    games.iter().for_each(|game| store.begin(game));
    let ids = |games: Vec<Game>| games.iter().map(|game| game.start().id.0).collect::<Vec<_>>();
    assert_eq!(ids(store.side_games()), [3, 2, 1]);
    store.delete_side_game(games[0].puzzle().givens());
    assert_eq!(ids(store.side_games()), [3, 1]);
}

/// What a browser held after play of every kind with format 1. It must open in every release.
const FORMAT_1: &str = include_str!("../../tests/data/save-1.tsv");

#[test]
fn a_real_save_of_format_1_opens_whole() {
    let mut memory = Memory::default();
    for (key, text) in FORMAT_1.lines().filter_map(|line| line.split_once('\t')) {
        memory.set(key, Some(text));
    }
    let mut store = tab(&memory);
    let (mut game, finished) = (store.generated_game().unwrap(), store.last_finished().unwrap());
    let side = store.side_games().remove(0);

    // Written again, every record is the same to the byte, so nothing of it was passed over.
    let written = [
        record::encode(&store.get::<DailyProgress>()),
        record::encode(&finished),
        record::encode(&game),
        record::encode(&store.get::<PracticeProgress>()),
        record::encode(&store.get::<Settings>()),
        record::encode(&side),
        record::encode(&store.get::<Statistics>()),
    ];
    assert_eq!(memory.contents().into_values().collect::<Vec<_>>(), written);
    assert_eq!(store.take_unreadable(), []);

    assert_eq!((game.mistakes(), game.hints(), game.can_redo()), (1, 1, true));
    while game.apply(&Action::Undo).is_some() {}
    assert_eq!(game.board(), &Board::new(game.puzzle().givens()));
    assert_eq!(wins_and_losses(&memory), (1, 0));
}
