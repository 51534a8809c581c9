//! `nonet explain`.

use clap::Args;
use nonet::{
    Puzzle,
    coach::hint::SOLVER,
    engine::{Candidates, GRADER},
    i18n::hints,
};

use crate::{
    failure::Failure,
    input::Input,
    output::{Answer, Outcome},
    wording::{self, Entry, Wording},
};

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    wording: Wording,
    /// Use every technique that hints know, and so go to the end of any puzzle
    #[arg(long)]
    all_techniques: bool,
    #[command(flatten)]
    input: Input,
}

impl Explain {
    pub fn run(&self) -> Result<Outcome, Failure> {
        self.input.answer(|puzzle| {
            let (entries, end) = self.solve(puzzle);
            if self.wording.json {
                // The array has only steps, so where they stopped is said beside it.
                let note = (!end.is_solved()).then(|| self.ending(&end));
                Answer { text: wording::json(&entries), note }
            } else {
                format!("{puzzle}\n{}{}\n", self.wording.lines(&entries), self.ending(&end)).into()
            }
        })
    }

    /// The steps, and the position after them.
    fn solve(&self, puzzle: &Puzzle) -> (Vec<Entry>, Candidates) {
        let solver = if self.all_techniques { SOLVER } else { GRADER };
        let (mut entries, mut position) = (Vec::new(), Candidates::new(puzzle.givens()));
        while let Some(step) = solver.next_step(&position) {
            entries.push(self.wording.entry(&position, &step));
            position.apply(&step);
        }
        (entries, position)
    }

    fn ending(&self, end: &Candidates) -> String {
        format!("{} {}", hints::ending(self.wording.lang, end.open().len()), end.grid())
    }
}
