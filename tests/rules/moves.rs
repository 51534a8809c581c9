//! Moves, and the taps that make them.

use nonet::game::{
    Action, Game, Settings,
    input::{Context, Gesture, Input, Intent, PadMode, Response},
};

use crate::games::{EASY, cell, digit, enter, game};

fn first_row(game: &Game) -> String {
    game.board().digits().to_string()[..9].to_owned()
}

#[test]
fn a_digit_replaces_another_but_never_a_given() {
    let mut game = game(EASY);
    for action in [enter(0, 4), enter(2, 1), enter(2, 4), enter(2, 4)] {
        game.apply(&action);
    }
    assert_eq!(first_row(&game), "534.7....");
    game.apply(&Action::Undo);
    assert_eq!(first_row(&game), "531.7....");
}

#[test]
fn a_chosen_digit_goes_into_every_cell_that_is_tapped() {
    let key = |value| vec![Intent::Digit(digit(value))];
    let tap = |index| [Gesture::Press(cell(index)), Gesture::Tap].map(Intent::Board).to_vec();
    let notes = vec![Intent::Switch(PadMode::Notes)];

    let (mut game, mut input) = (game(EASY), Input::default());
    let settings = &Settings { digit_first: true, ..Settings::default() };
    for intent in [key(4), tap(2), tap(16), key(6), tap(3), notes, tap(40)].concat() {
        let response = input.handle(intent, Context { game: &game, settings, shows_pad: true });
        if let Some(Response::Act(action)) = response {
            let made = game.apply(&action).cloned();
            input.after(&action, made.as_ref(), Context { game: &game, settings, shows_pad: true });
        }
    }
    let written = [2, 16, 3].map(|index| game.board()[cell(index)].digit);
    assert_eq!(written, [4, 4, 6].map(|value| Some(digit(value))));
    assert_eq!(game.board()[cell(40)].notes.to_string(), "6");
}
