//! Compiling the app. Trunk cannot split wasm, so it builds only the workers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use serde_json::Value;

use super::optimise::{Goal, optimise, pack, reshape};
use crate::files;
use crate::shell::{Run, command};
use crate::tools::WASM_TARGET;

/// The stem of the app's bindings and of its main wasm.
const NAME: &str = "nonet";

/// Writes the app into a folder of `site`, and returns the folder's name.
///
/// The name holds a hash of the files, which refer to each other and so cannot hold their own.
pub fn write(site: &Path, is_release: bool) -> Result<String> {
    let folder = site.join("app");
    if is_release {
        write_split(&folder)?;
    } else {
        bind(&compile("--features app")?, &folder).run()?;
    }
    let name = format!("app-{}", files::hash_of_folder(&folder)?);
    fs::rename(folder, site.join(&name))?;
    Ok(name)
}

/// Leaves in the main wasm only what the first board needs.
fn write_split(folder: &Path) -> Result<()> {
    // The splitter finds what each function uses from the linker's relocations.
    let whole = compile("--features split --profile small -- -C link-arg=--emit-relocs")?;
    let main = whole.with_extension("main.wasm");
    reshape("split").args([&whole, folder, &main]).arg(format!("./{NAME}.js")).run()?;
    // The chunks import the main module's memory and table.
    bind(&main, folder).arg("--keep-lld-exports").run()?;

    for path in files::list(folder)?.iter().filter(|path| path.ends_with(".wasm")) {
        optimise(&folder.join(path), Goal::Size)?;
    }
    pack(&folder.join(format!("{NAME}_bg.wasm")), &folder.join(format!("{NAME}.js")))
}

/// Compiles the app, and returns where cargo put it.
fn compile(arguments: &str) -> Result<PathBuf> {
    let messages = command(&format!(
        "cargo rustc --bin nonet-app --target {WASM_TARGET} --no-default-features \
         --message-format json-render-diagnostics {arguments}"
    ))
    .stderr(Stdio::inherit())
    .read()?;
    let executable =
        |line| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.into());
    messages.lines().rev().find_map(executable).context("cargo did not say where the app is")
}

fn bind(wasm: &Path, folder: &Path) -> Command {
    let mut bindgen = command("wasm-bindgen --target web --no-typescript --out-name");
    bindgen.arg(NAME).arg("--out-dir").args([folder, wasm]);
    bindgen
}
