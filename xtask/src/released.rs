//! The last release, taken from the repository's history, for tests and benchmarks to run against.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::files;
use crate::shell::{Run, command};

/// The commit of the last release.
pub const COMMIT: &str = "a3ef757";

/// Where its source is put. `tests/released/Cargo.toml` names this too.
const FOLDER: &str = "target/released";

/// Writes the release's source to its folder, unless this copy of the repository lacks the commit.
pub fn check_out() -> Result<bool> {
    let marker = Path::new(FOLDER).join(".commit");
    if files::read_text(&marker).is_ok_and(|commit| commit == COMMIT) {
        return Ok(true);
    }
    if command("git cat-file -e").arg(COMMIT).read().is_err() {
        eprintln!("note: release {COMMIT} is left out, as this copy lacks the git history");
        return Ok(false);
    }
    if Path::new(FOLDER).exists() {
        std::fs::remove_dir_all(FOLDER)?;
    }
    // An index of its own leaves the repository's untouched.
    let index = files::root().join("target/released.index");
    for line in
        [format!("git read-tree {COMMIT}"), format!("git checkout-index --all --prefix={FOLDER}/")]
    {
        command(&line).env("GIT_INDEX_FILE", &index).read()?;
    }
    // Cargo cannot build two packages of one name and version together.
    let manifest = Path::new(FOLDER).join("Cargo.toml");
    let text = files::read_text(&manifest)?.replacen("\nversion = ", "\nversion = \"0.0.0\" # ", 1);
    files::write(manifest, text)?;
    files::write(marker, COMMIT)?;
    Ok(true)
}

/// Builds the release's site, once, and returns its folder.
pub fn site() -> Result<String> {
    ensure!(check_out()?, "cannot compare with release {COMMIT}. Fetch the whole git history");
    let site = format!("{FOLDER}/dist");
    if !Path::new(&site).join("index.html").exists() {
        command("cargo xtask build").current_dir(FOLDER).run()?;
    }
    Ok(site)
}
