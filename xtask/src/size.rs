//! What a first visit downloads, and the budget that it is held to.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{files, tools};

/// The sizes reached, in gzipped bytes. Lower them when they fall; raise them only on purpose.
const REACHED: Download = Download { first_board: 248_700, generator: 32_400 };
const ALLOWED_GROWTH_PERCENT: usize = 5;

/// A site's weight, in gzipped bytes.
#[derive(Clone, Copy)]
pub struct Download {
    /// All that a first visit needs before the board is playable.
    pub first_board: usize,
    /// The generator worker's share of that.
    pub generator: usize,
}

impl Download {
    /// Weighs the site in `folder`, and prints each file's size.
    pub fn report(folder: &str) -> Result<Self> {
        let mut download = Self { first_board: 0, generator: 0 };
        let mut later = 0;
        println!("Download, gzipped");
        for path in files::list(folder)? {
            let Some(stage) = Stage::of(&path) else { continue };
            let size = gzipped_size(&files::read(Path::new(folder).join(&path))?)?;
            if stage == Stage::Later {
                later += size;
                continue;
            }
            print_row(size, &path);
            download.first_board += size;
            if path.starts_with("generator-worker") {
                download.generator += size;
            }
        }
        print_row(download.first_board, "in all, before the board is playable");
        print_row(download.generator, "of that, the generator worker");
        print_row(later, "afterwards, in the background");
        Ok(download)
    }

    fn check(self) -> Result<()> {
        for (what, size, reached) in [
            ("the download before the first board", self.first_board, REACHED.first_board),
            ("the generator worker", self.generator, REACHED.generator),
        ] {
            ensure!(
                size * 100 <= reached * (100 + ALLOWED_GROWTH_PERCENT),
                "{what} has grown from {reached} to {size} bytes, more than \
                 {ALLOWED_GROWTH_PERCENT}%. docs/performance.md says how to find the cause"
            );
        }
        Ok(())
    }
}

/// Prints the weight of the release site in `folder`, and fails if it is past its budget.
pub fn hold_to_budget(folder: &str) -> Result<()> {
    let download = Download::report(folder)?;
    // The budget is for an optimised site, and the build has already said that this one is not.
    if tools::has_wasm_opt() { download.check() } else { Ok(()) }
}

/// When a first visit downloads a file.
#[derive(Debug, PartialEq, Eq)]
enum Stage {
    FirstBoard,
    Later,
}

impl Stage {
    /// A file that is not known to wait counts against the budget.
    fn of(path: &str) -> Option<Self> {
        if path.ends_with("/index.html") || path.starts_with("screenshots/") {
            return None;
        }
        let waits = path.starts_with("assistant-worker")
            || path.contains("/split_")
            || path.starts_with("later-")
            || path.ends_with(".png")
            || path == "service-worker.js";
        Some(if waits { Self::Later } else { Self::FirstBoard })
    }
}

fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

fn print_row(bytes: usize, what: &str) {
    println!("{:8.1} KB  {what}", bytes as f64 / 1000.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_past_five_percent_fails() {
        let grown = |size: usize, percent: usize| size * (100 + percent) / 100;
        let first_board = |percent| grown(REACHED.first_board, percent);
        assert!(Download { first_board: first_board(5), ..REACHED }.check().is_ok());
        assert!(Download { first_board: first_board(6), ..REACHED }.check().is_err());
        assert!(Download { generator: grown(REACHED.generator, 6), ..REACHED }.check().is_err());
    }

    #[test]
    fn a_new_file_counts_against_the_budget() {
        assert_eq!(Stage::of("font.woff2"), Some(Stage::FirstBoard));
        assert_eq!(Stage::of("app-1/split_later.wasm"), Some(Stage::Later));
        assert_eq!(Stage::of("daily/index.html"), None);
    }
}
