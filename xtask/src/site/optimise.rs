//! Making a release's wasm smaller.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::shell::{Run, command};
use crate::{files, tools};

/// What Rust's wasm target uses. Splitting drops the section that would tell wasm-opt.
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

    // The last result for each file is kept, after a hash of what it was made from.
    let key = files::short_hash([line.as_bytes(), &files::read(wasm)?].concat());
    let kept = Path::new("target/wasm-opt").join(wasm.file_name().unwrap_or_default());
    if let Some(result) = files::read(&kept).unwrap_or_default().strip_prefix(key.as_bytes()) {
        return files::write(wasm, result);
    }
    command(&line).arg(wasm).arg("--output").arg(wasm).run()?;
    files::write(kept, [key.as_bytes(), &files::read(wasm)?].concat())
}

/// Rearranges `wasm` and its `bindings` in place, to compress better.
pub fn pack(wasm: &Path, bindings: &Path) -> Result<()> {
    reshape("pack").args([wasm, bindings]).run()
}

/// A task of the tool in `xtask/reshape`.
pub fn reshape(task: &str) -> Command {
    command(&format!("cargo run --quiet --package reshape -- {task}"))
}
