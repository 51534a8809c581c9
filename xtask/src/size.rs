//! What a first visit downloads, and the budget that it is held to.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::files;

/// The most that a release may weigh, to the byte.
///
/// Lower a limit whenever the size falls, so that nothing slips in unnoticed, and never raise one.
/// The whole has a target in the benchmark, which it misses, and no limit.
const BUDGET: Download =
    Download { first_board: 260_000, all: usize::MAX, generator: 32_000, scanner: 300_000 };

/// A site's weight, in gzipped bytes.
#[derive(Clone, Copy)]
pub struct Download {
    /// All that a first visit needs before the start screen, or a link's game, is live.
    pub first_board: usize,
    /// All that it downloads, with the offline copy.
    pub all: usize,
    /// The generator worker, which is the first to follow.
    pub generator: usize,
    /// The worker that reads pictures, with its model. It comes later.
    pub scanner: usize,
}

impl Download {
    /// Weighs the site in `folder`, and prints each file's size.
    pub fn report(folder: &str) -> Result<Self> {
        let mut download = Self { first_board: 0, all: 0, generator: 0, scanner: 0 };
        println!("Download, gzipped");
        for (path, stage, size) in heaviest_language(weigh(folder)?) {
            if path.starts_with("scanner-worker") {
                download.scanner += size;
            }
            if path.starts_with("generator-worker") {
                download.generator += size;
            }
            download.all += size;
            if stage == Stage::FirstBoard {
                print_row(size, &path);
                download.first_board += size;
            }
        }
        print_row(download.first_board, "in all, before the game is live");
        print_row(download.all, "with all that follows in the background");
        print_row(download.generator, "of that, the generator worker");
        print_row(download.scanner, "of that, the scanner worker");
        Ok(download)
    }

    fn check(self) -> Result<()> {
        for (what, size, budget) in [
            ("the download before the first board", self.first_board, BUDGET.first_board),
            ("the generator worker", self.generator, BUDGET.generator),
            ("the scanner worker", self.scanner, BUDGET.scanner),
        ] {
            ensure!(
                size <= budget,
                "{what} is {size} bytes, over its budget of {budget}. \
                 docs/performance.md says how to find the cause"
            );
        }
        Ok(())
    }
}

/// Prints the weight of the release site in `folder`, and fails if it is past its budget.
pub fn hold_to_budget(folder: &str) -> Result<()> {
    Download::report(folder)?.check()
}

/// A file's path, when it is downloaded, and its gzipped size.
type Weight = (String, Stage, usize);

fn weigh(folder: &str) -> Result<Vec<Weight>> {
    let mut weights = Vec::new();
    for path in files::list(folder)? {
        if let Some(stage) = Stage::of(&path) {
            let size = gzipped_size(&files::read(Path::new(folder).join(&path))?)?;
            weights.push((path, stage, size));
        }
    }
    Ok(weights)
}

/// A visitor downloads one language. This leaves the files of the one that is slowest to start.
fn heaviest_language(mut weights: Vec<Weight>) -> Vec<Weight> {
    let mut firsts = BTreeMap::<String, usize>::new();
    for (path, _, size) in weights.iter().filter(|(_, stage, _)| *stage == Stage::FirstBoard) {
        if let Some(tag) = language_of(path) {
            *firsts.entry(tag.to_owned()).or_default() += size;
        }
    }
    let heaviest = firsts.into_iter().max_by_key(|&(_, size)| size).map(|(tag, _)| tag);
    weights
        .retain(|(path, ..)| language_of(path).is_none_or(|tag| Some(tag) == heaviest.as_deref()));
    weights
}

fn language_of(path: &str) -> Option<&str> {
    match path.strip_suffix(".webmanifest") {
        Some(stem) => Some(stem.strip_prefix("manifest-").unwrap_or("en")),
        None => path.strip_prefix("locales-")?.split('/').nth(1),
    }
}

/// When a first visit downloads a file.
#[derive(Debug, PartialEq, Eq)]
enum Stage {
    FirstBoard,
    Lazy,
}

impl Stage {
    /// `None` for a file that it never downloads. An unknown file counts against the budget.
    fn of(path: &str) -> Option<Self> {
        if path.ends_with("/index.html") || path.starts_with("screenshots/") {
            return None;
        }
        let is_lazy = path.contains("-worker")
            || path.contains("/split_")
            || path.starts_with("lazy-")
            || path.ends_with("/lazy.txt")
            || path.ends_with("/assistant.txt")
            || path.ends_with(".png");
        Some(if is_lazy { Self::Lazy } else { Self::FirstBoard })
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
    fn one_byte_over_the_budget_fails() {
        assert!(BUDGET.check().is_ok());
        assert!(Download { first_board: BUDGET.first_board + 1, ..BUDGET }.check().is_err());
        assert!(Download { generator: BUDGET.generator + 1, ..BUDGET }.check().is_err());
        assert!(Download { scanner: BUDGET.scanner + 1, ..BUDGET }.check().is_err());
    }

    #[test]
    fn only_the_heaviest_language_counts() {
        let weights = [("a.js", 1), ("locales-1/en/first.txt", 5), ("locales-1/ru/first.txt", 7)]
            .into_iter()
            .chain([("manifest.webmanifest", 2), ("manifest-ru.webmanifest", 3)])
            .map(|(path, size)| (path.to_owned(), Stage::FirstBoard, size));
        let kept = heaviest_language(weights.collect());
        assert_eq!(kept.iter().map(|(.., size)| *size).collect::<Vec<_>>(), [1, 7, 3]);
    }

    #[test]
    fn a_new_file_counts_against_the_budget() {
        assert_eq!(Stage::of("font.woff2"), Some(Stage::FirstBoard));
        assert_eq!(Stage::of("app-1/split_lazy.wasm"), Some(Stage::Lazy));
        assert_eq!(Stage::of("daily/index.html"), None);
    }
}
