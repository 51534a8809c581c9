//! The ways in which one puzzle is written.

use super::*;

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
        format!("202612250 hard {}", spread.join(" ")),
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
fn a_sentence_with_no_spaces_may_touch_the_puzzle() {
    let link = format!("https://example.org/?p={}", code(PLAIN));
    for puzzle in [PLAIN, &PLAIN.replace('.', "0"), &code(PLAIN), &link] {
        for sentence in
            ["この問題、#。難しい！", "今日の問題です。#", "看看#", "#很难", "请看「#」这道题"]
        {
            assert_reads(sentence.replace('#', puzzle), &[PLAIN]);
        }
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
            nine(cells, ".", "@. #########"),
            nine(cells, ".", "### + ### + ###"),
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
            cells.replace('.', " "),
            nine(cells, " ", DENSE),
            trimmed(&nine(cells, " ", "    #########"), ' '),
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
fn tabs_that_a_chat_trimmed_off_the_start_are_put_back() {
    let cells = [&PLAIN[9..18], &PLAIN[..9], &PLAIN[18..]].concat();
    assert_reads(nine(&cells, "", &CSV.replace(',', "\t")).trim(), &[&cells]);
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
        let wide = |split: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(split).collect();
        let encodings: [Vec<u8>; 4] =
            [text.into(), marked.clone().into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)];
        for bytes in encodings {
            let trickle = Reader::new(BufReader::with_capacity(1, bytes.as_slice()));
            let found: Vec<_> = trickle.map(Result::unwrap).collect();
            assert_eq!(found, [Ok(Found::new(2, PLAIN.parse::<Clues>().unwrap()))]);
        }
    }
}

#[test]
fn another_encoding_costs_nothing_but_a_puzzle_that_is_not_ascii() {
    let windows = |text: String| encoding_rs::WINDOWS_1251.encode(&text).0.into_owned();
    assert_reads(windows(format!("Задача № 5\n{}", nine(PLAIN, ".", DENSE))), &[PLAIN]);
    assert_reads(windows(format!("Задача 5,,,,,,,,\n{}", nine(PLAIN, "", CSV))), &[PLAIN]);
    assert_refuses(windows(nine(PLAIN, "—", DENSE)), Cause::NotText);
    let unmarked: Vec<u8> = PLAIN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refuses(unmarked, Cause::NotText);
}

#[test]
fn a_quoted_field_may_hold_separators() {
    let spread = |cells: &str, blank| rows(cells, blank, CSV).join(",");
    for blank in ["0", ""] {
        let record = |cells| {
            format!("1,\"{}\",\"{}\"\n", spread(cells, blank), spread(&solution(cells), ""))
        };
        assert_reads(
            format!("id,puzzle,solution\n{}{}", record(PLAIN), record(OPEN_TOP)),
            &[PLAIN, OPEN_TOP],
        );
    }
    assert_reads(format!("{};\"{}\"", solution(PLAIN), spread(PLAIN, "0")), &[PLAIN]);
    assert_refuses(format!("1,\"{}\"", &spread(PLAIN, "0")[2..]), Cause::CellCount(80).at(1));
    assert_reads(nine(PLAIN, "0", &CSV.replace('#', "\"#,0\"")), &[PLAIN]);
    assert_reads(nine(PLAIN, "", &format!("\"{CSV}\"")), &[PLAIN]);
}

#[test]
fn a_remark_may_follow_the_last_row() {
    for remark in
        ["[ok]", "ok", "(12 min)", "- too hard", "<- stuck", "👍", "вот", "[x]", "ok?", "I gave up"]
    {
        for (blank, template) in [(".", DENSE), ("0", "# # # | # # # | # # #"), ("0", CSV)] {
            assert_reads(format!("{} {remark}", rows(PLAIN, blank, template).join("\n")), &[PLAIN]);
        }
    }
}

#[test]
fn after_nine_cells_together_a_remark_may_look_like_more() {
    let grid = rows(PLAIN, ".", DENSE).join("\n");
    for remark in [" 15 min", " :-)", " ???", "\t[ok]", "(2)"] {
        assert_reads(format!("{grid}{remark}"), &[PLAIN]);
    }
    assert_refuses(format!("{grid} 7"), Cause::RowLength { row: 9, cells: 10 }.at(9));
}

#[test]
fn html_and_latex_tables_are_read() {
    for cells in &puzzles() {
        let html = |blank, cell: &str| nine(cells, blank, &format!("<TR><th>@{}", cell.repeat(9)));
        let mut from_below = rows(cells, "{}", &format!("\\setrow{{?}}{{{CSV}}}"));
        from_below.reverse();
        let numbered =
            from_below.iter().zip('1'..).map(|(row, it)| row.replace('?', &it.to_string()));
        for text in [
            format!("<table>{}</table>", html("&nbsp;", "\n<td\n class='a'>\n<b>#</b>\n</td>")),
            format!(
                "<table>{}</table>",
                html("&emsp14;", "<td title='a>b'>#").replace('5', "&#53;")
            ),
            format!("Look:\n<TABLE>{}</TABLE>", html("", "<TD>#").replace('\n', "")),
            format!("<table>{}", html("", "<td><input data-value=1 value=\"#\"></td>")),
            format!(
                "\\begin{{sudoku}}\n{}\\end{{sudoku}}",
                nine(cells, " ", "|#|#|#|#|#|#|#|#|#|. % @")
            ),
            format!(
                "{{\\begin{{lpsudoku}}[scale=1]\n{}\n\\end{{lpsudoku}}}}",
                numbered.collect::<Vec<_>>().join("\n")
            ),
        ] {
            assert_reads(text, &[cells]);
        }
    }
}

#[test]
fn in_a_grid_of_pencil_marks_the_solved_cells_are_the_givens() {
    let noted = |(at, _)| format!("{0}:1 {0}:9", Cell::new(at).unwrap());
    let notes: Vec<_> = PLAIN.match_indices('.').map(noted).collect();
    let places = |cell: char| {
        let has = |digit| cell == digit || cell == '.' && matches!(digit, '1' | '9');
        ('1'..='9').map(|digit| if has(digit) { digit } else { '.' }).collect::<String>()
    };
    let places: Vec<String> = PLAIN.chars().map(places).collect();
    for text in [
        framed(PLAIN, "19", "| #  #  # | #  #  # | #  #  # |", "+---+---+---+"),
        rows(PLAIN, "19", "# # # # # # # # #").join(" "),
        places.concat(),
        format!("Sukaku: {}", places.concat().replace('.', "0")),
        places.join(" "),
    ] {
        assert_eq!(progress(&text), (PLAIN.into(), notes.join(" ")), "{text}");
    }
}

#[test]
fn a_code_may_be_wrapped_or_typed_in_cyrillic() {
    for cells in &puzzles() {
        let code = code(cells);
        for (at, _) in code.match_indices('-') {
            let (start, end) = code.split_at(at + 1);
            assert_reads(format!("Try {start}\r\n> {end}"), &[cells]);
            assert_reads(format!("https://example.org/?p={start}\n{end}"), &[cells]);
        }
        assert_reads(code.replace('-', "-\n"), &[cells]);
        let pairs = "ABCEHKMPTXY0".chars().zip("АВСЕНКМРТХУО".chars());
        let cyrillic =
            pairs.fold(code.clone(), |code, (from, to)| code.replace(from, &to.to_string()));
        assert_reads(format!("Код: {}", cyrillic.to_lowercase()), &[cells]);
        assert_reads(format!("https://example.org/?p={cyrillic}"), &[cells]);
    }
    let damaged = Err(Cause::Code(CodeError::Damaged).at(1));
    for next in [OPEN_TOP.into(), code(OPEN_TOP), nine(OPEN_TOP, "0", DENSE)] {
        assert_eq!(
            results(format!("{}\n{next}", &code(PLAIN)[..24])),
            [damaged.clone(), Ok(OPEN_TOP.into())]
        );
    }
}
