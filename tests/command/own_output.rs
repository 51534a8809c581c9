//! The command and what Nonet itself has written.

use super::*;

#[test]
fn every_output_that_has_puzzles_reads_back_as_those_puzzles() {
    let made = |level| printed(&format!("generate --level {level} --count 5 --seed 20"), "");
    let puzzles = ["easy", "medium", "hard", "insane"].map(made).concat() + BEYOND + "\n";
    let read = |text: &str| column(&printed("grade", text), 0);
    assert_eq!(read(&puzzles), puzzles);
    assert_eq!(read(&printed("grade", &puzzles)), puzzles);
    for language in Language::ALL {
        for call in ["explain", "explain --all-techniques", "steps"] {
            let call = format!("{call} --lang {}", language.tag());
            assert_eq!(read(&printed(&call, &puzzles)), puzzles, "{call}");
        }
    }
    let solutions = printed("solve", &puzzles);
    assert_eq!(read(&solutions), solutions);
}

#[test]
fn a_backup_is_refused_as_one() {
    for file in ["backup.json", "backup-2.json"] {
        let Run { out, errors, status } = run(&format!("grade tests/data/{file}"), "");
        assert_eq!((out.as_str(), errors.lines().count(), status), ("", 1, 1));
        assert!(errors.contains("the input is a backup"), "{errors}");
    }
}
