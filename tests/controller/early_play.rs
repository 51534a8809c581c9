//! What becomes of the taps that were made before the app arrived.

use nonet::{
    Candidate,
    controller::*,
    engine::CellSet,
    game::{
        MistakeMode, Time,
        input::{Command, PadMode},
    },
};

use super::{EASY, POINTING, player::*};

fn entry(index: usize, value: u8) -> EarlyMark {
    EarlyMark::Digit(Candidate { cell: cell(index), digit: digit(value) })
}

fn note(index: usize, value: u8) -> EarlyMark {
    EarlyMark::Note(Candidate { cell: cell(index), digit: digit(value) })
}

/// The board of `EASY` with these marks, and its third cell selected.
fn early(marks: &[EarlyMark]) -> Event {
    Event::EarlyPlay(EarlyPlay {
        givens: grid(EASY),
        marks: marks.to_vec(),
        selected: Some(cell(2)),
        tool: None,
        is_noting: true,
        time: Time::from_millis(2000),
    })
}

fn first_row(player: &Player) -> String {
    player.digits().to_string()[..9].to_owned()
}

fn notes(player: &Player, index: usize) -> String {
    player.game().board()[cell(index)].notes.to_string()
}

#[test]
fn they_become_moves_that_are_timed_saved_and_undone_one_by_one() {
    let mut player = Player::linked_to(EASY);
    let effects = player.effects_of(|it| it.send(early(&[entry(2, 4), note(3, 2), note(3, 6)])));
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Feedback(_))));
    let input = player.view().input;
    assert_eq!((input.selection, input.mode), (CellSet::of(cell(2)), PadMode::Notes));
    assert_eq!(player.seconds(), 2);

    player.reload();
    assert_eq!((first_row(&player), notes(&player, 3)), ("534.7....".into(), "26".into()));
    player.press(Command::Undo);
    assert_eq!((first_row(&player), notes(&player, 3)), ("534.7....".into(), "2".into()));
}

#[test]
fn a_wrong_digit_stays_and_is_red_but_costs_nothing() {
    for mode in [MistakeMode::Lives, MistakeMode::Unlimited] {
        let mut player = Player::at("");
        player.set(|settings| settings.mode = mode);
        player.follow_link(EASY);
        player.send(early(&[entry(2, 5), entry(3, 5), entry(5, 5)]));
        assert_eq!((first_row(&player), player.game().mistakes()), ("535575...".into(), 0));
        assert!(player.game().red_cells().contains(cell(2)));
    }
}

#[test]
fn nothing_that_a_saved_game_has_is_changed() {
    let mut player = Player::linked_to(EASY);
    player.enter(cell(2), digit(4));
    player.note(cell(3), digit(8));
    player.reload();
    player.send(early(&[entry(2, 1), entry(3, 6), note(3, 2), entry(5, 8)]));
    assert_eq!((first_row(&player), notes(&player, 3)), ("534.78...".into(), "8".into()));
    assert_eq!(player.view().input.selection, CellSet::EMPTY);
}

#[test]
fn a_note_stays_where_a_setting_has_filled_it_in() {
    let mut player = Player::at("");
    player.set(|settings| settings.all_notes = true);
    player.follow_link(EASY);
    player.send(early(&[note(3, 6), entry(2, 4)]));
    assert_eq!((first_row(&player), notes(&player, 3)), ("534.7....".into(), "26".into()));

    player.note(cell(3), digit(2));
    player.reload();
    player.send(early(&[entry(3, 6), entry(5, 8)]));
    assert_eq!(first_row(&player), "534.78...");
}

#[test]
fn they_go_to_no_other_puzzle() {
    let mut player = Player::linked_to(POINTING);
    player.send(early(&[entry(2, 4)]));
    assert!(player.game().timeline().is_empty());
}

#[test]
fn a_finished_game_takes_none() {
    let mut player = Player::linked_to(EASY);
    player.win();
    let finished = player.game().clone();
    player.reload();
    player.send(early(&[entry(2, 1)]));
    assert_eq!(
        (player.digits(), player.seconds()),
        (finished.board().digits(), finished.time().seconds())
    );
}
