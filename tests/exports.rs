//! Whatever the app writes of a puzzle, Import reads back. `command/` has the command's output.

use nonet::{
    Candidate, Cell, Clues, Code, Digit, Grid, Kind, Level, Puzzle,
    engine::{CellSet, DigitSet},
    formats::{self, Cause, PositionReader, Refusal, link},
    game::{
        Action, Advice, Board, Colour, Export, Game, Id, Language, Link, LinkKind, MistakeMode,
        Moment, Origin, SealError, Start, Time,
        save::{Store, position},
    },
    i18n::share,
    workers::{Import, Job},
};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

const ROOT: &str = "https://example.org/sub/";
const NOW: Moment = Moment { millis: 1_767_225_600_000, zone: 0 };

/// Its first row is empty.
const OPEN_TOP: &str =
    ".........7..8.6....6.591...1.3..7..94.......1.9.4...68.....49..3....9.7....75.1..";

/// What happens to a text on its way to Import.
const JOURNEYS: [fn(&str) -> String; 6] = [
    str::to_owned,
    |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")),
    |text| format!("Stuck after 25 minutes :(\n\n{text}\n\nAny idea?"),
    |text| format!("```\n{}\n```", text.trim_end()),
    |text| text.lines().map(|line| format!("> {line}\n")).collect(),
    |text| text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "),
];

fn start(puzzle: Puzzle) -> Start {
    let (level, mode) = (nonet::grade(&puzzle).level(), MistakeMode::Unlimited);
    Start {
        id: Id(1),
        puzzle,
        level,
        origin: Origin::Opened,
        is_newspaper: false,
        source: None,
        mode,
        at: NOW,
    }
}

fn candidate(cell: usize, digit: u8) -> Candidate {
    Candidate { cell: Cell::new(cell).unwrap(), digit: Digit::new(digit).unwrap() }
}

fn note(Candidate { cell, digit }: Candidate) -> Action {
    Action::Note(CellSet::of(cell), digit)
}

fn any_move(game: &Game, random: &mut Random) -> Option<Action> {
    let rules = game.puzzle().rules();
    let cell = rules.blanks(game.puzzle().givens()).iter().choose(random)?;
    let (digit, right) = (rules.digits().iter().choose(random)?, game.puzzle().solution()[cell]?);
    let (cells, colour) = (CellSet::of(cell), *Colour::ALL.choose(random)?);
    let notes = Cell::all().flat_map(|cell| {
        game.board()[cell].notes.iter().map(move |digit| Candidate { cell, digit })
    });
    let (one, other) = (notes.clone().choose(random), notes.choose(random));
    Some(match random.random_range(0..40) {
        0..6 => Action::Enter { cell, digit: right, tidy: random.random() },
        6..10 => Action::Enter { cell, digit, tidy: random.random() },
        10..18 => Action::Note(cells, digit),
        18 => Action::Note(rules.cells_in(cell.column()), digit),
        19..22 => Action::Corner(cells, digit),
        22..25 => Action::Tint(CellSet::of(rules.cells().iter().choose(random)?), colour),
        25..28 => Action::TintNote(cells, digit, colour),
        28..32 => {
            let kind = *[LinkKind::Strong, LinkKind::Weak].choose(random)?;
            Action::Link(Link::new(one?, other?, kind)?)
        }
        32..36 => {
            let rule_out = vec![(digit != right).then_some(Candidate { cell, digit })?];
            Action::Follow(Advice { rule_out, ..Advice::default() })
        }
        36..39 => Action::Erase(cells),
        _ => Action::FillNotes,
    })
}

fn any_game(seed: u64, moves: usize) -> Game {
    let mut random = Random::seed_from_u64(seed);
    let level = *[Level::Easy, Level::Medium, Level::Hard].choose(&mut random).unwrap();
    played(nonet::generate(level, seed), moves, &mut random)
}

fn played(puzzle: Puzzle, moves: usize, random: &mut Random) -> Game {
    let mut game = Game::new(start(puzzle));
    for _ in 0..moves {
        any_move(&game, random).map(|action| game.apply(&action).cloned());
    }
    game
}

/// The givens and the board that Import makes of the one entry in `text`.
fn import(text: &str) -> Result<(Clues, Result<Board, SealError>), Refusal> {
    let collection = Import(text.into()).run();
    assert_eq!(collection.count, 1, "in\n{text}");
    let listed = collection.page(0).unwrap().run().remove(0);
    let found = collection.first?;
    assert_eq!(listed.progress, found.progress);
    Ok((found.clues, position::imported(&found.clues, &found.progress)))
}

#[track_caller]
fn assert_imports(text: &str, clues: &Clues, board: &Board) {
    for journey in JOURNEYS {
        let text = journey(text);
        assert_eq!(import(&text), Ok((*clues, Ok(board.clone()))), "in\n{text}");
    }
}

fn digits_and_notes(board: &Board) -> Board {
    let mut plain = Board::new(board.rules(), &board.digits());
    Cell::all().for_each(|cell| plain[cell].notes = board[cell].notes);
    plain
}

#[track_caller]
fn assert_every_export_returns(game: &Game) {
    let (&clues, board) = (game.puzzle().clues(), game.board());
    for export in Export::ALL {
        let (clues, board) = match export {
            Export::Link => (clues, board.clone()),
            Export::PencilMarks => (clues, digits_and_notes(board)),
            Export::Givens => (clues, Board::of(game.puzzle())),
            Export::Digits => (
                Clues { givens: board.digits(), ..clues },
                Board::new(board.rules(), &board.digits()),
            ),
        };
        assert_imports(&export.text(game, ROOT), &clues, &board);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_position_comes_back_with_all_that_its_form_holds(seed: u64, moves in 0..250_usize) {
        let game = any_game(seed, moves);
        prop_assume!(game.outcome().is_none());
        assert_every_export_returns(&game);

        // From Import it goes to the game as a link's position does.
        let value = position::write(game.puzzle(), game.board());
        let mut opened = Game::new(*game.start());
        opened.apply(&Action::Open(Box::new(position::read(game.puzzle(), &value).unwrap())));
        prop_assert_eq!(opened.board(), game.board());
    }

    #[test]
    fn other_programs_find_the_81_cells_of_pencil_marks_and_no_more(seed: u64, moves in 0..250_usize) {
        let game = any_game(seed, moves);
        let text = Export::PencilMarks.text(&game, ROOT);
        let cells = text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        let board = game.board().with_all_notes();
        let expected = Cell::all().map(|cell| match board[cell].digit {
            None if board[cell].notes.is_empty() => "0".to_owned(),
            digit => digit.map_or(board[cell].notes, DigitSet::of).to_string(),
        });
        prop_assert!(cells.eq(expected) && !text.contains(['.', ':', 'x', '_', '*']), "{}", text);
    }

    #[test]
    fn a_code_a_link_and_a_result_bring_their_puzzle(
        seed: u64,
        days in prop::option::of(0..2000_i64),
        millis in 0..20_000_000_u32,
        has_lives: bool,
    ) {
        let puzzle = *any_game(seed, 0).puzzle();
        let origin = days.map_or(Origin::Generated, |it| Origin::Daily(NOW.date().plus(it)));
        let mode = if has_lives { MistakeMode::Lives } else { MistakeMode::Unlimited };
        let mut game = Game::new(Start { origin, mode, ..start(puzzle) });
        game.record_time(Time::from_millis(millis), NOW);
        let mut random = Random::seed_from_u64(seed);
        for _ in 0..random.random_range(0..60) {
            any_move(&game, &mut random).map(|action| game.apply(&action).cloned());
        }
        for cell in Cell::all() {
            game.apply(&Action::Enter { cell, digit: puzzle.solution()[cell].unwrap(), tidy: true });
        }

        // The link is also what the QR code holds, and the code what a printed sheet has.
        let code = Code::of(&puzzle);
        let link = link::make(ROOT, &code);
        let challenge = Store::default().challenge_of(&game).unwrap();
        let lines = share::result(share::title_of(game.start()), &challenge.run);
        let race = challenge.link(ROOT, &puzzle);
        let result = |language| format!("{}\n{race}", lines.get(language));
        for text in Language::ALL.map(result).into_iter().chain([code.to_string(), link.clone()]) {
            assert_imports(&text, puzzle.clues(), &Board::of(&puzzle));
        }
    }
}

#[test]
fn a_position_of_any_kind_comes_back_with_its_rules() {
    let mut random = Random::seed_from_u64(23);
    for &kind in &Kind::ALL[2..] {
        for (seed, &level) in (0..).zip(kind.levels().iter().take(2)) {
            let puzzle = nonet::generate_kind(kind, level, seed).unwrap();
            for moves in [0, 5, 12, 40, 120] {
                let game = played(puzzle, moves, &mut random);
                if game.outcome().is_none()
                    && !puzzle.rules().blanks(&game.board().digits()).is_empty()
                {
                    assert_every_export_returns(&game);
                }
            }
        }
    }
}

#[test]
fn a_position_is_of_its_own_rules_and_fits_their_board() {
    let small = nonet::generate_kind(Kind::Mini4, Level::Easy, 1).unwrap();
    let first = small.solution()[Cell::FIRST].unwrap().get();
    let caged: Puzzle = format!("{small}/cages={first}:0").parse().unwrap();
    let mut board = Board::of(&small);
    assert_eq!(position::read(&small, &position::write(&small, &board)).as_ref(), Ok(&board));
    assert_eq!(position::read(&caged, &position::write(&small, &board)), Err(SealError::Damaged));
    board[small.rules().blanks(small.givens()).first().unwrap()].digit = Digit::new(5);
    assert_eq!(position::read(&small, &position::write(&small, &board)), Err(SealError::Damaged));
}

#[test]
fn a_killers_pencil_marks_are_a_position_under_its_rules() {
    let puzzle = nonet::generate_kind(Kind::Killer, Level::Medium, 1).unwrap();
    let (mut game, digit) = (Game::new(start(puzzle)), puzzle.solution()[Cell::FIRST].unwrap());
    game.apply(&note(Candidate { cell: Cell::FIRST, digit }));
    let text = Export::PencilMarks.text(&game, ROOT);
    let [Ok(Ok(found))] = &PositionReader::new(text.as_bytes()).collect::<Vec<_>>()[..] else {
        panic!()
    };
    let position = found.check().unwrap();
    assert_eq!(
        (position.rules(), position.digits(Cell::FIRST)),
        (puzzle.rules(), DigitSet::of(digit))
    );
}

fn open_top(actions: impl IntoIterator<Item = Action>) -> Game {
    let mut game = Game::new(start(OPEN_TOP.parse().unwrap()));
    actions.into_iter().for_each(|action| _ = game.apply(&action));
    game
}

#[test]
fn positions_that_look_like_something_else_come_back() {
    let five = Digit::new(5).unwrap();
    let solution = *open_top([]).puzzle().solution();
    let right = |cell: Cell| Candidate { cell, digit: solution[cell].unwrap() };
    let games = [
        // Two lone marks in a column are no repeat.
        open_top([note(candidate(0, 5)), note(candidate(18, 5))]),
        // These have one digit in every cell, as a solution does.
        open_top(Cell::all().map(right).map(note)),
        open_top(Cell::all().map(|cell| Action::Enter { cell, digit: five, tidy: true })),
        // The first row has 81 digits.
        open_top(Digit::all().map(|digit| Action::Note(CellSet::ALL, digit))),
    ];
    games.iter().for_each(assert_every_export_returns);
}

#[test]
fn several_exports_in_one_text_keep_each_its_own_position() {
    let games = [any_game(1, 60), any_game(1, 90), any_game(2, 60)];
    for export in [Export::Link, Export::PencilMarks] {
        let texts = games.each_ref().map(|game| export.text(game, ROOT));
        let together = texts.join("\n");
        let found = formats::read(together.as_bytes()).map(Result::unwrap);
        let boards: Vec<_> = found.map(|it| position::imported(&it.clues, &it.progress)).collect();
        assert_eq!(boards, texts.map(|text| import(&text).unwrap().1));
    }
}

#[test]
fn a_position_is_found_in_a_link_that_a_page_or_a_mail_service_has_wrapped() {
    let game = any_game(3, 80);
    let link = Export::Link.text(&game, ROOT);
    let escaped = link.replace('?', "%3F").replace('&', "%26").replace('=', "%3D");
    let code = Code::of(game.puzzle()).to_string();
    for text in [
        format!("Look ({link})."),
        format!("[my position]({link})"),
        format!("<a href=\"{}\">here</a>", link.replace('&', "&amp;")),
        format!("https://mail.example.org/out?to={escaped}&id=7"),
        format!("{} {link}", link::make(ROOT, &Code::of(game.puzzle()))),
        link.replace(&code, &game.puzzle().to_string()),
    ] {
        assert_eq!(import(&text).unwrap().1.as_ref(), Ok(game.board()), "{text}");
    }
}

#[test]
fn a_damaged_position_is_named_and_another_sites_parameter_is_none() {
    let game = any_game(3, 80);
    let (clues, link) = (game.puzzle().clues(), Export::Link.text(&game, ROOT));
    assert_eq!(import(&link[..link.len() - 9]), Ok((*clues, Err(SealError::Damaged))));
    let foreign = format!("https://example.org/?grid={clues}&at=12");
    assert_eq!(import(&foreign), Ok((*clues, Ok(Board::of(game.puzzle())))));
}

#[test]
fn a_legend_that_does_not_fit_its_grid_is_refused() {
    let text = Export::PencilMarks.text(&open_top([]), ROOT);
    assert_eq!(import(&text[..text.len() - 3]), Err(Cause::CellCount(79).at(2)));
    assert_eq!(import(&text.replace("=u", "=g")), Err(Cause::PencilMarks(Cell::FIRST).at(2)));
}

#[test]
fn the_position_for_steps_has_the_entries_and_is_the_same_without_the_legend() {
    let digit = open_top([]).puzzle().solution()[Cell::FIRST].unwrap();
    let game = open_top([Action::Enter { cell: Cell::FIRST, digit, tidy: true }]);
    let text = Export::PencilMarks.text(&game, ROOT);
    let positions = |text: &str| -> Vec<Grid> {
        let found = PositionReader::new(text.as_bytes());
        found.map(|it| *it.unwrap().unwrap().check().unwrap().grid()).collect()
    };
    assert_eq!(positions(&text), positions(text.split('#').next().unwrap()));
    assert_eq!(positions(&text)[0][Cell::FIRST], Some(digit));
}
