//! `cargo xtask test`.

use anyhow::Result;
use clap::ValueEnum;

use crate::build::{Build, DIST};
use crate::shell::{Run, both, command};
use crate::tools::{self, WASM_TARGET};
use crate::{browsers, size, trunk};

/// All that compiles natively. The app is checked for wasm, which is where it runs.
const NATIVE: &str = "--locked --workspace --features wasm-tool/split,nonet-fuzz/check";

/// A part of the checks.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Part {
    /// Formatting, linters, types and the API's documentation
    Lint,
    /// The Rust tests
    Rust,
    /// The release build and the browser tests
    Browser,
}

/// Runs `parts`, or everything if there are none.
pub fn run(parts: &[Part], is_long: bool) -> Result<()> {
    let has = |part| parts.is_empty() || parts.contains(&part);
    if has(Part::Lint) || has(Part::Browser) {
        tools::wasm_target()?;
        tools::npm_packages()?;
    }
    let mut missing_browsers = Vec::new();
    if has(Part::Browser) {
        tools::browser()?;
        missing_browsers = browsers::prepare(is_long)?;
    }
    if has(Part::Lint) {
        check_formats_and_scripts()?;
    }
    let run_if = |part, check: &dyn Fn() -> Result<()>| if has(part) { check() } else { Ok(()) };
    both(
        || {
            run_if(Part::Lint, &lint_native)
                .and_then(|()| run_if(Part::Rust, &|| test_rust(is_long)))
        },
        || run_if(Part::Lint, &lint_wasm).and_then(|()| run_if(Part::Browser, &build_sites)),
    )?;
    // These get the machine to themselves, since a starved browser misses its time limits.
    if has(Part::Browser) {
        command("npx playwright test").args((!is_long).then_some("--project=quick")).run()?;
    }
    match &missing_browsers[..] {
        [] => eprintln!("Every check passed."),
        missing => {
            eprintln!("The checks that ran passed. None ran in {}.", missing.join("; or in "));
        }
    }
    Ok(())
}

fn check_formats_and_scripts() -> Result<()> {
    tools::linters()?;
    command("cargo fmt --all --check").run()?;
    command("npm run --silent check").run()
}

fn clippy(selection: &str) -> Result<()> {
    command(&format!("cargo clippy {selection} -- --deny warnings")).run()
}

fn lint_wasm() -> Result<()> {
    // With the release's profile and features, Leptos's macros are compiled once for both.
    let release = "--no-default-features --features split --profile small";
    clippy(&format!("--locked --target {WASM_TARGET} {release}"))
}

fn lint_native() -> Result<()> {
    clippy(&format!("{NATIVE} --all-targets"))?;
    clippy("--locked --no-default-features")?;
    let mut doc = command(&format!("cargo doc {NATIVE} --no-deps --lib"));
    doc.env("RUSTDOCFLAGS", "--deny warnings").run()
}

fn test_rust(is_long: bool) -> Result<()> {
    // These two have no tests, and the tool is slow to compile.
    let mut test =
        command("cargo test --locked --workspace --exclude wasm-tool --exclude nonet-fuzz");
    test.args(is_long.then_some(["--", "--include-ignored"]).into_iter().flatten()).run()
}

fn build_sites() -> Result<()> {
    Build::release()?.write(DIST, "/")?;
    size::hold_to_budget(DIST)?;
    // The same programs under a sub-path, which compiles nothing and tests the way through trunk.
    trunk::build("target/releases/first", "/sub/")
}
