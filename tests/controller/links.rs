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
fn a_link_is_checked_before_any_other_job_and_never_shows_the_start_screen() {
    let mut player = Player::at(&format!("?p={EASY}"));
    assert_eq!(player.jobs[0], (Errand::Launch, Job::Check(grid(EASY))));
    player.answer(Errand::Launch);
    assert!(!player.changed.contains(&Part::Setup) && player.view().is_running);
    assert_eq!((player.game().start().level, player.history.len()), (Some(Level::Easy), 1));
}

#[test]
fn a_saved_game_opens_with_no_worker_however_its_link_is_spelled() {
    let mut player = Player::linked_to(EASY);
    let start = player.view().start;
    player.visit(&address_of(EASY));
    assert_eq!((player.view().start, player.job(Errand::Launch)), (start, None));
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
fn a_link_that_the_worker_failed_to_check_is_tried_again() {
    let mut player = Player::at(&format!("?p={EASY}"));
    player.send(Event::Checked(Err(WorkerError::Failed)));
    assert_eq!(player.view().launch, Launch::OpeningFailed(WorkerError::Failed));
    player.send(Event::RetryLaunch);
    player.answer(Errand::Launch);
    assert_eq!(player.givens(), grid(EASY));
}

#[test]
fn leaving_the_page_gives_up_a_link_that_is_being_checked() {
    let mut player = Player::at(&format!("?p={EASY}"));
    player.go("daily/");
    assert_eq!((player.view().launch, player.job(Errand::Launch)), (Launch::Idle, None));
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
    assert_eq!(player.controller.position(), None);
    player.answer(Errand::Launch);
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
    let mut player = Player::at(&format!("?from=chat&p={EASY}&at=some%2Dmarks"));
    player.answer(Errand::Launch);
    assert_eq!(player.controller.position(), Some("some-marks"));
}
