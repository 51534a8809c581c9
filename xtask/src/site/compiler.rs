//! Running cargo for the site's programs, and for the tool that binds them.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use serde_json::Value;

use super::Mode;
use super::paths::BuilderPaths;
use crate::catalogue::Catalogue;
use crate::files;
use crate::shell::{Run, command};
use crate::tools::WASM_TARGET;

/// How the site's wasm is compiled.
pub struct Compiler {
    /// The page and its workers refuse each other if theirs differ.
    build_id: String,
    /// The build script runs again when this changes, and not when only a sentence does.
    keys: String,
    /// What a release must not name.
    pub paths: Option<BuilderPaths>,
}

impl Compiler {
    pub fn new(mode: Mode, catalogue: &Catalogue) -> Result<Self> {
        let keys = files::short_hash(catalogue.keys() + &catalogue.language_table());
        Ok(match mode {
            // The id is fixed: a hash of the sources would recompile everything after any edit.
            Mode::Debug => Self { build_id: "debug".to_owned(), keys, paths: None },
            Mode::Release => {
                let sources = files::hash_of_folder("src")? + &files::read_text("Cargo.lock")?;
                let build_id = files::short_hash(sources + &keys);
                Self { build_id, keys, paths: Some(BuilderPaths::find()?) }
            }
        })
    }

    /// Compiles `bins` with these further arguments of cargo, and returns where they are.
    pub fn compile<const N: usize>(
        &self,
        bins: [&str; N],
        arguments: &str,
    ) -> Result<[PathBuf; N]> {
        let mut cargo = command(&format!(
            "cargo build --target {WASM_TARGET} --no-default-features {arguments}"
        ));
        cargo.env("NONET_BUILD", &self.build_id).env("NONET_KEYS", &self.keys);
        if let Some(paths) = &self.paths {
            cargo.arg("--config").arg(paths.cargo_config());
            // Either would replace the configured flags.
            cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        }
        executables(cargo, bins)
    }
}

/// Compiles `xtask/wasm`, and returns where it is.
pub fn wasm_tool(mode: Mode) -> Result<PathBuf> {
    // Cargo locks a target folder, and this has to compile beside the game.
    let mut cargo = command("cargo build --package wasm-tool --target-dir target/wasm-tool");
    cargo.args((mode == Mode::Release).then_some("--features=split"));
    executables(cargo, ["wasm-tool"]).map(|[tool]| tool)
}

fn executables<const N: usize>(mut cargo: Command, bins: [&str; N]) -> Result<[PathBuf; N]> {
    cargo.args(bins.map(|bin| format!("--bin={bin}")));
    let output =
        cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit()).read()?;
    let messages = output.lines().filter(|line| !line.contains(r#""executable":null"#));
    let messages: Vec<Value> = messages.map(serde_json::from_str).collect::<Result<_, _>>()?;

    let mut paths = bins.map(PathBuf::from);
    for (bin, path) in bins.iter().zip(&mut paths) {
        let message = messages.iter().find(|message| message["target"]["name"] == *bin);
        let executable = message.and_then(|message| message["executable"].as_str());
        *path = executable.with_context(|| format!("cargo did not say where {bin} is"))?.into();
    }
    Ok(paths)
}
