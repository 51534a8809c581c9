//! The `nonet` command.

mod explain;
mod generate;
mod input;
mod output;
mod progress;

use std::{io, num::NonZeroU16, path::PathBuf, process::ExitCode, thread};

use clap::{Parser, Subcommand};
use nonet::{Code, Puzzle, Technique};

use crate::{
    explain::Explain,
    generate::Generate,
    input::Input,
    output::{Answer, Outcome},
};

/// Makes, grades, solves and explains Sudoku puzzles.
///
/// A puzzle is printed as 81 characters, with "." for a blank. A refusal goes to standard error
/// and the exit status is 1; the other puzzles of a collection are still printed.
///
/// A seed gives the same puzzles within one release. Only a puzzle's code lasts across releases.
#[derive(Parser)]
#[command(version, propagate_version = true)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Use at most N threads; the output is the same for any number [default: one for each core]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    threads: Option<NonZeroU16>,
}

#[derive(Subcommand)]
enum Command {
    /// Print new puzzles of a level, one a line
    Generate(Generate),
    /// Print each puzzle with its level, its hardest technique and its code, separated by tabs
    Grade(Input),
    /// Print each puzzle's solution
    Solve(Input),
    /// Print the steps that solve each puzzle, in words; r5c9 is the cell in row 5, column 9
    Explain(Explain),
}

/// What ends a run early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot read {}: {cause}", name.display())]
    Read { name: PathBuf, cause: io::Error },
    #[error("cannot write the output: {0}")]
    Write(io::Error),
    #[error("cannot pick a random seed ({0}); give one with --seed")]
    Entropy(#[from] getrandom::Error),
    #[error("cannot start the threads ({0}); ask for fewer with --threads")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

impl Arguments {
    fn run(self) -> Result<Outcome, Failure> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or(cores, |limit| cores.min(limit.get().into()));
        rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build_global()?;
        match self.command {
            Command::Generate(generate) => generate.run(),
            Command::Grade(input) => input.answer(grade),
            Command::Solve(input) => input.answer(|puzzle| puzzle.solution().to_string().into()),
            Command::Explain(explain) => explain.run(),
        }
    }
}

fn grade(puzzle: &Puzzle) -> Answer {
    let grade = nonet::grade(puzzle);
    let hardest = grade.hardest().map_or("-", Technique::name);
    format!("{puzzle}\t{grade}\t{hardest}\t{}", Code::of(puzzle)).into()
}

fn main() -> ExitCode {
    match Arguments::parse().run() {
        Ok(Outcome::Answered) => ExitCode::SUCCESS,
        Ok(Outcome::Refused) => ExitCode::FAILURE,
        Err(failure) => {
            output::complain(&failure);
            ExitCode::FAILURE
        }
    }
}
