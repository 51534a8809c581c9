//! The app's wasm and its bindings.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::compiler::{Compiler, bind};
use super::optimise::{Goal, Script, minify, optimise, reshape};
use crate::files;
use crate::shell::Run;

const BIN: &str = "nonet-app";
/// The stem of the app's bindings and of its main wasm.
const NAME: &str = "nonet";

/// Writes the app into a folder of `site`, and returns the folder's name.
///
/// The hash is in the folder's name, because the files refer to each other by their own names.
pub fn write(site: &Path, compiler: &Compiler) -> Result<String> {
    let folder = site.join("app");
    if compiler.is_release() {
        write_split(&folder, compiler)?;
    } else {
        bind(&compiler.compile(BIN, "--features app")?, "web", &folder, NAME).run()?;
    }
    let name = format!("app-{}", files::hash_of_folder(&folder)?);
    fs::rename(folder, site.join(&name))?;
    Ok(name)
}

/// Leaves in the main wasm only what the first board needs.
fn write_split(folder: &Path, compiler: &Compiler) -> Result<()> {
    // The splitter finds what each function uses from the linker's relocations.
    let whole =
        compiler.compile(BIN, "--features split --profile small -- -C link-arg=--emit-relocs")?;
    let main = whole.with_extension("main.wasm");
    reshape("split").args([&whole, folder, &main]).arg(format!("./{NAME}.js")).run()?;
    // The chunks import the main module's memory and table.
    bind(&main, "web", folder, NAME).arg("--keep-lld-exports").run()?;

    for name in files::list(folder)? {
        if name.ends_with(".wasm") {
            optimise(&folder.join(name), Goal::Size)?;
        } else {
            minify(&folder.join(name), Script::Module)?;
        }
    }
    reshape("reorder").arg(folder.join(format!("{NAME}_bg.wasm"))).run()
}
