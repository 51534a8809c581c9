//! The workers' wasm, and the scripts that start it.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::compiler::{Compiler, bind};
use super::optimise::{Goal, Script, minify, optimise};
use crate::files;
use crate::shell::Run;

/// Each worker's binary, with its cargo profile and wasm-opt's goal in a release.
const WORKERS: [(&str, &str, Goal); 3] = [
    ("generator-worker", "compact", Goal::Speed),
    ("scanner-worker", "release", Goal::Speed),
    ("assistant-worker", "small", Goal::Size),
];

/// Writes each worker into `site`, as one script and a wasm file with a hash in its name.
pub fn write(site: &Path, compiler: &Compiler) -> Result<()> {
    for (worker, release_profile, goal) in WORKERS {
        // The test profile is lightly optimised, which the engine needs.
        let profile = if compiler.is_release() { release_profile } else { "test" };
        let compiled =
            compiler.compile(worker, &format!("--features worker --profile {profile}"))?;
        bind(&compiled, "no-modules", site, worker).run()?;

        let wasm = site.join(format!("{worker}_bg.wasm"));
        let bindings = site.join(format!("{worker}.js"));
        if compiler.is_release() {
            optimise(&wasm, goal)?;
        }
        let hashed_name = format!("{worker}-{}_bg.wasm", files::short_hash(files::read(&wasm)?));
        fs::rename(wasm, site.join(&hashed_name))?;

        let loader = format!(
            "{};\nconst WASM_FILE = {hashed_name:?};\n{}",
            files::read_text(&bindings)?,
            files::read_text("web/worker-loader.js")?
        );
        fs::remove_file(bindings)?;
        let script = site.join(format!("{worker}_loader.js"));
        files::write(&script, loader)?;
        if compiler.is_release() {
            minify(&script, Script::Classic)?;
        }
    }
    Ok(())
}
