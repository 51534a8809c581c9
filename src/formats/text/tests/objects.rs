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
        format!(r#""shown":{}"#, list(|at| is_given(at).to_string())),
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
    let small = r#""id":7,"size":[9,9],"at":"2026-01-31T09:30:00.000Z""#;
    assert_reads(format!(r#"{{{small},"solution":"{solved}"}}"#), &[&solved]);
    let log = format!(r#""steps":{}"#, list(|at| format!("\"s{at}\"")));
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
fn cells_may_be_objects() {
    let objects = rows(PLAIN, "null", &format!("[{}]", [r#"{"value":#}"#; 9].join(","))).join(",");
    assert_reads(format!(r#"{{"board":[{objects}],"solution":"{}"}}"#, solution(PLAIN)), &[PLAIN]);
    assert_reads(indented(&format!("[{objects}]")), &[PLAIN]);
    let by_column = list(|at| {
        let (row, column) = (at % 9, at / 9);
        format!(r#"{{"row":{row},"col":{column},"value":"{}"}}"#, &PLAIN[9 * row + column..][..1])
    });
    assert_reads(by_column, &[PLAIN]);

    let (board, expected) = begun();
    for (given, other) in [
        (r#","fixed":true"#, r#","fixed":false"#),
        (r#","isGiven":1"#, ""),
        ("", r#","editable":true"#),
    ] {
        let flag = |at| if is_given(at) { given } else { other };
        let cells = list(|at| format!(r#"{{"value":"{}"{}}}"#, &board[at..=at], flag(at)));
        assert_eq!(progress(&cells), expected, "{given}{other}");
    }
}

#[test]
fn a_mask_tells_the_givens_from_the_players_digits() {
    let (board, expected) = begun();
    let bits: String = (0..81).map(|at| if is_given(at) { '1' } else { '0' }).collect();
    for mask in [
        format!(r#""fixed":{}"#, list(|at| is_given(at).to_string())),
        format!(r#""editable":{}"#, list(|at| (!is_given(at)).to_string())),
        format!(r#""is_given":{}"#, nested(&bits)),
        format!(r#""locked":"{bits}""#),
    ] {
        assert_eq!(progress(&format!(r#"{{"board":{},{mask}}}"#, nested(&board))), expected);
        assert_reads(format!(r#"{{{mask},"solution":"{}"}}"#, solution(PLAIN)), &[PLAIN]);
        assert_reads(format!(r#"{{{mask},"board":"{OPEN_TOP}"}}"#), &[OPEN_TOP]);
    }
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

#[test]
fn regions_are_compared_with_the_boxes() {
    let boxes: Vec<usize> = (0..81).map(|at| at / 27 * 3 + at % 9 / 3).collect();
    let mut jigsaw = boxes.clone();
    jigsaw.swap(3, 20);
    let beside = |regions: &str| format!(r#"{{"regions":{regions},"grid":{}}}"#, nested(PLAIN));
    let forms = |labels: &[usize]| {
        let mut cells: Vec<usize> = (0..81).collect();
        cells.sort_by_key(|&at| labels[at]);
        let pairs: Vec<_> = cells.iter().map(|at| [at / 9 + 1, at % 9 + 1]).collect();
        [
            format!("{labels:?}"),
            nested(&labels.iter().map(|it| (it + 1).to_string()).collect::<String>()),
            quoted(&labels.iter().map(|&it| &"ABCDEFGHI"[it..=it]).collect::<String>()),
            format!("{:?}", cells.chunks(9).collect::<Vec<_>>()),
            format!("{:?}", pairs.chunks(9).collect::<Vec<_>>()),
        ]
    };
    for regions in forms(&boxes) {
        assert_reads(beside(&regions), &[PLAIN]);
    }
    for regions in forms(&jigsaw) {
        assert_refuses(beside(&regions), Cause::Variant(Variant::Jigsaw).at(1));
    }
    assert_reads(beside(&nested(&solution(PLAIN))), &[PLAIN]);
}
