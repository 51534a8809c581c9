//! Trains the model that reads digits in pictures. It sees no photo: only cells drawn from fonts.

mod camera;
mod canvas;
mod examples;
mod fonts;
mod learning;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use nonet::scan::digits::network::Network;
use rand::SeedableRng;

use crate::{examples::Example, fonts::Fonts, learning::Learner};

type Random = rand_xoshiro::Xoshiro256PlusPlus;

const BATCH: usize = 32;
const REPORTS: usize = 20;
const TEST_CELLS: usize = 20_000;

/// Trains the model that reads digits. One seed, with the same fonts and kind of processor, gives
/// one model.
#[derive(Parser)]
struct Arguments {
    /// Seeds the first weights and every cell
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many cells to learn from
    #[arg(long, default_value_t = 2_400_000)]
    cells: usize,
    /// A folder with the fonts of fonts.tsv somewhere in it
    #[arg(long, default_value = "/usr/share")]
    fonts: PathBuf,
    /// Where to write the model
    #[arg(long, default_value = "src/scan/digits/model.bin")]
    output: PathBuf,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let fonts = Fonts::load(&arguments.fonts)?;
    let random = &mut Random::seed_from_u64(arguments.seed);
    let mut learner = Learner::new(random);
    let steps = (arguments.cells / BATCH / REPORTS).max(1);
    for report in 0..REPORTS {
        let mut loss = 0.0;
        for step in 0..steps {
            let batch: Vec<_> = (0..BATCH).map(|_| Example::draw(&fonts, random)).collect();
            loss +=
                learner.learn(&batch, (report * steps + step) as f32 / (REPORTS * steps) as f32);
        }
        println!("{} of {REPORTS}: loss {:.4}", report + 1, loss / steps as f32);
    }

    let bytes = learner.network.to_bytes();
    let stored = Network::from_bytes(&bytes).context("the model does not load")?;
    let is_right = |example: &Example| example.agrees_with(&stored.run(&example.cell));
    let right = (0..TEST_CELLS).map(|_| Example::draw(&fonts, random)).filter(is_right).count();
    println!("{right} of {TEST_CELLS} new cells are read right");
    fs::write(&arguments.output, bytes).context("cannot write the model")
}
