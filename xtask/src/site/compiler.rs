//! Compiling the app and its workers.
//!
//! Trunk's own Rust pipeline can neither split wasm nor give rustc flags for wasm alone.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use serde_json::Value;

use super::paths::BuilderPaths;
use crate::shell::{Run, command};
use crate::tools::WASM_TARGET;

/// How the site's wasm is compiled.
pub enum Compiler {
    Debug,
    Release(BuilderPaths),
}

impl Compiler {
    pub const fn is_release(&self) -> bool {
        matches!(self, Self::Release(_))
    }

    /// Compiles `bin` with these further arguments of cargo, and returns where it is.
    pub fn compile(&self, bin: &str, arguments: &str) -> Result<PathBuf> {
        // Only `cargo rustc` takes flags for rustc, but it reads `--profile test` as "build the tests".
        let verb = if arguments.contains(" -- ") { "rustc" } else { "build" };
        let mut cargo = command(&format!(
            "cargo {verb} --bin {bin} --target {WASM_TARGET} --no-default-features \
             --message-format json-render-diagnostics"
        ));
        if let Self::Release(paths) = self {
            cargo.arg("--config").arg(paths.cargo_config());
            // Either would replace the configured flags.
            cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        }
        let messages = cargo.args(arguments.split_whitespace()).stderr(Stdio::inherit()).read()?;
        let executable =
            |line| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.into());
        let wasm = messages.lines().rev().find_map(executable);
        wasm.with_context(|| format!("cargo did not say where {bin} is"))
    }
}

/// Prepares wasm-bindgen to write `{name}.js` and `{name}_bg.wasm` to `folder`.
pub fn bind(wasm: &Path, target: &str, folder: &Path, name: &str) -> Command {
    let mut bindgen = command("wasm-bindgen --no-typescript --target");
    bindgen.args([target, "--out-name", name, "--out-dir"]).args([folder, wasm]);
    bindgen
}
