//! What the members of an object say about each other's grids.

use super::{
    arrays::{flat, indented, nested, quoted},
    *,
};

/// `PLAIN` with the player's digit in r1c2, and that progress as [`progress`] gives it.
fn begun() -> (String, (String, String)) {
    let digit = &solution(PLAIN)[1..2];
    (format!("5{digit}{}", &PLAIN[2..]), (PLAIN.into(), format!("r1c2={digit}")))
}

/// `cells` without the givens of `PLAIN`.
fn without_givens(cells: &str) -> String {
    cells
        .chars()
        .zip(PLAIN.chars())
        .map(|(it, given)| if given == '.' { it } else { '.' })
        .collect()
}

/// A list of 81 items, each written from its index.
fn list(item: impl Fn(usize) -> String) -> String {
    format!("[{}]", (0..81).map(item).collect::<Vec<_>>().join(","))
}

fn is_given(at: usize) -> bool {
    &PLAIN[at..=at] != "."
}

#[test]
fn a_solution_never_stands_in_for_an_unread_puzzle() {
    let solved = solution(PLAIN);
    let given = (0..81).filter(|&at| is_given(at));
    let by_name: Vec<_> = given.map(|at| format!(r#""c{at}":"{}""#, &PLAIN[at..=at])).collect();
    let by_row = rows(PLAIN, "0", r##########""row@":"#########""##########).join(",");
    for puzzle in [
        format!(r#""puzzle":{{{}}}"#, by_name.join(",")),
        format!(r#""puzzle":{{{by_row}}}"#),
        by_row,
        r#""puzzle":"eJwzMDAwNDCwMDA1sDQwMzA3MAQAHl4DMQ+zzqq""#.into(),
    ] {
        for solution in [
            format!(r#""solution":"{solved}""#),
            format!(r#""solvedBoard":{}"#, nested(&solved)),
            format!(r#""answer":{}"#, flat(&without_givens(&solved))),
            format!(r#""result":{{"solution":"{solved}"}}"#),
        ] {
            assert_refuses(format!("{{{puzzle},{solution}}}"), Cause::NoPuzzle.at(1));
        }
    }
    let small = r#""id":7,"level":"easy""#;
    assert_reads(format!(r#"{{{small},"solution":"{solved}"}}"#), &[&solved]);
    let log = format!(r#""steps":{}"#, r#"["single","pair"]"#);
    assert_reads(format!(r#"{{{log},"grid":"{solved}"}}"#), &[&solved]);
    assert_reads(format!(r#"{{"a":"{PLAIN}","b":{{{log},"solution":"{solved}"}}}}"#), &[PLAIN]);
}

#[test]
fn a_solution_is_known_by_any_of_its_names() {
    let rest = nested(&without_givens(&solution(PLAIN)));
    for name in ["Solution", "answer", "solved_board", "expected"] {
        assert_reads(format!(r#"{{"{name}":{rest},"unsolved":"{PLAIN}"}}"#), &[PLAIN]);
    }
}

#[test]
fn json_in_a_string_is_read_to_a_limit() {
    let mut json = format!(r#"{{"solution":{},"a":{}}}"#, nested(&solution(PLAIN)), nested(PLAIN));
    for layers in 1..=8 {
        json = format!(r#"{{"body":{json:?}}}"#);
        if layers <= 3 {
            assert_reads(&json, &[PLAIN]);
            assert_eq!(read(format!("\n{json}").as_bytes()).next().unwrap().unwrap().line, 2);
        } else {
            assert!(results(&json).iter().all(|it| *it != Ok(solution(PLAIN))));
        }
    }
}

#[test]
fn cells_that_are_objects_are_refused_by_name() {
    let objects = rows(PLAIN, "null", &format!("[{}]", [r#"{"value":#}"#; 9].join(","))).join(",");
    let unknown = Cause::UnknownLayout.at(1);
    assert_refuses(format!(r#"{{"board":[{objects}],"solution":"{}"}}"#, solution(PLAIN)), unknown);
    assert_refuses(indented(&format!("[{objects}]")), unknown);
    assert_refuses(list(|at| format!("{{'value': '{}'}}", &PLAIN[at..=at])), unknown);
}

#[test]
fn a_board_beside_a_mask_or_regions_is_not_taken_for_the_givens() {
    let (board, _) = begun();
    let bits: String = (0..81).map(|at| if is_given(at) { '1' } else { '0' }).collect();
    let region = |at: usize| at / 27 * 3 + at % 9 / 3;
    let cells: Vec<Vec<usize>> = (0..9).map(|row| (9 * row..9 * row + 9).collect()).collect();
    for member in [
        format!(r#""fixed":{}"#, list(|at| is_given(at).to_string())),
        format!(r#""flags":{{"editable":{}}}"#, list(|at| (!is_given(at)).to_string())),
        format!(r#""is_given":{}"#, nested(&bits)),
        format!(r#""locked":"{bits}""#),
        format!(r#""regions":{}"#, list(|at| region(at).to_string())),
        format!(r#""regions":{}"#, list(|at| (region(at) + 1).to_string())),
        format!(r#""regions":{cells:?}"#),
    ] {
        for grid in [
            r#""board":"#.to_owned() + &nested(&board),
            format!(r#""solution":"{}""#, solution(PLAIN)),
        ] {
            assert_refuses(format!("{{{grid},{member}}}"), Cause::UnknownLayout.at(1));
        }
    }
}

#[test]
fn candidates_beside_a_puzzle_do_not_cost_it() {
    let cell = |at| if is_given(at) { vec![] } else { (1..=at % 9 + 1).collect() };
    let cells: Vec<Vec<usize>> = (0..81).map(cell).collect();
    for notes in [
        format!("{cells:?}"),
        format!("{:?}", cells.chunks(9).collect::<Vec<_>>()),
        list(|at| if is_given(at) { "0" } else { "511" }.into()),
    ] {
        assert_reads(format!(r#"{{"candidates":{notes},"grid":{}}}"#, nested(PLAIN)), &[PLAIN]);
        let solved = format!(r#"{{"pencilMarks":{notes},"solution":"{}"}}"#, solution(PLAIN));
        assert!(results(solved).iter().all(Result::is_err));
    }
}

#[test]
fn a_repeated_key_loses_no_puzzle() {
    assert_reads(format!(r#"{{"puzzle":"{PLAIN}","puzzle":"{OPEN_TOP}"}}"#), &[PLAIN, OPEN_TOP]);
}

#[test]
fn half_an_emoji_loses_no_entry_of_a_large_collection() {
    let entry = format!(r#"{{"title":"{}\ud83d","puzzle":"{PLAIN}"}}"#, "a ".repeat(5000));
    assert_reads(format!("[{}]", vec![entry; 120].join(",\n")), &[PLAIN; 120]);
}

#[test]
fn a_solution_goes_with_its_refused_puzzle() {
    // The open quote makes this no JSON, and no literal either.
    let puzzle = format!(r#""puzzle": "{}"#, &PLAIN[1..]);
    let solved = format!(r#""solution": "{}""#, solution(PLAIN));
    assert_refuses(format!("{{\n{puzzle},\n{solved}\n}}"), Cause::CellCount(80).at(2));
    assert_refuses(format!("{{\n{solved},\n{puzzle}\n}}"), Cause::CellCount(80).at(3));
    let (puzzle, solved) = (nested(PLAIN).replacen("],", ",", 1), nested(&solution(PLAIN)));
    let unclosed = results(format!(r#"{{"solution":{solved},"puzzle":{puzzle}}}"#));
    assert!(unclosed.iter().all(Result::is_err), "{unclosed:?}");
    let puzzle = puzzle.replacen("[0,", "\"0,", 1);
    let unquoted = results(format!(r#"{{"puzzle":{puzzle},"solution":{solved}}}"#));
    assert!(unquoted.iter().all(Result::is_err), "{unquoted:?}");
}

#[test]
fn the_players_boards_are_progress() {
    let (board, expected) = begun();
    let earlier = format!("59{}", &PLAIN[2..]);
    for write in [nested, flat, quoted] {
        let (puzzle, now, earlier) = (write(PLAIN), write(&board), write(&earlier));
        for work in [
            format!(r#""history":[{earlier},{now}]"#),
            format!(r#""board":{now},"snapshots":[{earlier},{earlier}]"#),
            format!(r#""entries":{}"#, write(&without_givens(&board))),
            format!(r#""currentState":{}"#, write(&format!("3{}", &board[1..]))),
        ] {
            assert_eq!(progress(&format!(r#"{{{work},"initialState":{puzzle}}}"#)), expected);
        }
    }
    assert_reads(format!(r#"{{"next":"{PLAIN}","current":"{OPEN_TOP}"}}"#), &[PLAIN, OPEN_TOP]);
}

#[test]
fn a_variant_may_be_declared_one_level_down() {
    let beside = |member: &str| format!(r#"{{{member},"puzzle":"{PLAIN}"}}"#);
    for (member, variant) in [
        (r#""meta":{"type":"killer"}"#, Variant::Killer),
        (r#""rules":{"diagonal":true}"#, Variant::Diagonal),
        (r#""constraints":["diagonal"]"#, Variant::Diagonal),
        (r#""constraints":[{"type":"thermo"}]"#, Variant::Thermo),
        (r#""variant":"X""#, Variant::Diagonal),
    ] {
        assert_refuses(beside(member), Cause::Variant(variant).at(1));
    }
    for member in [
        r#""symmetry":{"type":"diagonal"}"#,
        r#""meta":{"symmetry":"diagonal","type":"classic"}"#,
        r#""rules":{"diagonal":false}"#,
        r#""axes":["x","y"]"#,
    ] {
        assert_reads(beside(member), &[PLAIN]);
    }
}
