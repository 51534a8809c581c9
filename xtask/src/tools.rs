//! Installing the tools that are missing. One on PATH at a fitting version is used as it is.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::shell::{Run, command, is_installed, tools_folder};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The newest release that builds with the project's minimum Rust.
const TRUNK: &str = "0.21.14";
/// The npm package that supplies wasm-opt.
const BINARYEN: &str = "132.0.0";
/// Older releases do not know the wasm features that Rust enables.
const OLDEST_WASM_OPT: &str = "121";
const ESBUILD: &str = "0.28.2";
/// It drives Firefox 115 and later.
const GECKODRIVER: &str = "0.37.1";
const OLDEST_NODE: &str = "20";

pub fn wasm_target() -> Result<()> {
    let library = command("rustc --print target-libdir --target").arg(WASM_TARGET).read()?;
    if Path::new(&library).exists() {
        return Ok(());
    }
    announce("Rust's wasm target");
    command("rustup target add").arg(WASM_TARGET).run().with_context(|| {
        format!(
            "cannot add the target {WASM_TARGET}. Install it the way you installed Rust, \
             or install Rust from https://rustup.rs"
        )
    })
}

/// Clippy and rustfmt, which a minimal Rust installation lacks.
pub fn linters() -> Result<()> {
    if ["cargo clippy", "cargo fmt"].into_iter().all(|tool| version_of(tool).is_some()) {
        return Ok(());
    }
    announce("clippy and rustfmt");
    command("rustup component add clippy rustfmt")
        .run()
        .context("cannot add clippy and rustfmt. Install them the way you installed Rust")
}

pub fn trunk() -> Result<()> {
    if has_at_least("trunk", TRUNK) {
        return Ok(());
    }
    cargo_install("trunk", &format!("trunk@{TRUNK} --locked --no-default-features"))
}

/// wasm-opt and esbuild, without which a release is over its budget.
pub fn optimisers() -> Result<()> {
    let wanted = [
        ("wasm-opt", OLDEST_WASM_OPT, "binaryen", BINARYEN),
        ("esbuild", ESBUILD, "esbuild", ESBUILD),
    ];
    for (tool, oldest, package, version) in wanted {
        if !has_at_least(tool, oldest) {
            npm_install(tool, &format!("{package}@{version}")).with_context(|| {
                format!("cannot install {tool}. Put version {oldest} or later on PATH yourself")
            })?;
        }
    }
    Ok(())
}

pub fn npm_packages() -> Result<()> {
    const INSTALLED_LOCK: &str = "node_modules/.installed-lock";
    node()?;
    let lock = files::read("package-lock.json")?;
    if files::read(INSTALLED_LOCK).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    announce("the npm packages");
    command("npm ci --include=dev")
        .run()
        .context("cannot install the npm packages. Check the connection and try again")?;
    files::write(INSTALLED_LOCK, lock)
}

/// A Chromium that Playwright can start.
pub fn browser() -> Result<()> {
    const REMEDY: &str = "cannot set up a browser. Install Chromium or Chrome and put it on PATH \
                          (on Debian: sudo apt install chromium)";
    npm_packages()?;
    let start = || command("node xtask/js/start-browser.js").read();
    if start().is_ok() {
        return Ok(());
    }
    announce("Chromium");
    command("npx playwright install --no-shell chromium")
        .env("PLAYWRIGHT_BROWSERS_PATH", tools_folder().join("browsers"))
        .run()
        .and_then(|()| start().map(drop))
        .context(REMEDY)
}

pub fn geckodriver() -> Result<()> {
    if is_installed("geckodriver") {
        return Ok(());
    }
    cargo_install("geckodriver", &format!("geckodriver@{GECKODRIVER} --locked"))
}

fn node() -> Result<()> {
    ensure!(
        has_at_least("node", OLDEST_NODE) && version_of("npm").is_some(),
        "Node.js {OLDEST_NODE} or later is needed, with npm. Install it from https://nodejs.org"
    );
    Ok(())
}

fn npm_install(tool: &str, package: &str) -> Result<()> {
    node()?;
    announce(tool);
    command("npm install --prefix").arg(tools_folder()).arg(package).run()
}

fn cargo_install(tool: &str, arguments: &str) -> Result<()> {
    announce(&format!("{tool}, once, which takes a few minutes"));
    // Unoptimised, the tools build several times faster and are still quick enough.
    command(&format!("cargo install {arguments} --debug --force --root"))
        .arg(tools_folder())
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run()
        .with_context(|| {
            format!("cannot install {tool}. Put it on PATH yourself: cargo install {arguments}")
        })
}

fn announce(what: &str) {
    eprintln!("Installing {what}.");
}

fn has_at_least(tool: &str, oldest: &str) -> bool {
    version_of(tool) >= parse_version(oldest)
}

fn version_of(tool: &str) -> Option<Vec<u32>> {
    parse_version(&command(tool).arg("--version").read().ok()?)
}

/// The first dotted number in `text`.
fn parse_version(text: &str) -> Option<Vec<u32>> {
    let number = text.split(|c: char| !c.is_ascii_digit() && c != '.').find(|s| !s.is_empty())?;
    number.split('.').map(|part| part.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_each_tool_prints_them() {
        assert_eq!(parse_version("trunk 0.21.14"), Some(vec![0, 21, 14]));
        assert_eq!(parse_version("wasm-opt version 121 (version_121)"), Some(vec![121]));
        assert_eq!(parse_version("v20.20.2"), Some(vec![20, 20, 2]));
        assert_eq!(parse_version("command not found"), None);
    }

    #[test]
    fn versions_compare_as_numbers() {
        assert!(parse_version("trunk 0.21.9") < parse_version("0.21.14"));
        assert!(!has_at_least("a-tool-that-nobody-has", "0"));
    }
}
