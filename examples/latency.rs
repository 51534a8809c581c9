//! Times 1,000 puzzles of each level on one thread, for `cargo xtask bench`. It prints the level
//! and then the median, the 99th percentile and the longest time in microseconds.

use std::{hint::black_box, time::Instant};

use nonet::Level;

fn main() {
    for level in Level::ALL {
        let time = |seed| {
            let start = Instant::now();
            black_box(nonet::generate(level, seed));
            start.elapsed().as_micros()
        };
        let mut times: Vec<_> = (0..1000).map(time).collect();
        times.sort_unstable();
        println!("{level} {} {} {}", times[499], times[989], times[999]);
    }
}
