//! Links to puzzles of the other kinds, which a worker checks before their games begin.

use nonet::{
    Clues, Code, Kind, Level, Puzzle,
    controller::*,
    formats::Cause,
    game::{Category, daily::KILLER},
};

use super::{EASY, player::*};

fn link(puzzle: &Puzzle) -> String {
    format!("?p={puzzle}")
}

fn opened(puzzle: &Puzzle) -> Player {
    let mut player = Player::at(&link(puzzle));
    player.check_link();
    player
}

#[test]
fn a_line_or_a_code_of_each_kind_opens_a_graded_side_game() {
    for &kind in &Kind::ALL[2..] {
        let puzzle = made(Category { kind, level: Level::Easy }, 1);
        for address in [link(&puzzle), format!("?p={}", Code::of(&puzzle))] {
            let mut player = Player::at(&address);
            assert_eq!(player.view().launch, Launch::Checking(*puzzle.clues()), "{address}");
            player.check_link();
            let game = player.game();
            assert_eq!((game.puzzle(), game.start().level), (&puzzle, Some(Level::Easy)));
            assert!(game.is_side_game() && player.view().is_running);
            assert_eq!((player.history.len(), player.store.settings().kind), (1, Kind::Classic));
            assert_eq!(player.controller.address(), format!("?p={}", Code::of(&puzzle)));
        }
    }
}

#[test]
fn two_killers_without_givens_are_two_games_that_reopen_with_no_worker() {
    let [one, other] = [1, 2].map(|seed| made(KILLER, seed));
    assert_eq!(one.givens(), other.givens());
    let mut player = opened(&one);
    player.fill(2);
    player.visit(&link(&other));
    player.check_link();
    player.fill(5);
    player.reload();
    assert_eq!((player.game().puzzle(), player.game().progress().0), (&other, 5));
    player.win();
    player.reload();
    assert!(player.view().outcome.is_some());

    player.visit(&link(&one));
    assert_eq!((player.game().puzzle(), player.game().progress().0), (&one, 2));
    assert_eq!(
        Vec::from_iter(player.store.past_games().iter().map(|it| it.clues)),
        [*other.clues()]
    );
}

#[test]
fn back_leads_from_one_killer_to_the_one_before() {
    let [one, other] = [1, 2].map(|seed| made(KILLER, seed));
    let mut player = opened(&one);
    player.send(Event::Open(SidePuzzle::new(other, Some(KILLER.level))));
    assert_eq!(player.game().puzzle(), &other);
    player.back();
    assert_eq!(player.game().puzzle(), &one);
}

#[test]
fn an_answer_is_dropped_once_the_player_has_cancelled_or_left() {
    let puzzle = made(KILLER, 1);
    let leave: [fn(&mut Player); 2] = [|it| it.send(Event::CancelLaunch), |it| it.go("daily/")];
    for leave in leave {
        let mut player = Player::at(&link(&puzzle));
        leave(&mut player);
        player.send_page(PageEvent::Checked(Ok(SidePuzzle::new(puzzle, None))));
        assert_eq!((player.view().start, player.view().launch), (None, Launch::Idle));
    }
}

#[test]
fn a_line_that_is_no_puzzle_is_refused_by_its_cause() {
    let mut player = Player::at("?p=................/cages=3:0+1");
    player.check_link();
    assert!(matches!(player.view().launch, Launch::Refused(Cause::MultipleSolutions(_))));
    let player = Player::at("?p=................/knights");
    assert!(matches!(player.view().launch, Launch::Refused(_)) && player.view().wants_setup);
}

#[test]
fn a_position_waits_for_its_puzzle() {
    let mut player = Player::at(&format!("{}&at=marks", link(&made(KILLER, 1))));
    assert_eq!(player.controller.position(), None);
    player.check_link();
    assert_eq!(player.controller.position(), Some("marks"));
}

#[test]
fn the_generator_is_never_asked_for_the_level_of_another_kind() {
    let mut player = Player::at("open/");
    player.send(Event::Open(SidePuzzle::new(made(KILLER, 1), None)));
    assert_eq!((player.job(Errand::Grading), player.is_ungraded()), (None, false));
}

#[test]
fn the_same_givens_under_other_rules_are_another_game() {
    let mut player = Player::linked_to(EASY);
    player.fill(1);
    let caged: Clues = format!("{EASY}/cages=8:0+1").parse().unwrap();
    player.visit(&format!("?p={caged}"));
    player.check_link();
    assert_eq!((player.game().puzzle().clues(), player.game().progress().0), (&caged, 0));
}
