use super::{analysis::*, *};
use crate::{
    game::{Action, MistakeMode, Origin, Outcome, Start, Time, testing::*},
    grid::{Cell, CellSet, Digit, Puzzle},
    i18n::Language,
    logic::{Candidates, Technique},
};

const fn seconds(count: u32) -> Time {
    Time::from_millis(count * 1000)
}

fn played(mut game: Game, script: &[(u32, Action)]) -> Game {
    for (at, action) in script {
        game.record_time(seconds(*at), NEW_YEAR);
        game.apply(action).unwrap();
    }
    game
}

/// The blanks of the first row are cells 2, 3, 5, 6, 7 and 8, and take 4, 6, 8, 9, 1 and 2.
fn unlimited(script: &[(u32, Action)]) -> Game {
    played(game(1, Origin::Generated), script)
}

fn of_puzzle(puzzle: Puzzle) -> Game {
    Game::new(Start { puzzle, ..start(1, Origin::Opened) })
}

fn only(cell: usize) -> CellSet {
    CellSet::of(Cell::new(cell).unwrap())
}

fn note(cell: usize, digit: u8) -> Action {
    Action::Note(only(cell), Digit::new(digit).unwrap())
}

fn review(game: &Game) -> Review {
    Review::new(game, Language::English)
}

#[test]
fn the_replay_passes_through_every_board_of_the_game() {
    let actions = [
        Action::FillNotes,
        enter(2, 1),
        Action::Undo,
        Action::Redo,
        Action::TakeHint,
        Action::Rewind(crate::grid::CellSet::EMPTY),
        enter(3, 6),
        Action::Restart,
    ];
    let mut game = unlimited(&[]);
    let mut boards = vec![game.board().clone()];
    for action in actions {
        game.apply(&action).unwrap();
        boards.push(game.board().clone());
    }
    let replayed: Vec<_> = (0..review(&game).frames.len()).map(|it| board_at(&game, it)).collect();
    assert_eq!(replayed, boards);
}

#[test]
fn progress_counts_only_the_right_entries_that_stand() {
    let paint_given = Action::Paint(only(0), Some(crate::game::Colour::Teal));
    let game = unlimited(&[
        (1, enter(2, 4)),
        (2, enter(3, 2)),
        (3, enter(3, 6)),
        (4, Action::Undo),
        (5, paint_given),
        (6, Action::Restart),
    ]);
    let solved: Vec<_> = progress(&game).iter().map(|point| point.solved).collect();
    assert_eq!(solved, [0, 1, 1, 2, 1, 1, 0]);
}

#[test]
fn the_chart_runs_from_corner_to_corner_of_a_win() {
    let mut game = unlimited(&[(25, enter(2, 4)), (50, note(3, 6)), (100, enter(3, 6))]);
    solve(&mut game);
    let Review { frames, line, .. } = review(&game);
    assert_eq!(frames[0].point, [0, CHART_HEIGHT]);
    assert_eq!(frames.last().unwrap().point, [CHART_WIDTH, 0]);
    assert!(line.starts_with("M0 1000H250V981H1000V961"), "{line}");
}

#[test]
fn a_game_that_took_no_time_has_a_review() {
    let Review { frames, stalls, wrong_entry, .. } = review(&won(1, 0));
    assert_eq!((frames.len(), stalls.len(), wrong_entry), (52, 0, None));
}

#[test]
fn mistakes_seen_or_unseen_and_hints_are_marked() {
    let game = unlimited(&[
        (1, enter(2, 5)),
        (2, enter(2, 1)),
        (3, enter(7, 1)),
        (4, Action::TakeHint),
        (5, Action::Undo),
        (6, enter(3, 6)),
    ]);
    let frames = review(&game).frames;
    let said: Vec<_> = frames.iter().map(|frame| (frame.caption.as_str(), frame.mark)).collect();
    let expected = [
        ("The start", None),
        ("Wrong digit 5: row 1, column 3", Some(Mark::Mistake)),
        ("Wrong digit 1: row 1, column 3", Some(Mark::Mistake)),
        ("Repeated digit 1: row 1, column 8", Some(Mark::Mistake)),
        ("Hint taken", Some(Mark::Hint)),
        ("Undo: row 1, column 8", None),
        ("Digit 6: row 1, column 4", None),
    ];
    assert_eq!(said, expected);
}

#[test]
fn the_three_longest_stalls_are_kept_and_only_a_right_digit_ends_one() {
    let game = unlimited(&[
        (12, enter(2, 4)),
        (20, note(3, 2)),
        (70, enter(3, 2)),
        (75, enter(3, 6)),
        (95, enter(5, 8)),
        (96, enter(6, 9)),
        (126, enter(7, 1)),
    ]);
    let stall = |from, to, frame| Stall { from: seconds(from), to: seconds(to), frame };
    assert_eq!(stalls(&progress(&game)), [stall(12, 75, 2), stall(96, 126, 6), stall(75, 95, 4)]);
    assert_eq!(review(&game).stalls[0].title, "1\u{a0}min 3\u{a0}s, from 0:12");
}

#[test]
fn a_stall_lasts_ten_seconds_or_more() {
    let game = unlimited(&[(9, enter(2, 4)), (19, enter(3, 6))]);
    assert_eq!(stalls(&progress(&game)), [Stall { from: seconds(9), to: seconds(19), frame: 1 }]);
}

#[test]
fn a_stall_shows_the_step_that_was_on_the_board_then() {
    let exercise = crate::generate::practice::Exercise::generate(Technique::Pointing, 1);
    let mut game = of_puzzle(*exercise.puzzle());
    let (stuck, solution) = (*exercise.position().grid(), *exercise.puzzle().solution());
    for (at, digits) in [(1, stuck), (300, solution)] {
        game.record_time(seconds(at), NEW_YEAR);
        for cell in digits.filled() {
            game.apply(&Action::Enter { cell, digit: digits[cell].unwrap(), tidy: true });
        }
    }
    let [stall] = <[Finding; 1]>::try_from(review(&game).stalls).unwrap();
    let simplest = crate::logic::hint::simplest_step(&Candidates::new(&stuck)).unwrap();
    assert!(simplest.technique() >= Technique::Pointing);
    assert_eq!((stall.technique, stall.board.digits()), (Some(simplest.technique()), stuck));
    assert_eq!(stall.scene.drawing.removed, simplest.removals());
}

#[test]
fn a_stall_behind_a_wrong_entry_says_so_and_shows_a_sound_step() {
    let game = unlimited(&[(1, enter(2, 1)), (60, enter(2, 4))]);
    let stall = &review(&game).stalls[0];
    assert!(stall.caution.as_ref().unwrap().starts_with("A wrong digit"));
    assert_eq!(&stall.board.digits(), game.puzzle().givens());
    let placed = stall.scene.drawing.placed.unwrap();
    assert_eq!(game.puzzle().solution()[placed.cell], Some(placed.digit));
}

#[test]
fn a_stall_beyond_the_techniques_offers_none() {
    use rand::SeedableRng;
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut puzzles = std::iter::repeat_with(|| crate::generate::minimal(&mut rng));
    let puzzle = puzzles.find(|puzzle| crate::grade(puzzle).level().is_none()).unwrap();
    let mut position = Candidates::new(puzzle.givens());
    position.advance(crate::Level::Insane);
    let mut game = of_puzzle(Puzzle::new(*position.grid()).unwrap());
    game.record_time(seconds(600), NEW_YEAR);
    solve(&mut game);
    let stall = &review(&game).stalls[0];
    assert_eq!((stall.technique, stall.detail.as_str()), (None, "Beyond the techniques"));
}

#[test]
fn the_first_wrong_entry_stands_until_it_leaves_its_cell() {
    let paint = Action::Paint(only(2), Some(crate::game::Colour::Teal));
    let game = unlimited(&[
        (5, enter(3, 6)),
        (10, enter(2, 1)),
        (20, enter(5, 2)),
        (30, paint),
        (95, enter(2, 2)),
    ]);
    let wrong = first_wrong_entry(&game).unwrap();
    assert_eq!((wrong.frame, wrong.from, wrong.to), (2, seconds(10), Some(seconds(95))));
    let finding = Review::new(&game, Language::Russian).wrong_entry.unwrap();
    assert_eq!(finding.detail, "Простояла 1\u{a0}мин 25\u{a0}с");
    assert!(finding.scene.spoken.contains("поставили 1, а в решении там 4. Повтора не было"));
}

#[test]
fn a_loss_ends_its_last_stall_and_may_leave_the_wrong_entry_standing() {
    let lives = Game::new(Start { mode: MistakeMode::Lives, ..start(1, Origin::Generated) });
    let game =
        played(lives, &[(2, enter(8, 2)), (10, enter(2, 1)), (20, enter(3, 2)), (40, enter(5, 2))]);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    let Review { stalls, wrong_entry, .. } = review(&game);
    assert_eq!(stalls[0].span, [50, CHART_WIDTH]);
    assert_eq!(wrong_entry.unwrap().detail, "Stood for 30\u{a0}s, to the end of the game");
}
