//! Several tabs on one device, which hear of each other late or not at all.

use nonet::{
    controller::*,
    engine::Level,
    game::{DailyProgress, Outcome, input::Command},
};

use super::player::*;

fn second_tab(player: &Player) -> Player {
    let mut other = player.other_tab("");
    other.send(Event::Continue);
    other
}

#[test]
fn two_tabs_take_turns_in_one_game() {
    let mut player = Player::playing_easy();
    let (mut other, cells) = (second_tab(&player), player.empty_cells());
    for _ in 0..3 {
        other.fill(1);
        player.hear();
        player.fill(1);
        other.hear();
    }
    other.press(Command::Undo);
    player.hear();
    assert_eq!((player.empty_cells(), player.summary().unfinished), (cells[5..].to_vec(), 1));
}

#[test]
fn an_idle_tab_that_missed_the_news_never_covers_newer_progress() {
    let mut player = Player::playing_easy();
    let mut idle = second_tab(&player);
    player.fill(5);
    idle.wait(9000);
    idle.send(Event::Visible(false));
    player.hear();
    assert_eq!(player.unfinished(), [player.game().clone()]);
    assert_eq!((player.game().progress().0, player.summary().unfinished), (5, 1));
}

#[test]
fn a_tab_takes_the_clock_of_another_and_keeps_its_selection() {
    let mut player = Player::playing_easy();
    player.select(cell(40));
    let input = player.view().input;
    second_tab(&player).wait(9000);
    player.hear();
    assert_eq!((player.seconds(), player.view().input), (9, input));
}

#[test]
fn different_moves_at_the_same_moment_are_both_kept() {
    let mut player = Player::playing_easy();
    let mut other = second_tab(&player);
    player.fill(1);
    other.press(Command::FillNotes);
    player.hear();
    let kept = player.unfinished();
    assert!(
        [player, other].iter().all(|tab| kept.iter().any(|it| it.board() == tab.game().board()))
    );
}

#[test]
fn a_game_finished_in_three_tabs_counts_once() {
    let mut player = Player::playing_easy();
    let (mut second, mut third) = (second_tab(&player), second_tab(&player));
    second.wait(1000);
    third.press(Command::FillNotes);
    [&mut player, &mut second, &mut third].into_iter().for_each(Player::win);
    let summary = player.summary();
    assert_eq!((summary.wins, summary.past_games, summary.unfinished), (1, 1, 0));
}

#[test]
fn a_tab_shows_the_win_of_another_and_does_not_celebrate_it() {
    let mut player = Player::playing_easy();
    player.fill(1);
    second_tab(&player).win();
    player.hear();
    assert_eq!((player.view().outcome, player.controller.has_moved()), (Some(Outcome::Won), false));
}

#[test]
fn three_dailies_finished_at_once_in_three_tabs_are_all_solved() {
    let player = Player::at("");
    for (day, mut tab) in (1..).zip([(); 3].map(|()| player.other_tab("daily/"))) {
        tab.open_daily(day);
        tab.win();
    }
    assert_eq!(player.memory.tab().get::<DailyProgress>().solved_count(Level::Easy), 3);
}

#[test]
fn two_tabs_keep_all_four_wins_of_a_time_when_nothing_could_be_stored() {
    let player = Player::at("");
    let mut tabs = [(); 2].map(|()| player.other_tab(""));
    player.memory.set_full(true);
    for place in [0, 1, 0, 1] {
        tabs[place].play_new();
        tabs[place].win();
    }
    player.memory.set_full(false);
    for tab in &mut tabs {
        tab.store.retry();
        tab.hear();
    }
    assert_eq!((player.summary().wins, player.summary().past_games), (4, 4));
}

#[test]
fn a_tab_that_abandons_a_game_too_late_takes_no_win_away() {
    let mut player = Player::playing_easy();
    let mut late = second_tab(&player);
    player.win();
    late.play_new();
    assert_eq!((player.summary().wins, player.summary().losses), (1, 0));
}

#[test]
fn a_game_that_another_tab_replaces_leaves_the_board_with_a_word() {
    let mut player = Player::playing_easy();
    let mut other = second_tab(&player);
    other.set(|settings| settings.level = Level::Hard);
    other.play_new();
    player.hear();
    assert_eq!(player.controller.notices(), [Notice::GameGone]);
    assert!(player.view().wants_setup);
    player.send(Event::Continue);
    assert_eq!(player.game(), other.game());
    assert_eq!(player.wins_and_losses(Level::Easy), (0, 1));
}
