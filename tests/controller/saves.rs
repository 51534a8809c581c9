//! Nothing is lost: to a killed page, another tab, or storage that is blocked, full or damaged.

use nonet::{
    controller::*,
    engine::{Digit, Level},
    game::{
        MistakeMode, Outcome, Settings,
        input::Command,
        save::{Storage, Unreadable},
    },
};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::player::*;

const GAME: &str = "nonet:game";

fn second_tab(player: &Player) -> Player {
    let mut other = player.other_tab("");
    other.send(Event::Continue);
    other
}

#[test]
fn moves_are_saved_after_their_paint_and_all_at_once() {
    let mut player = Player::playing_easy();
    let keys = [Command::FillNotes, Command::Undo, Command::Redo];
    let effects = player.effects_of(|it| keys.into_iter().for_each(|key| it.send(Event::Key(key))));
    assert_eq!(effects.iter().filter(|it| **it == Effect::SaveAfterPaint).count(), 1);
    assert_eq!(player.saved_game().unwrap().timeline(), []);
    player.paint();
    assert_eq!(player.saved_game().as_ref(), Some(player.game()));
}

#[test]
fn a_page_that_closes_before_the_paint_saves_the_move() {
    let mut player = Player::playing_easy();
    player.open(Dialog::Menu);
    player.send(Event::Key(Command::FillNotes));
    player.reload();
    assert_eq!(player.saved_game().unwrap().timeline().len(), 1);
}

#[test]
fn a_page_killed_after_each_of_50_random_moves_resumes_where_it_was() {
    let mut player = Player::playing(Level::Hard, MistakeMode::Unlimited);
    let (blank, cells) = (player.game().board().clone(), player.empty_cells());
    let mut keys = vec![Command::Erase, Command::Undo, Command::Redo, Command::FillNotes];
    keys.extend(Digit::all().step_by(3).flat_map(|it| [Command::Digit(it), Command::Note(it)]));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    for _ in 0..50 {
        player.select(*cells[..6].choose(&mut random).unwrap());
        player.press(*keys.choose(&mut random).unwrap());
        let before = player.game().clone();
        player.load();
        player.send(Event::Continue);
        assert_eq!(player.game(), &before);
    }
    assert!(player.game().timeline().len() > 25);
    (0..50).for_each(|_| player.press(Command::Undo));
    assert_eq!(player.game().board(), &blank);
}

#[test]
fn a_tab_that_missed_the_news_never_writes_over_newer_progress() {
    let mut player = Player::playing_easy();
    let (mut other, cells) = (second_tab(&player), player.empty_cells());
    other.fill(1);
    let right = player.solution(cells[1]);
    player.enter(cells[1], right);
    other.send(Event::RecordsChanged);
    assert_eq!(other.digits(), player.digits());
    other.fill(1);

    player.wait(1000);
    player.reload();
    player.send(Event::Continue);
    assert_eq!(player.empty_cells(), cells[3..]);
}

#[test]
fn a_game_finished_in_two_tabs_counts_once() {
    let mut player = Player::playing_easy();
    let all_but_one = player.empty_cells().len() - 1;
    player.fill(all_but_one);
    second_tab(&player).win();
    player.win();
    assert_eq!(player.view().outcome, Some(Outcome::Won));
    assert_eq!(player.wins_and_losses(Level::Easy), (1, 0));
    assert!(!player.controller.has_moved(), "the win is not this tab's to celebrate");
}

#[test]
fn a_game_that_another_tab_replaces_leaves_the_board_with_a_word() {
    let mut player = Player::playing_easy();
    let mut other = second_tab(&player);
    other.set(|settings| settings.level = Level::Hard);
    other.play_new();
    player.send(Event::RecordsChanged);
    assert_eq!(player.controller.notices(), [Notice::GameGone]);
    assert!(player.view().wants_setup);
    player.send(Event::Continue);
    assert_eq!(player.game(), other.game());
    assert_eq!(player.wins_and_losses(Level::Easy), (0, 1));
}

#[test]
fn with_storage_blocked_the_game_plays_and_says_once_that_it_is_not_saving() {
    let mut player = Player::at("");
    player.memory.set_full(true);
    player.play_new();
    assert_eq!(player.controller.notices(), [Notice::NotSaving]);
    player.send(Event::Dismiss(Notice::NotSaving));
    player.win();
    assert!(player.controller.notices().is_empty() && !player.view().is_saved);
    assert_eq!(player.wins_and_losses(Level::Easy), (1, 0));
}

#[test]
fn full_storage_is_written_as_soon_as_there_is_room() {
    let mut player = Player::playing_easy();
    let before = player.memory.get(GAME);
    player.memory.set_full(true);
    player.press(Command::FillNotes);
    player.send(Event::RetrySaving);
    assert_eq!(player.controller.notices(), [Notice::NotSaving]);
    assert_eq!(player.memory.get(GAME), before);

    player.memory.set_full(false);
    player.send(Event::RetrySaving);
    assert!(player.controller.notices().is_empty() && player.view().is_saved);
    assert_ne!(player.memory.get(GAME), before);
}

#[test]
fn closing_an_idle_tab_costs_a_tab_that_cannot_save_none_of_its_moves() {
    let mut player = Player::playing_easy();
    let mut idle = second_tab(&player);
    idle.wait(1500);
    // Room for the idle tab's clock, but not for a move.
    player.memory.limit_size(player.memory.size() + 10);
    player.fill(10);
    assert_eq!(player.controller.notices(), [Notice::NotSaving]);
    let (digits, before) = (player.digits(), player.memory.get(GAME));

    idle.send(Event::Visible(false));
    assert_ne!(player.memory.get(GAME), before);
    player.press(Command::Undo);
    player.press(Command::Redo);
    assert_eq!(player.digits(), digits);

    // Storage is still full, but the mirror had room.
    player.reload();
    player.send(Event::Continue);
    assert_eq!((player.digits(), player.game().timeline().len()), (digits, 12));
}

#[test]
fn a_damaged_save_is_reported_and_kept_aside_and_costs_nothing_else() {
    let mut player = Player::playing(Level::Hard, MistakeMode::Unlimited);
    player.play_new();
    player.visit("how-to-play/");
    let damaged = player.memory.get(GAME).unwrap()[..200].to_owned();
    player.memory.set(GAME, Some(&damaged));

    player.visit("");
    player.store.generated_game();
    player.send(Event::RecordsRead);
    assert_eq!(player.controller.notices(), [Notice::Unreadable(Unreadable::Damaged)]);
    assert_eq!(player.store.get::<Settings>().level, Level::Hard);
    player.play_new();
    assert_eq!(player.memory.get("nonet:damaged:game:1"), Some(damaged));
    assert_eq!(player.wins_and_losses(Level::Hard), (0, 1));
}

#[test]
fn a_save_from_a_newer_release_is_left_alone_with_one_notice() {
    let newer = r#"{"version":99,"data":{"future":true}}"#;
    let mut player = Player::at("");
    player.memory.set(GAME, Some(newer));
    player.play_new();
    assert_eq!(player.controller.notices(), [Notice::Unreadable(Unreadable::Newer)]);
    player.win();
    assert_eq!(player.memory.get(GAME).as_deref(), Some(newer));
}

#[test]
fn dismissing_a_notice_that_is_not_showing_changes_nothing() {
    let mut player = Player::playing_easy();
    assert_eq!(player.changes(|it| it.send(Event::Dismiss(Notice::NoLanguage))), []);
}
