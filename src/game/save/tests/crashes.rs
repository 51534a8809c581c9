//! What the mirror brings back, and what it leaves alone.

use super::*;

#[test]
fn a_crash_at_any_point_loses_nothing() {
    for last_on_disk in 0..7 {
        let memory = Memory::default();
        let (mut store, mut game) = (memory.tab(), game(1, Origin::Generated));
        let side = side_game();
        for step in 0..7 {
            if step == last_on_disk {
                memory.write_to_disk();
            }
            match step {
                0 => store.begin(&side),
                1 => store.update(|settings: &mut Settings| settings.theme = Theme::Dark),
                2 => store.save(&won(9, 1000)),
                3 => store.begin(&game),
                4 => write_notes(&mut store, &mut game, 70),
                5 => write_notes(&mut store, &mut game, 70),
                _ => store.delete_side_game(side.puzzle().givens()),
            }
        }
        let before = memory.contents();
        memory.crash();
        assert_eq!(memory.tab().generated_game(), Some(game));
        assert_eq!(memory.contents(), before, "{last_on_disk}");
    }
}

fn side_game() -> Game {
    game(5, Origin::Opened)
}

#[test]
fn a_game_won_just_before_a_crash_counts_once_and_is_not_offered_again() {
    let (memory, mut store, mut game) = playing();
    memory.write_to_disk();
    solve(&mut game);
    store.save(&game);
    memory.crash();
    assert_eq!((wins_and_losses(&memory), memory.get("nonet:game")), ((1, 0), None));
}

#[test]
fn a_clock_that_is_set_back_loses_no_move() {
    let (memory, mut store, mut game) = playing();
    memory.write_to_disk();
    memory.move_clock(-3_600_000);
    write_notes(&mut store, &mut game, 3);
    memory.crash();
    assert_eq!(memory.tab().generated_game(), Some(game));
}

#[test]
fn the_first_change_to_a_record_without_a_time_outlives_a_crash() {
    let mut memory = Memory::default();
    memory.set("nonet:settings", Some(r#"{"version":1,"data":{"theme":"dark"}}"#));
    memory.write_to_disk();
    memory.tab().update(|settings: &mut Settings| settings.theme = Theme::Light);
    memory.crash();
    assert_eq!(memory.tab().get::<Settings>().theme, Theme::Light);
}

#[test]
fn a_mirror_that_lacks_a_piece_never_replaces_a_whole_game() {
    let (mut memory, mut store, mut game) = playing();
    let earlier = game.clone();
    memory.write_to_disk();
    write_notes(&mut store, &mut game, 70);
    let piece = memory.mirror().into_keys().find(|name| name.starts_with("piece:")).unwrap();
    memory.set_mirror(&piece, None);
    memory.crash();
    assert_eq!(memory.tab().generated_game(), Some(earlier));
}

#[test]
fn the_mirror_forgets_a_removal_after_a_day() {
    let memory = Memory::default();
    let (mut store, mut side) = (memory.tab(), side_game());
    store.begin(&side);
    write_notes(&mut store, &mut side, 70);
    store.delete_side_game(side.puzzle().givens());
    memory.tab();
    assert_eq!((memory.contents().len(), memory.mirror().len()), (0, 1));
    memory.move_clock(25 * 3_600_000);
    memory.tab();
    assert_eq!(memory.mirror().len(), 0);
}
