//! Games whose history is stored in pieces.

use super::*;

fn pieces(memory: &Memory) -> Vec<String> {
    memory.keys().into_iter().filter(|key| key.starts_with("nonet:piece:")).collect()
}

#[test]
fn a_move_writes_a_small_part_of_a_long_game() {
    let (memory, mut store, mut game) = playing();
    write_notes(&mut store, &mut game, 1000);
    memory.take_bytes_written();
    write_notes(&mut store, &mut game, 64);
    assert!(memory.take_bytes_written() / 64 < memory.size() / 10);
    assert_eq!(memory.tab().generated_game(), Some(game));
}

#[test]
fn undo_and_redo_cross_the_pieces_and_leave_none_behind() {
    let (memory, mut store, mut game) = playing();
    write_notes(&mut store, &mut game, 130);
    for (action, times) in [(Action::Undo, 70), (Action::Redo, 8), (Action::FillNotes, 1)] {
        for _ in 0..times {
            game.apply(&action).unwrap();
            store.save(&game);
            assert_eq!(memory.tab().generated_game().as_ref(), Some(&game));
        }
    }
    // 70 moves to undo, none to redo, and 210 in the timeline.
    assert_eq!(pieces(&memory).len(), 1 + 3);
    solve(&mut game);
    store.save(&game);
    assert_eq!((pieces(&memory), memory.tab().last_finished()), (Vec::new(), Some(game)));
}

#[test]
fn storage_that_fills_while_pieces_are_written_keeps_the_game_as_it_was() {
    for room in 0..3 {
        let (memory, mut store, mut game) = playing();
        write_notes(&mut store, &mut game, 62);
        let before = memory.contents();
        memory.leave_room_for(Some(room));
        write_notes(&mut store, &mut game, 1);
        assert_eq!(memory.contents(), before);
        memory.leave_room_for(None);
        assert!(store.retry());
        assert_eq!((pieces(&memory).len(), memory.tab().generated_game()), (2, Some(game)));
    }
}

#[test]
fn two_tabs_take_turns_in_a_long_game() {
    let (memory, mut first, mut game) = playing();
    let mut second = memory.tab();
    second.begin(&game);
    for _ in 0..3 {
        let behind = game.clone();
        write_notes(&mut first, &mut game, 50);
        assert_eq!(second.catch_up(&behind), Some(Elsewhere::Played(Box::new(game.clone()))));
        std::mem::swap(&mut first, &mut second);
    }
}

#[test]
fn a_game_that_lacks_a_piece_is_reported_as_damaged() {
    let (mut memory, mut store, mut game) = playing();
    write_notes(&mut store, &mut game, 70);
    memory.set(&pieces(&memory)[0], None);
    let mut store = memory.tab();
    assert_eq!(
        (store.generated_game(), store.take_unreadable()),
        (None, vec![Unreadable::Damaged])
    );
    assert!(memory.get("nonet:damaged:game:1").is_some());
}
