use std::io::{BufReader, Read};

use proptest::prelude::*;

use super::{lines::LONGEST_LINE, *};
use crate::{
    formats::{Code, CodeError},
    grid::Cell,
};

const PLAIN: &str =
    "5....1.6.....4.9.7..7.39......2...96.....4....3..97..5.........2..6.3.5.....5..41";
/// Its first row is empty.
const OPEN_TOP: &str =
    ".........7..8.6....6.591...1.3..7..94.......1.9.4...68.....49..3....9.7....75.1..";
const NO_EMPTY_ROW: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// Puzzles with an empty row or column in the middle, at each edge, and nowhere.
fn puzzles() -> Vec<String> {
    let turned = |cells: &str| cells.chars().rev().collect::<String>();
    let transposed =
        |cells: &str| (0..81).map(|at| &cells[at % 9 * 9 + at / 9..][..1]).collect::<String>();
    let upright = [PLAIN.into(), OPEN_TOP.into(), turned(OPEN_TOP), NO_EMPTY_ROW.into()];
    upright.iter().map(|cells| transposed(cells)).chain(upright.clone()).collect()
}

fn results(input: impl AsRef<[u8]>) -> Vec<Result<String, Refusal>> {
    read(input.as_ref()).map(|found| found.map(|found| found.givens.to_string())).collect()
}

#[track_caller]
fn assert_reads(input: impl AsRef<[u8]>, expected: &[&str]) {
    let expected: Vec<_> = expected.iter().map(|&cells| Ok(cells.to_owned())).collect();
    assert_eq!(results(&input), expected, "in\n{}", String::from_utf8_lossy(input.as_ref()));
}

#[track_caller]
fn assert_refuses(input: impl AsRef<[u8]>, expected: impl Into<Refusal>) {
    let text = String::from_utf8_lossy(input.as_ref());
    assert_eq!(results(&input), [Err(expected.into())], "in\n{text}");
}

/// Nine lines: `template` with each `#` replaced by a cell, and `@` by the row's number.
fn rows(cells: &str, blank: &str, template: &str) -> Vec<String> {
    let line = |(index, row): (usize, &[u8])| {
        let cell =
            |&cell: &u8| if cell == b'.' { blank.into() } else { char::from(cell).to_string() };
        let line = template.replace('@', &(index + 1).to_string());
        row.iter().fold(line, |line, next| line.replacen('#', &cell(next), 1))
    };
    cells.as_bytes().chunks(9).enumerate().map(line).collect()
}

fn nine(cells: &str, blank: &str, template: &str) -> String {
    rows(cells, blank, template).iter().map(|row| format!("{row}\n")).collect()
}

fn framed(cells: &str, blank: &str, template: &str, rule: &str) -> String {
    let bands: Vec<_> = rows(cells, blank, template).chunks(3).map(|it| it.join("\n")).collect();
    format!("{rule}\n{}\n{rule}\n", bands.join(&format!("\n{rule}\n")))
}

fn trimmed(text: &str, separator: char) -> String {
    text.lines().map(|line| format!("{}\n", line.trim_end_matches(separator))).collect()
}

fn solution(cells: &str) -> String {
    cells.parse::<Puzzle>().unwrap().solution().to_string()
}

fn code(cells: &str) -> String {
    Code::of(&cells.parse().unwrap()).to_string()
}

const DENSE: &str = "#########";
const CSV: &str = "#,#,#,#,#,#,#,#,#";

#[test]
fn any_usual_blank_is_read_in_one_line_or_nine() {
    for cells in &puzzles() {
        for blank in [".", "0", "_", "-", "*", "x", "X", "х", "o", "?", "·", "•", "□", "—", "．"]
        {
            assert_reads(cells.replace('.', blank), &[cells]);
            assert_reads(rows(cells, blank, DENSE).join(" "), &[cells]);
            for template in [DENSE, "# # # # # # # # #", "###|###|###", CSV] {
                assert_reads(nine(cells, blank, template), &[cells]);
            }
        }
    }
}

#[test]
fn a_line_may_have_other_things_in_it() {
    let zeros = PLAIN.replace('.', "0");
    let spread: Vec<String> = zeros.chars().map(String::from).collect();
    let arrays = rows(PLAIN, "0", "[#, #, #, #, #, #, #, #, #]").join(", ");
    for line in [
        format!("{PLAIN} ED=7.2/1.2/1.2 # 25.12.2026"),
        format!("31570273c5e0 {zeros}  2.3"),
        format!("#12 {PLAIN}"),
        format!("Try this one: {zeros}."),
        format!("**{zeros}**"),
        format!("\x1b[1m{PLAIN}\x1b[0m"),
        format!(r#"{{"puzzle": "{PLAIN}", "solution": "{}"}}"#, solution(PLAIN)),
        format!("{},{zeros},26", solution(PLAIN)),
        format!("{PLAIN}\tinsane\txy-chain\t{}", code(PLAIN)),
        format!("grid = [{arrays}]"),
        spread.join(" "),
        spread.join(","),
        spread.join(";").replace('0', ""),
        rows(PLAIN, ".", DENSE).join("/"),
        PLAIN.replace("...", "…"),
        PLAIN.replace('.', "-").replace("--", "—"),
    ] {
        assert_reads(line, &[PLAIN]);
    }
}

#[test]
fn frames_and_labels_are_not_cells() {
    for cells in &puzzles() {
        for text in [
            framed(cells, ".", "| # # # | # # # | # # # |", "+-------+-------+-------+"),
            framed(cells, ".", "###|###|###", "---|---|---"),
            framed(cells, "-", "###|###|###", "---+---+---"),
            framed(cells, "0", DENSE, "---------"),
            framed(cells, ".", "###!###!###", "---!---!---"),
            framed(cells, ".", "### ### ###", ""),
            framed(cells, "·", "║ # │ # │ # ║ # │ # │ # ║ # │ # │ # ║", "╠═══╪═══╬═══╣"),
            nine(cells, ".", "#########\n"),
            nine(cells, ".", "> #########"),
            nine(cells, ".", "Row @: #########"),
            nine(cells, ".", "r@ #########"),
            nine(cells, ".", "######### // row @"),
            nine(cells, "0.000e+00", "# # # # # # # # #"),
            format!("[\n{}]", nine(cells, "null", "  [#, #, #, #, #, #, #, #, #],")),
            format!("    1 2 3 4 5 6 7 8 9\n{}", nine(cells, ".", "@ | # # # # # # # # # | @")),
            format!("[code]{}[/code]", rows(cells, ".", DENSE).join("\n")),
        ] {
            assert_reads(text, &[cells]);
        }
    }
    let lettered =
        rows(PLAIN, ".", DENSE).into_iter().zip('A'..).map(|(row, it)| format!("{it} {row}\n"));
    assert_reads(format!("  123456789\n{}", lettered.collect::<String>()), &[PLAIN]);
}

#[test]
fn spaces_are_blanks_where_the_columns_are_clear() {
    for cells in &puzzles() {
        for text in [
            nine(cells, " ", DENSE),
            trimmed(&nine(cells, " ", "# # # # # # # # #"), ' '),
            nine(cells, "", "# # # # # # # # #"),
            framed(cells, " ", "| # # # | # # # | # # # |", "+-------+-------+-------+"),
            framed(cells, " ", "###|###|###", "---+---+---"),
            framed(cells, " ", "┃ # │ # │ # ┃ # │ # │ # ┃ # │ # │ # ┃", "┣━━━┿━━━╋━━━┫"),
        ] {
            assert_reads(text, &[cells]);
        }
    }
}

#[test]
fn a_spreadsheet_is_read_with_any_separator_trimmed_or_not() {
    for cells in &puzzles() {
        for separator in [',', ';', '\t', '|', ':'] {
            let sheet = nine(cells, "", &CSV.replace(',', &separator.to_string()));
            assert_reads(&sheet, &[cells]);
            assert_reads(trimmed(&sheet, separator), &[cells]);
        }
        let sheet = nine(cells, "", CSV);
        for text in [
            nine(cells, "", &CSV.replace('#', "\"#\"")),
            nine(cells, "", &CSV.replace(',', ", ")),
            nine(cells, "", &format!("{CSV},")),
            nine(cells, "", &format!(",,{CSV}")),
            nine(cells, "", "#,#,#,,#,#,#,,#,#,#"),
            format!("sep=,\nSudoku 3,,,,,,,,\n,,,,,,,,\n{sheet},,,,,,,,\n,,,,,,,,\n"),
            format!("A,B,C,D,E,F,G,H,I\n{sheet}"),
            format!(",1,2,3,4,5,6,7,8,9\n{}", nine(cells, "", &format!("@,{CSV}"))),
            format!(
                "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n{}",
                nine(cells, " ", "|#|#|#|#|#|#|#|#|#|")
            ),
            sheet.replacen('\n', "\n  \n", 1),
            sheet.replace('5', "5.0"),
            trimmed(&sheet, ',') + ",,,,,,,,\n",
        ] {
            assert_reads(text, &[cells]);
        }
    }
}

#[test]
fn titles_comments_and_sources_are_passed_over() {
    let around = [
        "Судоку №128 от 25.12.2026, уровень 3",
        "1.12.2026",
        "2026-12-25 10:30",
        "128",
        "Grid 01",
        "*** 5 ***  ***",
        "=========",
        "```",
        "Source: https://example.org/?p=12",
        "https://example.org/daily",
        "id 550e8400-e29b-41d4-a716-446655440000",
        &format!("# {OPEN_TOP}"),
    ];
    for text in around {
        for grid in [format!("{PLAIN}\n"), nine(PLAIN, ".", DENSE), nine(PLAIN, "", CSV)] {
            assert_reads(format!("{text}\n{grid}{text}"), &[PLAIN]);
            assert_reads(format!("{text}\n\n{grid}\n{text}"), &[PLAIN]);
        }
    }
}

#[test]
fn every_encoding_and_line_end_gives_the_same_lines() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("Судоку\n{}", nine(PLAIN, "•", DENSE)).replace('\n', end);
        let marked = format!("\u{FEFF}{text}");
        let wide =
            |text: &str, split: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(split).collect();
        let windows = text.chars().map(|character| match character {
            '•' => 0x95,
            'А'..='я' => (u32::from(character) - 0x350) as u8,
            ascii => ascii as u8,
        });
        let encodings: [Vec<u8>; 6] = [
            marked.clone().into(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(&text, u16::to_le_bytes),
            wide(&text, u16::to_be_bytes),
            windows.collect(),
        ];
        for bytes in encodings {
            let trickle = Reader::new(BufReader::with_capacity(1, bytes.as_slice()));
            let found: Vec<_> = trickle.map(Result::unwrap).collect();
            assert_eq!(found, [Ok(Found { line: 2, givens: PLAIN.parse().unwrap() })]);
        }
    }
}

#[test]
fn a_collection_gives_every_puzzle_in_order() {
    let puzzles = puzzles();
    let many: Vec<&str> = puzzles.iter().map(String::as_str).cycle().take(64).collect();
    let each = |write: &dyn Fn(&str) -> String| many.iter().map(|it| write(it)).collect::<String>();
    assert_reads(many.join("\n"), &many);
    assert_reads(many.join(" "), &many);
    assert_reads(each(&|cells| nine(cells, "0", DENSE)), &many);
    assert_reads(each(&|cells| format!("Grid 7\n{}", nine(cells, "0", DENSE))), &many);
    assert_reads(each(&|cells| framed(cells, ".", DENSE, "")), &many);
    assert_reads(each(&|cells| nine(cells, "", CSV) + "\n"), &many);
    assert_reads(each(&|cells| trimmed(&nine(cells, "", CSV), ',') + "\n"), &many);
    assert_reads(each(&|cells| code(cells) + "\n"), &many);
    assert_reads([PLAIN; 3].join("\n"), &[PLAIN; 3]);

    let games = each(&|cells| format!(r#"<game data="{}"/>"#, cells.replace('.', "0"))).repeat(20);
    assert!(games.len() > LONGEST_LINE);
    assert_reads(format!("<opensudoku>{games}</opensudoku>"), &many.repeat(20));
}

#[test]
fn a_bad_entry_costs_only_itself() {
    let ok = |cells: &str| Ok(cells.to_owned());
    let long = "7".repeat(3 * LONGEST_LINE);
    assert_eq!(
        results([PLAIN, &OPEN_TOP[1..], &long, &PLAIN[..40], NO_EMPTY_ROW].join("\n")),
        [
            ok(PLAIN),
            Err(Cause::CellCount(80).at(2)),
            Err(Cause::LineTooLong.at(3)),
            Err(Cause::CellCount(40).at(4)),
            ok(NO_EMPTY_ROW)
        ]
    );
    let short = rows(PLAIN, ".", DENSE)[..8].join("\n");
    assert_eq!(
        results(format!("{short}\n\n{}", nine(OPEN_TOP, ".", DENSE))),
        [Err(Cause::RowCount(8).at(1)), ok(OPEN_TOP)]
    );
    assert_eq!(
        results(format!("https://example.org/{PLAIN}\nhttps://example.org/17")),
        [ok(PLAIN), Err(Cause::UnsupportedLink.at(2))]
    );
    let empty = ".".repeat(81);
    assert_reads([&empty, PLAIN].join("\n"), &[&empty, PLAIN]);
}

#[test]
fn the_players_digits_are_not_givens() {
    let solved = solution(PLAIN);
    let begun = format!("{}{}", &solved[..9], &PLAIN[9..]);
    let pencilled = nine(&begun, "129", "| #  #  # | #  #  # | #  #  # |");
    let [start, middle, end] = [PLAIN, &begun, &solved].map(|cells| nine(cells, ".", DENSE));
    let by_player = |write: &dyn Fn(char, bool) -> String| -> String {
        begun.chars().zip(PLAIN.chars()).map(|(now, given)| write(now, now != given)).collect()
    };
    let hodoku = by_player(&|cell, is_own| format!("{}{cell}", if is_own { "+" } else { "" }));
    let open_sudoku = by_player(&|cell, is_own| {
        format!("{}|-|{}|", cell.to_digit(10).unwrap_or(0), u8::from(is_own || cell == '.'))
    });
    for text in [
        format!("{start}\n{middle}\n{pencilled}\n{end}"),
        format!("{start}\n{start}\n{pencilled}"),
        format!("{PLAIN}\n{begun}\n{solved}"),
        format!(
            "[Puzzle]\n{start}[State]\n{middle}[PencilMarks]\n{}",
            "12,,3,,,,45,,6\n".repeat(9)
        ),
        format!(":0000:x:{hodoku}:::"),
        format!(r#"<game state="0" data="version: 1&#10;{open_sudoku}" />"#),
    ] {
        assert_reads(text, &[PLAIN]);
    }
    assert_refuses(pencilled, Cause::PencilMarks(Cell::new(9).unwrap()).at(1));
}

#[test]
fn links_and_codes_are_found_in_a_message() {
    let (code, zeros) = (code(PLAIN), PLAIN.replace('.', "0"));
    for text in [
        format!("Решил за 12:40, попробуй: https://example.org/play/{zeros}."),
        format!("https://example.org/play/?s={zeros}&d=2"),
        format!("[this](https://example.org/sudoku.htm?bd={PLAIN})"),
        format!("(https://example.org/sub/?p={code}&utm_source=chat)!"),
        format!("https://example.org/away?to=https%3A%2F%2Fexample.org%2F%3Fp%3D{code}"),
        format!("Код: «{}».", code.to_lowercase()),
        format!("{} is a nasty one", code.replace('-', " ")),
        code.replace('-', "").replace('0', "O").replace('1', "l"),
        code.replace('-', "–"),
    ] {
        assert_reads(text, &[PLAIN]);
    }
    let damaged = Cause::Code(CodeError::Damaged).at(1);
    assert_refuses(&code[..code.len() - 1], damaged);
    assert_refuses(&code[1..], damaged);
    assert_refuses(code[..code.len() - 1].replace('-', ""), damaged);
    assert_refuses(code[..code.len() - 1].replace('-', " "), damaged);
    assert_refuses(format!("https://example.org/?p={}", &code[..20]), damaged);
    assert_refuses("https://example.org/abc123xyz0", Cause::UnsupportedLink.at(1));
}

#[test]
fn what_is_not_a_puzzle_is_refused_by_name() {
    let grid = nine(NO_EMPTY_ROW, ".", DENSE);
    let ragged = grid.replacen(".\n8", "\n.8", 1);
    let row_three = |cells| Cause::RowLength { row: 3, cells };
    let letter = Cause::Character { character: 'S', cell: Cell::FIRST };
    assert_refuses("", Cause::Empty);
    assert_refuses("\u{FEFF} \r\n\t\n", Cause::Empty);
    assert_refuses("Привет! Вчера решил 3 судоку за 25 минут.", Cause::NoPuzzle);
    assert_refuses(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Cause::NotText);
    assert_refuses("%PDF-1.7\n0000000015 00000 n", Cause::NotText);
    assert_refuses(format!("{PLAIN}."), Cause::CellCount(82).at(1));
    assert_refuses(format!("{} 3", &PLAIN[1..]), Cause::CellCount(80).at(1));
    assert_refuses("53..7....", Cause::CellCount(9).at(1));
    assert_refuses(&ragged, row_three(8).at(3));
    assert_refuses(ragged.replace('\n', " "), row_three(8).at(1));
    assert_refuses(format!("{grid}12.......\n"), Cause::RowCount(10).at(1));
    assert_refuses(grid.replacen('5', "S", 1), letter.at(1));
    assert_refuses(PLAIN.replacen('5', "S", 1), letter.at(1));
    assert_refuses(grid.replace('.', ""), Cause::RowLength { row: 1, cells: 3 }.at(1));

    let sheet = nine(NO_EMPTY_ROW, "", CSV);
    assert_refuses(sheet.replacen(",6,\n", ",6,,1\n", 1), row_three(10).at(3));
    assert_refuses(sheet.replacen('5', "Six", 1), letter.at(1));
    assert_refuses(nine(PLAIN, "", CSV).replacen('5', "Six", 1), letter.at(1));
    assert_refuses(rows(NO_EMPTY_ROW, "", CSV)[..8].join("\n"), Cause::RowCount(8).at(1));
    assert_refuses(nine(NO_EMPTY_ROW, "0", CSV).replacen(",6,0\n", ",6\n", 1), row_three(8).at(3));
}

#[test]
fn a_sheet_that_fits_the_board_in_two_ways_is_not_guessed() {
    // The empty row may be the seventh or the eighth, and either makes a puzzle.
    let mut sheet = rows(PLAIN, "", CSV);
    sheet.insert(8, sheet[6].clone());
    assert_refuses(sheet.join("\n"), Cause::UnclearEdges.at(1));
}

#[test]
fn endless_input_is_answered_as_it_comes() {
    let first = |input: &mut dyn Read| Reader::new(BufReader::new(input)).next().unwrap().unwrap();
    assert_eq!(first(&mut io::repeat(b'1')), Err(Cause::LineTooLong.at(1)));
    assert_eq!(first(&mut io::repeat(0)), Err(Cause::NotText.into()));
    let line = format!("{PLAIN}\n");
    assert_eq!(first(&mut line.as_bytes().chain(io::repeat(b'\n'))).unwrap().line, 1);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gets_an_answer(text in "([ .0-9,|+x—-]{0,12}\n){0,30}") {
        prop_assert!(!results(text).is_empty());
    }

    #[test]
    fn a_grid_that_lost_a_cell_is_never_read(at in 0..81_usize, is_one_line: bool) {
        let mut text = nine(NO_EMPTY_ROW, ".", DENSE);
        text.remove(at + at / 9);
        if is_one_line {
            text.retain(|character| character != '\n');
        }
        prop_assert!(results(text).iter().all(Result::is_err));
    }
}
