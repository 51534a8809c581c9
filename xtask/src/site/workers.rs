//! Finishing the workers that trunk has built.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::optimise::{Goal, optimise, pack};
use crate::files;

const WORKERS: [(&str, Goal); 2] =
    [("generator-worker", Goal::Speed), ("assistant-worker", Goal::Size)];

/// Gives each worker one script to start it, and its wasm a hashed name, which trunk does not.
pub fn finish(site: &Path, is_release: bool) -> Result<()> {
    for (worker, goal) in WORKERS {
        let wasm = site.join(format!("{worker}_bg.wasm"));
        let bindings = site.join(format!("{worker}.js"));
        if is_release {
            optimise(&wasm, goal)?;
            pack(&wasm, &bindings)?;
        }
        let hashed_name = format!("{worker}-{}_bg.wasm", files::short_hash(files::read(&wasm)?));
        fs::rename(wasm, site.join(&hashed_name))?;

        let loader = format!(
            "{};\nconst WASM_FILE = {hashed_name:?};\n{}",
            files::read_text(&bindings)?,
            files::read_text("web/worker-loader.js")?
        );
        fs::remove_file(bindings)?;
        files::write(site.join(format!("{worker}_loader.js")), loader)?;
    }
    Ok(())
}
