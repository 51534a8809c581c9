//! Firefox and WebKit, in which the tests play a short game if they are installed.

use std::env;

use anyhow::{Result, ensure};

use crate::shell::is_installed;
use crate::tools;

/// When this variable is set, as in the long tests, a missing browser is a failure.
const REQUIRE_ALL: &str = "NONET_ALL_BROWSERS";

/// This variable names the oldest Firefox that Nonet supports, for the long tests.
const OLDEST_FIREFOX: &str = "NONET_OLDEST_FIREFOX";

/// Installs Firefox's driver if need be, and returns a line for each browser that is missing.
pub fn prepare(is_long: bool) -> Result<Vec<String>> {
    let mut missing = Vec::new();
    if !is_installed("firefox") && !is_installed("firefox-esr") {
        missing.push("Firefox: it is not on PATH (on Debian: firefox-esr)".to_owned());
    } else if let Err(error) = tools::geckodriver() {
        missing.push(format!("Firefox: {error:#}"));
    }
    if !is_installed("WebKitWebDriver") || !is_installed("Xvfb") {
        let reason = "it needs WebKitWebDriver and Xvfb (on Debian: webkit2gtk-driver and xvfb)";
        missing.push(format!("WebKit: {reason}"));
    }
    if is_long && env::var_os(OLDEST_FIREFOX).is_none() {
        missing.push(format!("Firefox 115: {OLDEST_FIREFOX} does not name its program"));
    }
    ensure!(
        missing.is_empty() || !is_long && env::var_os(REQUIRE_ALL).is_none(),
        "--long and {REQUIRE_ALL} need every browser, but the tests cannot run in {}",
        missing.join("; or in ")
    );
    Ok(missing)
}
