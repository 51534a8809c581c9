//! `cargo xtask test`.

use anyhow::Result;
use clap::ValueEnum;

use crate::build::{Build, DIST};
use crate::shell::{Run, command};
use crate::size;
use crate::tools::{self, WASM_TARGET};

/// A part of the checks, in the order that they run: quickest first.
#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    /// Formatting, linters, types and the API's documentation
    Lint,
    /// The Rust tests
    Rust,
    /// The release build and the browser tests
    Browser,
}

/// Runs `parts`, or everything if there are none.
pub fn run(parts: &[Part]) -> Result<()> {
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        match part {
            Part::Lint => lint()?,
            Part::Rust => command("cargo test --locked --workspace").run()?,
            Part::Browser => test_in_browser()?,
        }
    }
    eprintln!("Every check passed.");
    Ok(())
}

fn lint() -> Result<()> {
    tools::linters()?;
    tools::wasm_target()?;
    tools::npm_packages()?;

    command("cargo fmt --all --check").run()?;
    command("cargo fmt --check --manifest-path fuzz/Cargo.toml").run()?;
    command("npm run --silent check").run()?;
    for selection in [
        "--workspace --all-targets --all-features",
        &format!("--target {WASM_TARGET} --no-default-features --features app"),
        &format!("--target {WASM_TARGET} --no-default-features --features worker"),
        "--manifest-path fuzz/Cargo.toml --target-dir target --no-default-features",
    ] {
        command(&format!("cargo clippy --locked {selection} -- --deny warnings")).run()?;
    }
    command("cargo doc --locked --no-deps --lib").env("RUSTDOCFLAGS", "--deny warnings").run()
}

fn test_in_browser() -> Result<()> {
    tools::browser()?;
    let build = Build::release()?;
    build.write(DIST, "/")?;
    size::hold_to_budget(DIST)?;

    // The update tests need two releases at one address. The first is only packaged again, and a
    // debug build is the quickest that shares no wasm with it.
    build.write("target/releases/first", "/sub/")?;
    Build::debug()?.write("target/releases/second", "/sub/")?;

    command("npx playwright test").run()
}
