//! `nonet generate`.

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use nonet::Level;
use rayon::prelude::*;

use crate::{
    Failure,
    output::{Outcome, Output},
    progress::Progress,
};

/// Enough that threads seldom wait for each other, and few enough that lines keep coming.
const BATCH_PER_THREAD: u64 = 128;

/// The distance between the seeds of a run's puzzles. It is odd, so that none repeats, and large,
/// so that `--seed 2` does not print the puzzles of `--seed 1` one line higher.
const SEED_STRIDE: u64 = 0xd134_2543_de82_ef95;

#[derive(Args)]
pub struct Generate {
    /// The level of the hardest step that each puzzle needs
    #[arg(long, ignore_case = true, value_parser = level_parser())]
    level: Level,
    /// How many puzzles to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print the same puzzles each time. A seed holds within one release; only a puzzle's code,
    /// from `nonet grade`, lasts across releases [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| {
        let is_named = |level: &Level| name.eq_ignore_ascii_case(level.name());
        Level::ALL.into_iter().find(is_named).ok_or("no level has this name")
    })
}

impl Generate {
    pub fn run(self) -> Result<Outcome, Failure> {
        let first_seed = self.seed.map_or_else(getrandom::u64, Ok)?;
        let batch = BATCH_PER_THREAD * rayon::current_num_threads() as u64;
        let mut output = Output::new(Progress::new(Some(self.count)));
        let mut done = 0;
        while done < self.count && output.is_open() {
            let end = done + batch.min(self.count - done);
            let puzzles: Vec<_> = (done..end)
                .into_par_iter()
                .map(|index| first_seed.wrapping_add(index.wrapping_mul(SEED_STRIDE)))
                .map(|seed| Ok(nonet::generate(self.level, seed).to_string().into()))
                .collect();
            output.print(&puzzles, end);
            done = end;
        }
        output.finish()
    }
}
