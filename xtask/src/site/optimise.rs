//! Making a release's wasm and scripts smaller.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::shell::{Run, command};
use crate::{files, tools};

/// What Rust's wasm target uses, all of which Safari has had since 15. Splitting drops the section
/// that would tell wasm-opt, which refuses a file that uses any other feature.
const FEATURES: &str = "--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
                        --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext";

/// What a wasm file is optimised for.
#[derive(Clone, Copy)]
pub enum Goal {
    Size,
    Speed,
}

/// Optimises `wasm` in place. Without wasm-opt it stays as it is: larger, but correct.
pub fn optimise(wasm: &Path, goal: Goal) -> Result<()> {
    if !tools::has_wasm_opt() {
        return Ok(());
    }
    let level = match goal {
        // Merged functions are shorter, but gzip does better on the near copies.
        Goal::Size => "-Oz --skip-pass=merge-similar-functions",
        Goal::Speed => "-O3",
    };
    let line = format!("wasm-opt {level} --strip-debug --strip-producers {FEATURES}");

    // wasm-opt is slow, so its last output for each file is cached, prefixed with a hash of the input.
    let key = files::short_hash([line.as_bytes(), &files::read(wasm)?].concat());
    let cached = Path::new("target/wasm-opt").join(wasm.file_name().unwrap_or_default());
    if let Some(result) = files::read(&cached).unwrap_or_default().strip_prefix(key.as_bytes()) {
        return files::write(wasm, result);
    }
    command(&line).arg(wasm).arg("--output").arg(wasm).run()?;
    files::write(cached, [key.as_bytes(), &files::read(wasm)?].concat())
}

/// How a script is run.
#[derive(Clone, Copy)]
pub enum Script {
    Module,
    Classic,
    /// A classic script that any browser must be able to parse.
    Es5,
}

/// The minified text of `script`. Without esbuild it stays as it is: larger, but correct.
pub fn minified(script: &Path, kind: Script) -> Result<String> {
    if !tools::has_esbuild() {
        return files::read_text(script);
    }
    // Without a target, esbuild may shorten the script into syntax that is too new.
    let options = match kind {
        Script::Module => "--target=es2020 --format=esm",
        Script::Classic => "--target=es2020 --format=iife",
        Script::Es5 => "--target=es5",
    };
    command(&format!("esbuild --minify {options}")).arg(script).read()
}

/// Minifies `script` in place.
pub fn minify(script: &Path, kind: Script) -> Result<()> {
    files::write(script, minified(script, kind)?)
}

/// A task of the tool in `xtask/reshape`.
pub fn reshape(task: &str) -> Command {
    command(&format!("cargo run --quiet --package reshape -- {task}"))
}
