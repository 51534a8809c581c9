//! The progress bar. It shows only when standard error is a terminal, and the run is long.

use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A shorter run would only flash the bar.
const DELAY: Duration = Duration::from_millis(500);

pub struct Progress {
    bar: ProgressBar,
    /// Whether the bar is yet to appear.
    waiting: bool,
    puzzles: u64,
}

impl Progress {
    /// A bar that ends at `length`, or a spinner if that is unknown.
    pub fn new(length: Option<u64>) -> Self {
        let template = match length {
            Some(_) => "{wide_bar} {percent:>3}%  {msg}, {eta} left",
            None => "{spinner} {msg} in {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden())
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        Self { bar, waiting: true, puzzles: 0 }
    }

    /// One that never shows.
    pub fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), waiting: false, puzzles: 0 }
    }

    pub fn advance(&mut self, puzzles: usize, position: u64) {
        self.puzzles += puzzles as u64;
        self.bar.set_position(position);
        if self.waiting && self.bar.elapsed() >= DELAY {
            self.waiting = false;
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        let noun = if self.puzzles == 1 { "puzzle" } else { "puzzles" };
        self.bar.set_message(format!("{} {noun}", HumanCount(self.puzzles)));
    }

    /// Keeps the bar out of lines that go to the same terminal.
    pub fn hide_while<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}
