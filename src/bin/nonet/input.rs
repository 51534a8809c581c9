//! Answering each puzzle of a file or of standard input.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::{Path, PathBuf},
};

use clap::Args;
use nonet::{
    Puzzle,
    formats::{Cause, Refusal},
};
use rayon::prelude::*;

use crate::{
    Failure,
    output::{Outcome, Output},
    progress::Progress,
};

#[derive(Args)]
pub struct Input {
    /// A file of puzzles, or "-" [default: standard input]
    #[arg(value_name = "INPUT")]
    path: Option<PathBuf>,
}

impl Input {
    /// Prints `answer(puzzle)` and a newline for each puzzle, and refuses whatever is not one.
    pub fn answer(&self, answer: impl Fn(&Puzzle) -> String + Sync) -> Result<Outcome, Failure> {
        let (source, progress) = self.open().map_err(|cause| self.unreadable(cause))?;
        let mut output = Output::new(progress);
        for (index, line) in BufReader::new(source).lines().enumerate() {
            let batch = [line.map_err(|cause| self.unreadable(cause))?];
            let answers: Vec<Result<String, Refusal>> = batch
                .par_iter()
                .map(|line| line.parse().map_err(|error| Cause::from(error).at(index + 1)))
                .map(|puzzle| puzzle.map(|puzzle| answer(&puzzle)))
                .collect();
            output.print(&answers, 0);
            if !output.is_open() {
                break;
            }
        }
        output.finish()
    }

    fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|&path| path != "-")
    }

    fn open(&self) -> io::Result<(Box<dyn Read>, Progress)> {
        let Some(path) = self.file() else {
            // Somebody who is typing is not waiting.
            let typed = io::stdin().is_terminal();
            let progress = if typed { Progress::hidden() } else { Progress::new(None) };
            return Ok((Box::new(io::stdin().lock()), progress));
        };
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        Ok((Box::new(file), Progress::new(metadata.is_file().then_some(metadata.len()))))
    }

    fn unreadable(&self, cause: io::Error) -> Failure {
        Failure::Read { name: self.file().unwrap_or("standard input".as_ref()).into(), cause }
    }
}
