//! `cargo xtask test`.

use anyhow::Result;
use clap::ValueEnum;

use crate::build::{Build, DIST};
use crate::shell::{Run, command};
use crate::tools::{self, WASM_TARGET};
use crate::{browsers, released, size};

/// The tests that run the last release beside this code.
const RELEASED_TESTS: &str = "--manifest-path tests/released/Cargo.toml --target-dir target";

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
            Part::Rust => test_rust()?,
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
    command("rustfmt --check --edition 2024 tests/released/tabs.rs").run()?;
    command("npm run --silent check").run()?;
    for selection in [
        "--workspace --all-targets --all-features",
        "--no-default-features",
        &format!("--target {WASM_TARGET} --no-default-features --features app"),
        &format!("--target {WASM_TARGET} --no-default-features --features worker"),
        "--manifest-path fuzz/Cargo.toml --target-dir target --no-default-features",
    ] {
        command(&format!("cargo clippy --locked {selection} -- --deny warnings")).run()?;
    }
    if released::check_out()? {
        let line =
            format!("cargo clippy --locked --all-targets {RELEASED_TESTS} -- --deny warnings");
        command(&line).run()?;
    }
    command("cargo doc --locked --no-deps --lib").env("RUSTDOCFLAGS", "--deny warnings").run()
}

fn test_rust() -> Result<()> {
    command("cargo test --locked --workspace --features worker").run()?;
    if released::check_out()? {
        command(&format!("cargo test --locked {RELEASED_TESTS}")).run()?;
    }
    Ok(())
}

fn test_in_browser() -> Result<()> {
    tools::browser()?;
    let missing_browsers = browsers::prepare()?;
    let build = Build::release()?;
    build.write(DIST, "/")?;
    size::hold_to_budget(DIST)?;

    // The update tests need two releases at one address. The first reuses the wasm compiled above.
    // The second must have different wasm, and a debug build is the quickest way to get that.
    build.write("target/releases/first", "/sub/")?;
    Build::debug()?.write("target/releases/second", "/sub/")?;

    command("npx playwright test").run()?;
    for browser in missing_browsers {
        eprintln!("Left out the tests in {browser}.");
    }
    Ok(())
}
