//! The command and the other kinds of Sudoku.

use nonet::{Clues, Kind};

use super::*;

#[test]
fn every_kind_is_made_at_each_of_its_levels_and_comes_back_from_its_code() {
    for &kind in Kind::ALL.iter().filter(|&&kind| kind != Kind::Newspaper) {
        for level in kind.levels() {
            let lines =
                printed(&format!("generate --kind {kind} --level {level} --count 2 --seed 5"), "");
            assert!(lines.lines().all(|line| line.parse::<Clues>().unwrap().rules.kind() == kind));
            let graded = printed("grade", &lines);
            assert_eq!(column(&graded, 1), format!("{level}\n").repeat(2));
            assert_eq!(printed("grade", &column(&graded, 3)), graded);
            assert_eq!(printed("grade", &graded), graded);
            // Only an Easy Killer has both cages and givens.
            let most = if (kind, *level) == (Kind::Killer, Level::Easy) { 100 } else { 75 };
            let symbols = |code: &str| code.replace('-', "").len();
            assert!(column(&graded, 3).lines().all(|code| symbols(code) < most), "{graded}");
        }
    }
}

#[test]
fn a_newspaper_puzzle_is_a_classic_one_to_grade() {
    let medium = ["pointing", "claiming", "naked-pair", "hidden-pair"];
    for (level, techniques) in [
        ("easy", vec!["hidden-single", "naked-single"]),
        ("medium", medium.into()),
        ("hard", [&medium[..], &["naked-triple", "hidden-triple"]].concat()),
    ] {
        let lines =
            printed(&format!("generate --kind newspaper --level {level} --count 10 --seed 5"), "");
        assert_eq!(lines.lines().count(), 10);
        for line in lines.lines() {
            assert!(line.len() == 81 && (22..=28).contains(&line.replace('.', "").len()), "{line}");
        }
        let hardest = column(&printed("grade", &lines), 2);
        assert!(hardest.lines().all(|name| techniques.contains(&name)), "{level}: {hardest}");
    }
}

#[test]
fn a_level_or_a_technique_that_a_kind_lacks_is_a_wrong_argument() {
    for (arguments, words) in [
        ("--kind mini-6 --level insane", "mini-6 has no insane level, only: easy, medium, hard"),
        ("--kind killer --technique x-wing", "--technique x-wing makes classic puzzles"),
        ("--kind samurai --level easy", "classic, newspaper, killer, jigsaw, diagonal, mini-6"),
        ("--kind newspaper --level insane", "newspaper has no insane level"),
    ] {
        let Run { out, errors, status } = run(&format!("generate {arguments}"), "");
        assert_eq!((out.as_str(), status), ("", 2));
        assert!(errors.contains(words), "{errors}");
    }
}

#[test]
fn the_steps_of_any_kind_fill_in_its_solution_and_read_back_as_its_line() {
    for kind in &Kind::ALL[2..] {
        let line = printed(&format!("generate --kind {kind} --level easy --seed 5"), "");
        let mut cells: Vec<u8> = line.trim().split('/').next().unwrap().into();
        let steps: serde_json::Value =
            serde_json::from_str(&printed("explain --json", &line)).unwrap();
        for pair in steps.as_array().unwrap().iter().flat_map(|it| it["place"].as_array().unwrap())
        {
            cells[pair[0].as_u64().unwrap() as usize] = b'0' + pair[1].as_u64().unwrap() as u8;
        }
        assert_eq!(printed("solve", &line).trim().as_bytes(), cells);
        for language in Language::ALL {
            for call in ["explain", "steps"] {
                let text = printed(&format!("{call} --lang {}", language.tag()), &line);
                assert_eq!(column(&printed("grade", &text), 0), line, "{text}");
            }
        }
    }
}
