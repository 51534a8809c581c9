//! Making a release's wasm, scripts and styles smaller.

use std::path::Path;

use anyhow::Result;

use super::Mode;
use crate::shell::{Run, command};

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

/// Optimises `wasm` in place.
pub fn optimise(wasm: &Path, goal: Goal) -> Result<()> {
    let level = match goal {
        // Merged functions are shorter, but gzip does better on the near copies.
        // Their names put those side by side.
        Goal::Size => "-Oz --skip-pass=merge-similar-functions --reorder-functions-by-name",
        Goal::Speed => "-O3",
    };
    let line = format!("wasm-opt {level} --strip-debug --strip-producers {FEATURES}");
    command(&line).arg(wasm).arg("--output").arg(wasm).read().map(drop)
}

/// How a script is run.
#[derive(Clone, Copy)]
pub enum Script {
    Module,
    Classic,
    /// A classic script that any browser must be able to parse.
    Es5,
}

/// `source` as the site has it: minified for a release.
pub fn script(source: String, kind: Script, mode: Mode) -> Result<String> {
    // Without a target, esbuild may shorten the script into syntax that is too new.
    let options = match kind {
        Script::Module => "--target=es2020 --format=esm",
        Script::Classic => "--target=es2020 --format=iife",
        Script::Es5 => "--target=es5",
    };
    minified(source, options, mode)
}

/// `source` as the site has it: for a release minified, with nesting flattened and prefixes added.
pub fn style_sheet(source: String, mode: Mode) -> Result<String> {
    // The README and `web/browser-check.js` name the same browsers.
    let browsers = "chrome105,firefox115,ios16,safari16";
    // esbuild only warns of a syntax error, and then drops the rule.
    let options = format!("--loader=css --target={browsers} --log-override:css-syntax-error=error");
    minified(source, &options, mode)
}

fn minified(source: String, options: &str, mode: Mode) -> Result<String> {
    match mode {
        Mode::Debug => Ok(source),
        Mode::Release => {
            command(&format!("esbuild --minify --charset=utf8 {options}")).feed(&source)
        }
    }
}
