//! The release site in Chromium. `xtask/js/bench/` takes the samples.

use std::process::Stdio;

use anyhow::{Context, Result};
use serde_json::Value;

use super::Figure;
use crate::build::{Build, DIST};
use crate::shell::{Run, command};
use crate::size::Download;
use crate::{files, tools};

const REQUESTS: &str = "target/bench/requests.json";

pub fn measure() -> Result<Vec<Figure>> {
    tools::browser()?;
    Build::release()?.write(DIST, "/")?;
    let download = Download::report(DIST)?;

    let line = "cargo run --quiet --example requests --no-default-features --features game";
    files::write(REQUESTS, command(line).read()?)?;
    let mut node = command("node xtask/js/bench/main.js");
    let output = node.arg(REQUESTS).stderr(Stdio::inherit()).read()?;
    let samples: Value = serde_json::from_str(&output)?;

    let mut figures = Vec::new();
    for (index, level) in ["easy", "medium", "hard", "insane"].into_iter().enumerate() {
        figures.push(generating(level, &samples["generating"][index])?);
    }
    figures.push(starting(&samples["starting"])?);
    figures.push(whole_puzzles(&samples["wholePuzzles"])?);
    for run in list(&samples["keys"])? {
        figures.push(key(run)?);
    }
    let link = &samples["linkVisits"];
    for (what, millis, most) in [
        ("A tap on a key, CPU slowed 4×: the main thread", &samples["taps"], 26),
        ("A link to its givens on a slow line, CPU slowed 4×", &link["paint"], 840),
        ("That link to a live game", &link["ready"], 2240),
        (
            "A first visit to the start screen on a slow line",
            &samples["firstVisits"]["ready"],
            1520,
        ),
        ("A later visit to it, CPU slowed 4×", &samples["laterVisits"], 770),
    ] {
        figures.push(wait(what, millis, most)?);
    }
    figures.extend(archive(&samples["archive"])?);
    figures.push(to_disk(&samples["toDisk"])?);
    figures.push(memory(&samples["memory"])?);
    for run in list(&samples["backups"])? {
        figures.push(backup(run)?);
    }
    figures.push(many_games("Exporting", &samples["manyGames"]["exporting"])?);
    figures.push(many_games("Checking and merging", &samples["manyGames"]["merging"])?);
    figures.push(weight("Download before the game is live", download.first_board, 260));
    figures.push(weight("All that a first visit downloads", download.all, 1100));
    figures.push(weight("The generator worker", download.generator, 70));
    figures.push(weight("The scanner worker, with its model", download.scanner, 300));
    Ok(figures)
}

fn list(samples: &Value) -> Result<&Vec<Value>> {
    samples.as_array().context("a measurement is missing")
}

fn number(sample: &Value) -> Result<f64> {
    sample.as_f64().context("a measurement is missing")
}

/// The value that `percent` of the samples do not exceed.
pub fn percentile(samples: &Value, percent: usize) -> Result<f64> {
    let mut samples: Vec<f64> = serde_json::from_value(samples.clone())?;
    samples.sort_by(f64::total_cmp);
    let rank = (samples.len() * percent).div_ceil(100).saturating_sub(1);
    samples.get(rank).copied().context("a timing has no samples")
}

fn median(samples: &Value) -> Result<f64> {
    percentile(samples, 50)
}

fn generating(level: &str, millis: &Value) -> Result<Figure> {
    let (median, p99) = (median(millis)?, percentile(millis, 99)?);
    Ok(Figure {
        what: format!("Generating 1,000 {level} puzzles, in the worker"),
        measured: format!("p99 {p99:.1} ms (median {median:.1})"),
        target: "p99 ≤ 25 ms",
        met: Some(p99 <= 25.0),
    })
}

fn starting(millis: &Value) -> Result<Figure> {
    let (median, longest) = (median(millis)?, percentile(millis, 100)?);
    Ok(Figure {
        what: "Play pressed to board painted".into(),
        measured: format!("median {median:.0} ms (longest {longest:.0})"),
        target: "≤ 50 ms",
        met: Some(median <= 50.0),
    })
}

fn whole_puzzles(techniques: &Value) -> Result<Figure> {
    let mut times = Vec::new();
    for (name, millis) in techniques.as_object().context("a measurement is missing")? {
        times.push((percentile(millis, 100)?, median(millis)?, name));
    }
    times.sort_by(|one, other| other.0.total_cmp(&one.0));
    let slowest = times.iter().take(3).map(|(longest, median, name)| {
        format!("{name} median {median:.0} ms (longest {longest:.0})")
    });
    Ok(Figure {
        what: "A lesson to a puzzle that needs its technique: the three slowest".into(),
        measured: Vec::from_iter(slowest).join("; "),
        target: "≤ 2 s",
        met: Some(times.iter().all(|&(longest, ..)| longest <= 2000.0)),
    })
}

fn key(run: &Value) -> Result<Figure> {
    let (work, long_tasks) = (median(&run["work"])?, number(&run["longTasks"])?);
    let (target, met) = match run["slowdown"].as_u64() {
        Some(1) => ("≤ 16 ms of the main thread", work <= 16.0),
        _ => ("no long task", long_tasks == 0.0),
    };
    Ok(Figure {
        what: format!("A key at {} moves, CPU slowed {}×", run["moves"], run["slowdown"]),
        measured: format!(
            "{work:.1} ms of the main thread; painted after {:.0} ms; long tasks: {long_tasks}",
            median(&run["toPaint"])?
        ),
        target,
        met: Some(met),
    })
}

fn wait(what: &str, millis: &Value, most: u32) -> Result<Figure> {
    let median = median(millis)?;
    Ok(Figure {
        what: what.into(),
        measured: format!("{median:.0} ms"),
        target: format!("≤ {most} ms").leak(),
        met: Some(median <= most.into()),
    })
}

fn archive(samples: &Value) -> Result<[Figure; 3]> {
    let (without, with) = (median(&samples["starts"][0])?, median(&samples["starts"][1])?);
    let (list, longest) = (median(&samples["list"])?, percentile(&samples["list"], 100)?);
    let what = |figure| format!("With 2,000 finished games: {figure}");
    Ok([
        Figure {
            what: what("the start"),
            measured: format!("{with:.0} ms (with none: {without:.0})"),
            target: "no slower (≤ 1.05×)",
            met: Some(with <= 1.05 * without),
        },
        Figure {
            what: what("opening their list"),
            measured: format!("median {list:.0} ms (longest {longest:.0})"),
            target: "≤ 200 ms",
            met: Some(longest <= 200.0),
        },
        Figure {
            what: what("a visit's first suggestion"),
            measured: format!("median {:.0} ms", median(&samples["profile"])?),
            target: "none",
            met: None,
        },
    ])
}

fn to_disk(millis: &Value) -> Result<Figure> {
    let (median, longest) = (median(millis)?, percentile(millis, 100)?);
    Ok(Figure {
        what: "A key to its move in the database".into(),
        measured: format!("median {median:.0} ms (longest {longest:.0})"),
        target: "≤ 1 s",
        met: Some(longest <= 1000.0),
    })
}

fn memory(bytes: &Value) -> Result<Figure> {
    let (before, after) = (number(&bytes[0])?, number(&bytes[1])?);
    Ok(Figure {
        what: "Wasm memory before and after 200 games won in one page".into(),
        measured: format!("{:.0} and {:.0} KB", before / 1e3, after / 1e3),
        target: "flat (≤ one page of 64 KiB)",
        met: Some(after - before <= 65_536.0),
    })
}

fn backup(run: &Value) -> Result<Figure> {
    let (size, memory) = (number(&run["size"])?, number(&run["memory"])?);
    Ok(Figure {
        what: format!("Checking a backup of {:.1} MB", size / 1e6),
        measured: format!(
            "{:.0} MB of wasm memory, {:.1}× its size; longest task on the page {:.0} ms",
            memory / 1e6,
            memory / size,
            number(&run["longestTask"])?
        ),
        target: "≤ 10×",
        met: Some(memory <= 10.0 * size),
    })
}

fn many_games(what: &str, run: &Value) -> Result<Figure> {
    let (time, longest) = (number(&run["time"])?, number(&run["longestTask"])?);
    Ok(Figure {
        what: format!("{what} 20,000 games"),
        measured: format!("{:.0} s; longest task on the page {longest:.0} ms", time / 1e3),
        target: "none",
        met: None,
    })
}

fn weight(what: &str, bytes: usize, limit: usize) -> Figure {
    Figure {
        what: what.into(),
        measured: format!("{:.1} KB gzipped", bytes as f64 / 1000.0),
        target: format!("≤ {limit} KB").leak(),
        met: Some(bytes <= limit * 1000),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_percentile_is_the_nearest_rank() {
        let samples = json!((1..=200).rev().collect::<Vec<_>>());
        assert_eq!([50, 99, 100].map(|it| percentile(&samples, it).unwrap()), [100., 198., 200.]);
        assert!(percentile(&json!([]), 50).is_err());
    }
}
