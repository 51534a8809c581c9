//! The `nonet` command, run as a user runs it.

mod further;
mod kinds;
mod own_output;
mod rate;

use std::{
    collections::HashSet,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    thread,
};

use nonet::{
    Code, Level, Puzzle, Technique,
    i18n::{Language, techniques},
};

const SAMPLES: &str = include_str!("../data/graded.tsv");
const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const BEYOND: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

#[derive(Debug, PartialEq)]
struct Run {
    out: String,
    errors: String,
    status: i32,
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nonet"));
    command.args(arguments.split(' ')).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().expect("no signal ends the command");
    Run { out: text(output.stdout), errors: text(output.stderr), status }
}

fn run(arguments: &str, input: &str) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        finish(child)
    })
}

/// What a run prints that has nothing to complain of.
fn printed(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    run.out
}

fn column(table: &str, index: usize) -> String {
    table.lines().flat_map(|line| [line.split('\t').nth(index).unwrap(), "\n"]).collect()
}

fn first_line(output: impl std::io::Read) -> String {
    BufReader::new(output).lines().next().unwrap().unwrap()
}

#[test]
fn generate_prints_puzzles_of_the_level() {
    for level in Level::ALL {
        let puzzles = printed(&format!("generate --level {level} --count 3"), "");
        assert_eq!(column(&printed("grade", &puzzles), 1), format!("{level}\n").repeat(3));
    }
    assert_eq!(printed("generate --level easy --count 0", ""), "");
}

#[test]
fn a_seed_gives_the_puzzle_of_the_library_and_no_seed_a_new_one() {
    let expected = format!("{}\n", nonet::generate(Level::Hard, 7));
    assert_eq!(printed("generate --level Hard --seed 7", ""), expected);
    assert_ne!(printed("generate --level easy", ""), printed("generate --level easy", ""));
}

#[test]
fn generate_prints_puzzles_that_turn_on_the_technique() {
    for technique in ["naked-single", "hidden-pair", "x-wing", "swordfish"] {
        let arguments = format!("generate --technique {technique} --count 9 --seed 1");
        let puzzles = printed(&arguments, "");
        assert_eq!(column(&printed("grade", &puzzles), 2), format!("{technique}\n").repeat(9));
        assert_eq!(printed(&format!("{arguments} --threads 1"), ""), puzzles);
    }
    let expected = format!("{}\n", nonet::generate_for(Technique::XWing, 7).unwrap());
    assert_eq!(printed("generate --level hard --technique X-Wing --seed 7", ""), expected);
}

#[test]
fn generate_takes_any_technique_short_of_forcing() {
    for technique in ["hidden-quad", "skyscraper", "aic"] {
        let puzzle = printed(&format!("generate --technique {technique} --seed 1"), "");
        let steps = printed("explain --all-techniques --json", &puzzle);
        assert!(steps.contains(&format!(r#""technique":"{technique}""#)), "{technique}");
    }
    for arguments in ["--technique forcing-net", "--technique aic --level insane"] {
        assert_eq!(run(&format!("generate {arguments}"), "").status, 2);
    }
}

#[test]
fn neighbouring_seeds_share_no_puzzle() {
    let puzzles: String = [0, 1, u64::MAX]
        .map(|seed| printed(&format!("generate --level easy --count 300 --seed {seed}"), ""))
        .concat();
    assert_eq!(puzzles.lines().collect::<HashSet<_>>().len(), 900);
}

#[test]
fn grade_prints_the_puzzle_its_level_its_hardest_technique_and_its_code() {
    let code = Code::of(&EASY.parse::<Puzzle>().unwrap());
    let line = format!("{EASY}\teasy\thidden-single\t{code}\n");
    assert_eq!(printed("grade", &EASY.replace('.', "0")), line);
    assert_eq!(printed("grade -", &code.to_string()), line);

    let graded = printed("grade", &column(SAMPLES, 0));
    assert_eq!([column(&graded, 0), column(&graded, 1)], [column(SAMPLES, 0), column(SAMPLES, 1)]);
}

#[test]
fn a_puzzle_beyond_the_techniques_has_no_hardest_one() {
    assert!(printed("grade", BEYOND).starts_with(&format!("{BEYOND}\tbeyond\t-\t")));
}

#[test]
fn solve_reads_a_file_or_a_grid() {
    assert_eq!(printed("solve tests/data/graded.tsv", ""), column(SAMPLES, 2));
    let rows: String = (0..9).flat_map(|row| [&EASY[9 * row..][..9], "\r\n"]).collect();
    assert_eq!(printed("solve", &rows), format!("{SOLVED}\n"));
}

#[test]
fn explain_prints_numbered_steps_with_coordinates_in_every_language() {
    let english = printed("explain", EASY);
    assert!(english.starts_with(&format!("{EASY}\n1. Hidden single. The top middle box")));
    assert!(english.contains("So r1c6 is 8.\n2. "));
    assert!(english.ends_with(&format!("\nSolved: {SOLVED}\n\n")));
    for language in Language::ALL {
        let text = printed(&format!("explain --lang {}", language.tag()), EASY);
        let name = techniques::name(Technique::HiddenSingle).get(language);
        assert!(text.lines().nth(1).is_some_and(|it| it.contains(name) && it.contains("r1c6")));
        assert_eq!(text.lines().count(), english.lines().count());
        assert_eq!(text == english, language == Language::default());
    }
    assert_eq!(printed("explain --lang PT", EASY), printed("explain --lang pt-BR", EASY));
    assert_eq!(run("explain --lang tlh", "").status, 2);
}

#[test]
fn the_json_steps_of_explain_are_sound_and_solve_the_puzzle() {
    #[derive(serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Step {
        technique: nonet::Technique,
        text: String,
        place: Vec<(nonet::Cell, nonet::Digit)>,
        remove: Vec<(nonet::Cell, nonet::Digit)>,
    }

    let puzzles = printed("generate --level insane --count 10 --seed 1", "");
    let output = printed("explain --json", &puzzles);
    assert_eq!(output.lines().count(), 10);
    for (puzzle, line) in puzzles.lines().zip(output.lines()) {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let (mut grid, mut hardest) = (*puzzle.givens(), None);
        for Step { technique, text, place, remove } in serde_json::from_str::<Vec<_>>(line).unwrap()
        {
            assert!(place.iter().chain(&remove).all(|(cell, _)| text.contains(&cell.to_string())));
            assert!(remove.iter().all(|&(cell, digit)| puzzle.solution()[cell] != Some(digit)));
            place.iter().for_each(|&(cell, digit)| grid[cell] = Some(digit));
            hardest = hardest.max(Some(technique));
        }
        assert_eq!((&grid, hardest), (puzzle.solution(), nonet::grade(&puzzle).hardest()));
    }
}

#[test]
fn each_refusal_names_its_line_and_cause_and_the_good_puzzles_are_still_printed() {
    let lines = [
        EASY.replacen("53.", "535", 1),
        EASY.replacen("53.", "531", 1),
        EASY[..45].to_owned() + &".".repeat(36),
        EASY[..80].to_owned(),
        EASY.to_owned(),
    ];
    let run = run("solve", &lines.join("\n"));
    assert_eq!((run.status, run.out), (1, format!("{SOLVED}\n")));
    let causes = ["duplicate 5 in row 1", "no solution", "multiple solutions", "cell count: 80"];
    assert_eq!(run.errors.lines().count(), causes.len(), "{}", run.errors);
    for ((error, cause), line) in run.errors.lines().zip(causes).zip(1..) {
        assert!(error.starts_with(&format!("nonet: line {line}: ")), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn input_that_is_empty_or_unreadable_is_refused() {
    for (arguments, cause) in [
        ("grade", "the input is empty"),
        ("grade nowhere.txt", "cannot read nowhere.txt"),
        ("solve tests", "cannot read tests"),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.out.as_str()), (1, ""));
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn any_number_of_threads_prints_the_same() {
    let input = (column(SAMPLES, 0) + &".".repeat(81) + "\n").repeat(8);
    for arguments in ["generate --level easy --count 700 --seed 1", "grade", "solve"] {
        let [one, two, many] =
            [1, 2, 999].map(|threads| run(&format!("{arguments} --threads {threads}"), &input));
        assert!(one.out.lines().count() >= 700 && one == two && one == many, "{arguments}");
    }
}

#[test]
fn refusals_keep_the_order_of_the_input_on_any_number_of_threads() {
    // A refusal is quick, and follows each of eight puzzles that are slow to explain.
    let puzzles = ["1", "2", "3", "4", "5", "6", "7", "9"]
        .map(|digit| BEYOND.replace('8', "x").replace(digit, "8").replace('x', digit));
    let input = puzzles.iter().map(|puzzle| format!("{puzzle}\n{}\n", &puzzle[1..]));
    let input: String = input.collect();
    let [one, many] = [1, 999].map(|n| run(&format!("explain --json --threads {n}"), &input));
    assert_eq!(one, many);
    let errors: Vec<_> = one.errors.lines().collect();
    assert_eq!(errors.len(), puzzles.len());
    for (error, line) in errors.iter().zip((2..).step_by(2)) {
        assert!(
            error.contains(&format!("line {line}:")) && error.contains("cell count"),
            "{error}"
        );
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = command("solve").spawn().unwrap();
    for sample in SAMPLES.lines().take(3) {
        writeln!(child.stdin.as_mut().unwrap(), "{}", &sample[..81]).unwrap();
        assert!(sample.ends_with(&first_line(child.stdout.as_mut().unwrap())));
    }
    assert_eq!(finish(child).status, 0);
}

#[test]
fn an_endless_line_is_refused_before_it_ends() {
    let mut child = command("solve").spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(&[b'1'; 70_000]).unwrap();
    assert!(first_line(child.stderr.as_mut().unwrap()).contains("line 1: the line is longer"));
    assert_eq!(finish(child).status, 1);
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    for arguments in [&format!("generate --level easy --count {}", u64::MAX), "grade"] {
        let mut child = command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        thread::spawn(move || while writeln!(stdin, "{EASY}").is_ok() {});
        assert!(first_line(child.stdout.take().unwrap()).len() >= 81);
        assert_eq!(finish(child), Run { out: String::new(), errors: String::new(), status: 0 });
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_failure() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let run = finish(command("generate --level easy").stdout(full).spawn().unwrap());
    assert_eq!(run.status, 1);
    assert!(run.errors.starts_with("nonet: cannot write the output"), "{}", run.errors);
}

#[test]
fn help_says_how_long_a_seed_lasts_and_a_wrong_call_says_what_is_right() {
    assert_eq!(printed("--version", ""), format!("nonet {}\n", env!("CARGO_PKG_VERSION")));
    for arguments in ["--help", "generate --help"] {
        assert!(printed(arguments, "").contains("lasts across releases"));
    }
    for (arguments, advice) in [
        ("generate --level expert", "easy, medium, hard, insane"),
        ("generate", "--level"),
        ("generate --technique guess", "hidden-single, naked-single, pointing"),
        ("generate --level easy --technique x-wing", "x-wing makes a puzzle hard, not easy"),
        ("grade --threads 0", "--threads"),
    ] {
        let run = run(arguments, "");
        assert!(run.status == 2 && run.errors.contains(advice), "{}", run.errors);
    }
}

#[test]
fn no_escape_code_in_a_name_an_argument_or_a_text_is_printed() {
    let name = "a\x1b]0;b\x07\u{9b}31m\r\u{202e}й";
    for (arguments, status) in [("grade", 1), ("grade -", 2), ("generate --level", 2), ("help", 2)]
    {
        let mut command = command(arguments);
        // As on a terminal, where the parser of arguments leaves codes in.
        let run = finish(command.arg(name).env("CLICOLOR_FORCE", "1").spawn().unwrap());
        assert_eq!(run.status, status);
        assert!(run.errors.contains(r"a\u{1b}]0;b\u{7}\u{9b}31m\r\u{202e}й"), "{}", run.errors);
    }
    let text = format!("{0}\u{9b}\n[\"\\u001b\",{1}0]\n", &EASY[1..], "1,".repeat(79));
    let errors = run("grade", &text).errors;
    assert!(!errors.is_empty() && !errors.contains(['\x1b', '\u{9b}']), "{errors}");
}

#[test]
fn a_puzzle_in_a_comment_is_named_and_is_no_refusal() {
    let run = run("solve", &format!("# Two puzzles\n# {BEYOND}\n{EASY}\n"));
    let errors = "nonet: line 2: passed over: the puzzle is in a comment\n".into();
    assert_eq!(run, Run { out: format!("{SOLVED}\n"), errors, status: 0 });
}
