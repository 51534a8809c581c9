//! The clock runs only during play.

use nonet::{controller::*, game::input::Command};

use super::player::*;

fn after_two_seconds_and_a_half() -> Player {
    let mut player = Player::playing_easy();
    player.wait(2500);
    assert_eq!(player.seconds(), 2);
    player
}

#[test]
fn it_stops_and_is_saved_for_every_interruption() {
    type Act = fn(&mut Player);
    let interruptions: [(Act, Act); 6] = [
        (|it| it.open(Dialog::Menu), |it| it.close_dialog()),
        (|it| it.open(Dialog::Pause), |it| it.back()),
        (|it| it.open(Dialog::Setup), |it| it.send(Event::Continue)),
        (|it| it.go("how-to-play/"), |it| it.send(Event::GoBack(String::new()))),
        (|it| it.send(Event::Visible(false)), |it| it.send(Event::Visible(true))),
        (|it| it.reload(), |it| it.send(Event::Continue)),
    ];
    for (number, (leave, come_back)) in interruptions.into_iter().enumerate() {
        let mut player = after_two_seconds_and_a_half();
        leave(&mut player);
        player.wait(4000);
        assert_eq!(player.saved_game().unwrap().time().millis(), 2500, "{number}");
        come_back(&mut player);
        player.wait(499);
        assert_eq!(player.seconds(), 2, "{number}");
        player.wait(1);
        assert_eq!(player.seconds(), 3, "{number}");
    }
}

#[test]
fn neither_sleep_nor_the_system_time_moves_it() {
    let mut player = after_two_seconds_and_a_half();
    player.skip(30 * 60 * 1000);
    player.now.moment = player.now.moment.plus(5 * 365);
    player.wait(1000);
    assert_eq!(player.seconds(), 3);
}

#[test]
fn a_tick_changes_only_the_time() {
    let mut player = after_two_seconds_and_a_half();
    assert_eq!(player.changes(|it| it.wait(3000)), [Part::Time]);
}

#[test]
fn a_killed_page_loses_less_than_five_seconds_of_the_clock() {
    let mut player = Player::playing_easy();
    for millis in (0..9000).step_by(450) {
        player.wait(millis);
        let shown = player.view().time;
        player.load();
        player.send(Event::Continue);
        assert!(shown.since(player.view().time).millis() < 4000, "after {millis}");
    }
    assert!(player.seconds() > 50);
}

#[test]
fn a_note_changes_only_the_game() {
    let mut player = after_two_seconds_and_a_half();
    player.press(Command::NextEmpty);
    assert_eq!(player.changes(|it| it.press(Command::Note(digit(3)))), [Part::Game]);
}

#[test]
fn a_stopped_clock_sets_no_alarm() {
    let mut player = after_two_seconds_and_a_half();
    player.open(Dialog::Pause);
    assert_eq!(player.effects_of(|it| it.wait(3000)), []);
}

#[test]
fn the_screen_stays_on_while_it_runs_if_the_player_wants() {
    let mut player = after_two_seconds_and_a_half();
    let mut asks = |act: fn(&mut Player)| {
        let asked = |effect| if let Effect::KeepAwake(it) = effect { Some(it) } else { None };
        player.effects_of(act).into_iter().filter_map(asked).collect::<Vec<_>>()
    };
    assert_eq!(asks(|it| it.open(Dialog::Menu)), [false]);
    assert_eq!(asks(|it| it.close_dialog()), [true]);
    assert_eq!(asks(|it| it.set(|settings| settings.keep_awake = false)), [false]);
    assert_eq!(asks(|it| it.set(|settings| settings.keep_awake = true)), [true]);
    assert_eq!(asks(Player::win), [false]);
}
