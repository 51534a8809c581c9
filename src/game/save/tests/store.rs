//! Games, tabs, and storage that is full or damaged.

use super::*;

#[test]
fn a_game_is_continued_until_it_is_finished() {
    let (memory, mut store, mut game) = playing();
    assert_eq!(memory.tab().generated_game().as_ref(), Some(&game));
    solve(&mut game);
    store.save(&game);
    assert_eq!((memory.tab().generated_game(), memory.tab().last_finished()), (None, Some(game)));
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

    let (mut second, mut ahead) = (memory.tab(), behind.clone());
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
    memory.tab().begin(&game(2, Origin::Generated));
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
    assert_eq!(memory.tab().generated_game(), Some(game));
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
    memory.tab().begin(&ahead);
    assert!(store.retry());
    assert_eq!(memory.tab().generated_game(), Some(ahead));
}

#[test]
fn a_damaged_record_is_kept_aside_and_costs_only_itself() {
    let (mut memory, _, game) = playing();
    for damage in ["{\"version\":1,\"data\":7}", "{"] {
        memory.set("nonet:statistics", Some(damage));
        let mut store = memory.tab();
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
    assert_eq!(memory.tab().generated_game(), Some(game));
}

#[test]
fn what_cannot_be_kept_aside_or_is_newer_is_left_alone() {
    let newer = "{\"version\":3,\"data\":\"anything\"}";
    for (text, room, why) in [(newer, None, Unreadable::Newer), ("{", Some(0), Unreadable::Damaged)]
    {
        let mut memory = Memory::default();
        memory.set("nonet:game", Some(text));
        memory.leave_room_for(room);
        let mut store = memory.tab();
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
    let mut store = Memory::default().tab();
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

#[test]
fn a_side_game_past_the_limit_waits_while_a_kept_one_still_opens() {
    let mut store = Memory::default().tab();
    let side = |seed: u32| Start {
        puzzle: crate::generate(Level::Easy, seed.into()),
        ..start(seed, Origin::Opened)
    };
    for seed in 0..MAX_SIDE_GAMES as u32 {
        let game = store.open_side_game(side(seed)).unwrap();
        store.begin(&game);
    }
    assert_eq!(store.open_side_game(side(99)), Err(TooManySideGames));

    let origin = Origin::Daily(NEW_YEAR.date());
    let resumed = store.open_side_game(Start { id: GameId(100), origin, ..side(7) }).unwrap();
    assert_eq!((resumed.start().id, resumed.start().origin), (GameId(7), origin));

    store.delete_side_game(side(7).puzzle.givens());
    assert_eq!(store.open_side_game(side(99)), Ok(Game::new(side(99))));
}

#[test]
fn a_tab_that_made_no_move_never_outranks_one_that_did() {
    for is_busy_tab_still_open in [true, false] {
        let (memory, mut busy, mut game) = playing();
        let (mut idle, mut unchanged) = (memory.tab(), game.clone());
        idle.begin(&unchanged);
        memory.limit_size(memory.size() + 5);
        write_notes(&mut busy, &mut game, 10);
        assert!(!busy.is_saved());

        // It closes, and saves its clock, for which there is room.
        unchanged.record_time(Time::from_millis(9000), NEW_YEAR);
        idle.save(&unchanged);
        assert!(idle.is_saved());

        memory.limit_size(usize::MAX);
        if is_busy_tab_still_open {
            assert_eq!((busy.catch_up(&game), busy.retry()), (None, true));
        }
        assert_eq!(memory.tab().generated_game(), Some(game));
    }
}

#[test]
fn a_move_that_waits_for_its_save_outranks_the_clock_of_an_idle_tab() {
    let (memory, mut busy, mut game) = playing();
    let (mut idle, mut unchanged) = (memory.tab(), game.clone());
    idle.begin(&unchanged);
    game.apply(&enter(3, 6));
    unchanged.record_time(Time::from_millis(9000), NEW_YEAR);
    idle.save(&unchanged);

    assert_eq!(busy.catch_up(&game), None);
    busy.save(&game);
    assert_eq!(memory.tab().generated_game(), Some(game));
}

#[test]
fn a_stored_game_cannot_change_a_given() {
    let text = playing().0.get("nonet:game").unwrap();
    for (sound, forged) in
        [("[2,[],[4]]", "[1,[],[3]]"), ("[2,[],[4]]", "[1,[3],[4]]"), ("[[5],[3]", "[[],[3]")]
    {
        let mut memory = Memory::default();
        memory.set("nonet:game", Some(&text.replace(sound, forged)));
        assert_eq!(memory.tab().generated_game(), None, "{forged}");
    }
}
