//! The release site in Chromium. `xtask/js/bench.js` takes the timings.

use std::process::Stdio;

use anyhow::{Context, Result};
use nonet::Level;
use nonet::jobs::{Generate, Request};
use serde_json::{Value, json};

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

    let requests = Level::ALL.map(|level| {
        (1..=1000).map(|seed| Request::encode(0, &Generate { level, seed })).collect::<Vec<_>>()
    });
    files::write(REQUESTS, json!(requests).to_string())?;
    let output = command("node xtask/js/bench.js").arg(REQUESTS).stderr(Stdio::inherit()).read()?;
    let timings: Value = serde_json::from_str(&output)?;

    let mut figures = Vec::new();
    for (index, level) in Level::ALL.into_iter().enumerate() {
        figures.push(generating(level, &timings["generating"][index])?);
    }
    figures.push(starting(&timings["starting"])?);
    for run in timings["keys"].as_array().context("no keys were timed")? {
        figures.push(key_to_paint(run)?);
    }
    figures.push(first_paint(&timings["firstPaint"])?);
    figures.push(weight("Download before the board is playable", download.first_board, 250));
    figures.push(weight("The generator worker's share of it", download.generator, 70));
    Ok(figures)
}

/// The value that `percent` of the samples do not exceed.
fn percentile(samples: &Value, percent: usize) -> Result<f64> {
    let mut samples: Vec<f64> = serde_json::from_value(samples.clone())?;
    samples.sort_by(f64::total_cmp);
    let rank = (samples.len() * percent).div_ceil(100).saturating_sub(1);
    samples.get(rank).copied().context("a timing has no samples")
}

fn generating(level: Level, millis: &Value) -> Result<Figure> {
    let (median, p99) = (percentile(millis, 50)?, percentile(millis, 99)?);
    Ok(Figure {
        what: format!("Generating 1,000 {} puzzles, in the worker", level.name()),
        measured: format!("p99 {p99:.1} ms (median {median:.1})"),
        target: "p99 ≤ 25 ms",
        met: Some(p99 <= 25.0),
    })
}

fn starting(millis: &Value) -> Result<Figure> {
    let (median, longest) = (percentile(millis, 50)?, percentile(millis, 100)?);
    Ok(Figure {
        what: "Play pressed to board painted".into(),
        measured: format!("median {median:.0} ms (longest {longest:.0})"),
        target: "≤ 50 ms",
        met: Some(median <= 50.0),
    })
}

fn key_to_paint(run: &Value) -> Result<Figure> {
    let (work, to_paint) = (percentile(&run["work"], 95)?, percentile(&run["toPaint"], 95)?);
    let what = format!("Key to paint, with its save, at {} moves", run["moves"]);
    let measured =
        format!("p95 {work:.1} ms of script, style and layout; {to_paint:.0} ms to paint");
    Ok(if run["slowdown"] == 1 {
        Figure { what, measured, target: "≤ 16 ms", met: Some(work <= 16.0) }
    } else {
        Figure {
            what: format!("{what}, CPU slowed {}×", run["slowdown"]),
            measured: format!("{measured}; long tasks: {}", run["longTasks"]),
            target: "no long task",
            met: Some(run["longTasks"] == 0),
        }
    })
}

fn first_paint(visits: &Value) -> Result<Figure> {
    let (paint, app) = (percentile(&visits["paint"], 50)?, percentile(&visits["app"], 50)?);
    let wasm = percentile(&visits["wasm"], 50)?;
    Ok(Figure {
        what: "A first visit at 1.6 Mbit/s and 150 ms of latency".into(),
        measured: format!("first paint {paint:.0} ms, wasm {wasm:.0} ms, start dialog {app:.0} ms"),
        target: "paint before any wasm",
        met: Some(paint < wasm),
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
    use super::*;

    #[test]
    fn a_percentile_is_the_nearest_rank() {
        let samples = json!((1..=200).rev().collect::<Vec<_>>());
        assert_eq!([50, 99, 100].map(|it| percentile(&samples, it).unwrap()), [100., 198., 200.]);
        assert!(percentile(&json!([]), 50).is_err());
    }
}
