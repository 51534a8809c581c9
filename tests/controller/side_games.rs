//! Games from links and imports, beside the generated one.

use nonet::{
    controller::*,
    engine::{CellSet, Level, Puzzle},
    game::{MistakeMode, Outcome, Statistics, save::MAX_SIDE_GAMES},
};

use super::{EASY, POINTING, player::*};

fn saved_givens(player: &mut Player) -> Vec<String> {
    player.store.side_games().iter().map(|game| game.puzzle().givens().to_string()).collect()
}

/// A player with as many side games as are kept.
fn at_the_limit() -> (Player, Vec<Puzzle>) {
    let levels = [Level::Easy, Level::Medium].into_iter();
    let puzzles = levels.flat_map(|level| (1..=31).map(move |number| puzzle(level, number)));
    let (mut player, puzzles) = (Player::at("open/"), Vec::from_iter(puzzles.take(MAX_SIDE_GAMES)));
    for &puzzle in &puzzles {
        player.send(Event::Open(SidePuzzle::new(puzzle, None)));
    }
    (player, puzzles)
}

#[test]
fn one_leaves_the_generated_game_and_the_statistics_untouched() {
    let mut player = Player::playing_easy();
    player.fill(1);
    let digits = player.digits();
    player.follow_link(EASY);
    player.win();
    assert_eq!(player.store.get::<Statistics>(), Statistics::default());

    player.open(Dialog::Setup);
    player.send(Event::Continue);
    assert_eq!((player.digits(), player.address()), (digits, ""));
}

#[test]
fn it_survives_a_reload_is_resumed_by_its_link_and_starts_afresh_once_finished() {
    let mut player = Player::linked_to(EASY);
    player.fill(1);
    let begun = player.digits();
    player.reload();
    assert_eq!(player.digits(), begun);
    player.follow_link(POINTING);
    player.follow_link(EASY);
    assert_eq!(player.digits(), begun);

    player.win();
    player.reload();
    assert_eq!(player.view().outcome, Some(Outcome::Won));
    assert_eq!(saved_givens(&mut player), [POINTING]);
    player.follow_link(EASY);
    assert_eq!(player.digits(), grid(EASY));
}

#[test]
fn it_plays_in_the_remembered_mistake_mode() {
    let mut player = Player::at("");
    player.set(|settings| settings.mode = MistakeMode::Lives);
    player.follow_link(EASY);
    // A wrong digit that repeats nothing, which only this mode shows.
    player.enter(cell(2), digit(1));
    assert_eq!(player.game().red_cells(), CellSet::of(cell(2)));
}

#[test]
fn a_lost_game_is_tried_again_in_its_own_mode() {
    let mut player = Player::playing(Level::Easy, MistakeMode::Lives);
    player.err(3);
    let lost = *player.game().start();
    player.set(|settings| settings.mode = MistakeMode::Unlimited);
    player.send(Event::Open((&lost).into()));
    assert_eq!((player.digits(), player.game().start().mode), (player.givens(), lost.mode));
    player.win();
    assert_eq!(player.wins_and_losses(Level::Easy), (0, 1));
}

#[test]
fn the_last_played_is_listed_first_and_continue_is_not_for_it() {
    let mut player = Player::linked_to(EASY);
    player.fill(1);
    player.skip(1);
    player.follow_link(POINTING);
    player.visit("");
    player.send(Event::Continue);
    assert!(player.view().wants_setup);
    assert_eq!(saved_givens(&mut player), [POINTING, EASY]);

    let start = *player.store.side_games()[1].start();
    player.send(Event::Open((&start).into()));
    assert_eq!((player.game().start(), player.game().progress()), (&start, (1, 51)));
}

#[test]
fn one_that_is_deleted_from_the_list_leaves_the_board_without_a_word() {
    let mut player = Player::linked_to(EASY);
    player.go("games/");
    player.store.delete_side_game(&grid(EASY));
    player.send(Event::RecordsChanged);
    assert_eq!((player.controller.game(), player.controller.notices()), (None, &[][..]));
    assert!(player.memory.is_empty());
}

#[test]
fn at_the_limit_a_kept_one_opens_and_a_new_one_may_be_given_up() {
    let (mut player, kept) = at_the_limit();
    player.follow_link(&kept[7].givens().to_string());
    assert!(player.view().is_running);

    player.follow_link(EASY);
    assert!(matches!(player.view().launch, Launch::NoRoom(_)) && !player.view().wants_setup);
    player.close_dialog();
    assert!(player.view().wants_setup);
    assert_eq!(player.store.side_games().len(), MAX_SIDE_GAMES);
}

#[test]
fn at_the_limit_the_player_chooses_what_goes_and_a_position_waits_for_that() {
    let (mut player, kept) = at_the_limit();
    player.go("open/");
    let side = SidePuzzle::new(EASY.parse().unwrap(), None);
    player.send_page(PageEvent::OpenAt(side, Some("marks".into())));
    assert_eq!((player.view().launch, player.controller.position()), (Launch::NoRoom(side), None));

    player.store.delete_side_game(kept[2].givens());
    player.send(Event::Open(side));
    assert_eq!((player.givens(), player.controller.position()), (grid(EASY), Some("marks")));
    assert!(player.view().is_running);
    let is_kept = kept.iter().map(|it| player.store.side_game(it.givens()).is_some());
    assert!(is_kept.enumerate().all(|(place, is_kept)| is_kept == (place != 2)));
}
