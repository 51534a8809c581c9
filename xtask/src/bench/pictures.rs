//! Reading other people's photos. They are not in the repository, so a flag names their folder.

use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result};
use serde_json::Value;

use super::Figure;
use super::browser::percentile;
use crate::build::{Build, DIST};
use crate::shell::{Run, command};
use crate::tools;

pub fn measure(photos: Option<&Path>) -> Result<Vec<Figure>> {
    let Some(photos) = photos else { return Ok(Vec::new()) };
    tools::browser()?;
    Build::release()?.write(DIST, "/")?;
    let mut node = command("node xtask/js/bench/pictures.js");
    let samples: Value = serde_json::from_str(&node.arg(photos).stderr(Stdio::inherit()).read()?)?;
    let sets = samples["sets"].as_array().context("a measurement is missing")?;
    let mut figures: Vec<_> = sets.iter().map(accuracy).collect::<Result<_>>()?;

    let large = &samples["large"];
    let (median, longest) = (percentile(&large["worker"], 50)?, percentile(&large["worker"], 100)?);
    let (whole, megabytes) =
        (percentile(&large["whole"], 50)?, percentile(&large["bytes"], 100)? / 1e6);
    figures.push(Figure {
        what: "A 12-megapixel photo, in the worker".into(),
        measured: format!(
            "median {median:.0} ms (longest {longest:.0}), {megabytes:.0} MB; from file to board {whole:.0} ms"
        ),
        target: "≤ 1 s and 200 MB",
        met: Some(longest <= 1000.0 && megabytes <= 200.0),
    });
    Ok(figures)
}

fn accuracy(set: &Value) -> Result<Figure> {
    let count = |field: &str| set[field].as_u64().context("a count is missing");
    let (all, right, silent) = (count("all")?, count("right")?, count("silent")?);
    Ok(Figure {
        what: set["name"].as_str().context("a name is missing")?.into(),
        measured: format!(
            "{right} of {all} right, {} of those with a doubt; wrong with none: {silent}",
            count("doubted")?
        ),
        target: "≥ 98%, and none",
        met: Some(right * 100 >= all * 98 && silent == 0),
    })
}
