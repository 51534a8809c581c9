//! Daily puzzles, from the calendar or from a friend.

use nonet::{
    controller::*,
    engine::{Level, Puzzle},
    game::{DailyProgress, Date, MistakeMode, Origin, Statistics, daily},
};

use super::{NEW_YEAR, player::*};

const HOUR: u64 = 3_600_000;

/// The day of the story, which is 1 March 2026, and its Easy puzzle.
fn today() -> (Date, Puzzle) {
    (Date::new(2026, 3, 1).unwrap(), daily::puzzle(Level::Easy, 2026, 3, 1).unwrap())
}

/// A player at the calendar, at the midnight that begins that day or one so many days later.
fn at_the_calendar(days: i64) -> Player {
    let mut player = Player::at("daily/");
    player.now.moment = NEW_YEAR.plus(59 + days);
    player
}

fn choose_todays(player: &mut Player) {
    let (date, puzzle) = today();
    let side = SidePuzzle { daily: Some(date), ..SidePuzzle::new(puzzle, Some(Level::Easy)) };
    player.send(Event::Open(side));
}

fn follow_todays_link(player: &mut Player) {
    player.follow_link(&today().1.givens().to_string());
}

/// Has the assistant look, as the page does whenever a game starts or ends.
pub fn recognise(player: &mut Player) {
    let tab = &mut **player;
    let puzzles = tab.controller.possible_dailies(&mut tab.store);
    tab.send_page(PageEvent::Recognised(daily::recognise(&puzzles, tab.now.moment.date())));
}

/// Whether the puzzle is solved, and for how many days the streak has run.
fn result(player: &mut Player) -> (bool, usize) {
    let progress = player.store.get::<DailyProgress>();
    (progress.is_solved(today().0, Level::Easy), progress.streak(player.now.moment))
}

#[test]
fn a_past_day_is_solved_but_joins_no_streak_and_today_does() {
    for (days_late, streak) in [(0, 1), (1, 0)] {
        let mut player = at_the_calendar(days_late);
        choose_todays(&mut player);
        player.win();
        assert_eq!(result(&mut player), (true, streak));
        assert_eq!(player.store.get::<Statistics>(), Statistics::default());
    }
}

#[test]
fn one_lost_on_its_day_is_tried_afresh_and_counts_when_that_wins_after_midnight() {
    let mut player = at_the_calendar(0);
    player.set(|settings| settings.mode = MistakeMode::Lives);
    choose_todays(&mut player);
    player.err(3);
    assert!(player.store.get::<DailyProgress>().is_lost(today().0, Level::Easy));

    player.skip(24 * HOUR + 1);
    let again = player.game().start().into();
    player.send(Event::Open(again));
    assert_eq!(player.digits(), player.givens());
    player.win();
    assert_eq!(result(&mut player), (true, 1));
}

#[test]
fn midnight_swaps_no_game() {
    let mut player = at_the_calendar(0);
    player.skip(23 * HOUR);
    choose_todays(&mut player);
    let start = player.view().start;
    player.skip(2 * HOUR);
    player.reload();
    assert_eq!(player.view().start, start);
    player.win();
    assert_eq!(result(&mut player), (true, 1));
}

#[test]
fn one_from_a_link_counts_and_its_board_neither_waits_nor_stirs() {
    let mut player = at_the_calendar(0);
    follow_todays_link(&mut player);
    player.fill(3);
    player.take_hint(2);
    let (board, input) = (player.game().board().clone(), player.view().input);
    assert_eq!(player.game().start().origin, Origin::Opened);

    recognise(&mut player);
    assert_eq!(player.game().start().origin, Origin::Daily(today().0));
    assert_eq!((player.game().board(), player.view().input), (&board, input));
    assert!(player.view().has_hint());
    player.win();
    assert_eq!(result(&mut player), (true, 1));
}

#[test]
fn it_counts_when_it_is_won_before_it_is_recognised() {
    let mut player = at_the_calendar(0);
    follow_todays_link(&mut player);
    player.win();
    assert_eq!(result(&mut player), (false, 0));
    assert!(player.changes(recognise).contains(&Part::Records));
    assert_eq!(player.game().start().origin, Origin::Daily(today().0));
    assert_eq!(result(&mut player), (true, 1));
}

#[test]
fn it_counts_at_the_next_visit_if_the_worker_failed() {
    let mut player = at_the_calendar(0);
    follow_todays_link(&mut player);
    player.win();
    player.skip(24 * HOUR);
    player.visit("daily/");
    recognise(&mut player);
    assert_eq!(result(&mut player), (true, 1));
}

#[test]
fn it_counts_when_it_was_won_and_left_before_its_grade() {
    let mut player = at_the_calendar(0);
    player.visit(&format!("?p={}", today().1.givens()));
    player.win();
    player.visit("daily/");
    recognise(&mut player);
    player.answer(Errand::Grading);
    let levels = Vec::from_iter(player.store.past_games().iter().map(|game| game.level));
    assert_eq!(levels, [Some(Level::Easy)]);
    recognise(&mut player);
    assert_eq!(result(&mut player), (true, 1));
}

#[test]
fn it_counts_when_it_was_opened_a_day_early() {
    let mut player = at_the_calendar(-1);
    follow_todays_link(&mut player);
    recognise(&mut player);
    assert_eq!(player.game().start().origin, Origin::Daily(today().0));
    player.skip(32 * HOUR);
    player.visit("daily/");
    choose_todays(&mut player);
    player.win();
    assert_eq!(result(&mut player), (true, 1));
}

#[test]
fn it_counts_from_an_import_or_the_saved_games_where_it_waited_for_its_day() {
    let mut player = at_the_calendar(-9);
    let givens = today().1.givens().to_string();
    player.import(&givens);
    recognise(&mut player);
    assert_eq!(player.game().start().origin, Origin::Opened);
    player.visit("games/");
    recognise(&mut player);

    player.skip(9 * 24 * HOUR);
    player.import(&givens);
    recognise(&mut player);
    player.win();
    assert_eq!(result(&mut player), (true, 1));
}

#[test]
fn after_the_first_look_a_generated_game_calls_for_none() {
    let mut player = at_the_calendar(-9);
    follow_todays_link(&mut player);
    player.play_new();
    let tab = &mut *player;
    let looks = [(); 2].map(|()| tab.controller.possible_dailies(&mut tab.store).len());
    assert_eq!(looks, [1, 0]);
}
