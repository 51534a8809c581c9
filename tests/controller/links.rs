//! The board and the address agree.

use nonet::{
    controller::*,
    engine::Level,
    formats::{Cause, Code},
};

use super::{EASY, POINTING, player::*};

fn address_of(givens: &str) -> String {
    format!("?p={}", Code::of(&givens.parse().unwrap()))
}

#[test]
fn a_link_is_live_with_no_worker_and_its_level_follows() {
    let mut player = Player::at(&format!("?p={EASY}"));
    assert!(!player.changed.contains(&Part::Setup) && player.view().is_running);
    assert_eq!((player.jobs[0].0, player.is_ungraded()), (Errand::Grading, true));
    player.enter(cell(2), digit(4));
    player.answer(Errand::Grading);
    player.reload();
    assert_eq!((player.game().start().level, player.history.len()), (Some(Level::Easy), 1));
    assert_eq!((player.digits()[cell(2)], player.job(Errand::Grading)), (Some(digit(4)), None));
}

#[test]
fn a_puzzle_beyond_the_techniques_is_graded_once_a_visit() {
    let beyond =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let player = Player::linked_to(beyond);
    assert_eq!((player.game().start().level, player.is_ungraded()), (None, false));
    assert_eq!(player.job(Errand::Grading), None);
}

#[test]
fn a_saved_game_opens_with_no_worker_however_its_link_is_spelled() {
    let mut player = Player::linked_to(EASY);
    let start = player.view().start;
    player.visit(&address_of(EASY));
    assert_eq!((player.view().start, player.job(Errand::Grading)), (start, None));
}

#[test]
fn a_bad_link_is_refused_on_the_start_screen() {
    let player = Player::at("?p=123");
    assert_eq!(player.view().launch, Launch::Refused(Cause::CellCount(3)));
    assert!(player.view().wants_setup);

    let mut player = Player::linked_to(&".".repeat(81));
    assert!(matches!(player.view().launch, Launch::Refused(_)) && player.view().wants_setup);
    player.play_new();
    assert_eq!((player.view().launch, player.address()), (Launch::Idle, ""));
}

#[test]
fn a_grade_that_failed_is_asked_for_again_when_the_game_ends() {
    let mut player = Player::at(&format!("?p={EASY}"));
    player.jobs.clear();
    player.send(Event::Graded(Err(WorkerError::Failed)));
    assert_eq!((player.job(Errand::Grading), player.is_ungraded()), (None, true));
    player.win();
    player.answer(Errand::Grading);
    let levels = Vec::from_iter(player.store.past_games().iter().map(|game| game.level));
    assert_eq!(levels, [Some(Level::Easy)]);
}

#[test]
fn a_game_that_was_left_before_its_grade_gets_it_at_the_next_visit() {
    let mut player = Player::at(&format!("?p={EASY}"));
    player.enter(cell(2), digit(4));
    player.visit("games/");
    let start = *player.unfinished()[0].start();
    assert!(player.controller.awaits_grade(&start));
    player.answer(Errand::Grading);
    let start = *player.unfinished()[0].start();
    assert_eq!((start.level, player.controller.awaits_grade(&start)), (Some(Level::Easy), false));
}

#[test]
fn an_imported_game_gets_its_own_address() {
    let mut player = Player::at("open/");
    player.import(EASY);
    assert_eq!([player.address(), &player.controller.address()], [&address_of(EASY); 2]);
}

#[test]
fn a_position_leaves_the_address_so_that_no_reload_opens_it_again() {
    let mut player = Player::at(&format!("?p={EASY}&at=marks"));
    assert_eq!(player.controller.position(), Some("marks"));
    assert_eq!((player.address(), player.history.len()), (&*address_of(EASY), 1));
    player.send_page(PageEvent::PositionDone);
    assert_eq!(player.controller.position(), None);
    player.reload();
    assert_eq!(player.controller.position(), None);

    player.visit(&format!("?p={EASY}&at=more"));
    assert_eq!(player.controller.position(), Some("more"));
}

#[test]
fn the_position_of_a_refused_link_goes_to_no_other_game() {
    let mut player = Player::at("?p=123&at=marks");
    player.import(POINTING);
    assert_eq!((player.givens(), player.controller.position()), (grid(POINTING), None));
}

#[test]
fn a_link_cut_off_before_its_puzzle_is_refused_as_empty() {
    for address in ["?p=", "?p"] {
        assert_eq!(Player::at(address).view().launch, Launch::Refused(Cause::Empty), "{address}");
    }
}

#[test]
fn a_percent_encoded_position_is_decoded() {
    let player = Player::at(&format!("?from=chat&p={EASY}&at=some%2Dmarks"));
    assert_eq!(player.controller.position(), Some("some-marks"));
}
