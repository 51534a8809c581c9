//! Times puzzles aimed at each technique on one thread, for `cargo xtask bench`. It prints the
//! technique, the number of puzzles, and then the mean and the longest time in milliseconds.

use std::time::Instant;

use nonet::{Technique, TooRare, engine::LADDER};

fn main() {
    for technique in LADDER {
        let count = if technique == Technique::NakedQuad { 20 } else { 200 };
        let time = |seed| {
            let start = Instant::now();
            nonet::generate_for(technique, seed).map(|_| start.elapsed().as_secs_f64() * 1000.0)
        };
        let Ok(times) = (0..count).map(time).collect::<Result<Vec<_>, TooRare>>() else { continue };
        let mean = times.iter().sum::<f64>() / count as f64;
        let longest = times.into_iter().fold(0.0, f64::max);
        println!("{technique} {count} {mean} {longest}");
    }
}
