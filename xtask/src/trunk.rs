//! Building the site through trunk.
//!
//! Trunk cannot split wasm, so its hook has xtask assemble the site. `trunk serve` adds a page that
//! reloads itself. xtask's own tasks go without trunk, which takes longer to compile than the game.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::build::Build;
use crate::shell::{Run, command};
use crate::site::{self, Mode};
use crate::{files, tools};

/// Has trunk write the release site to `folder`, to be served from `public_url`.
pub fn build(folder: &str, public_url: &str) -> Result<()> {
    tools::trunk()?;
    let mut trunk = command("trunk --skip-version-check build --release");
    // Trunk refuses the usual `NO_COLOR=1`.
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    trunk.args(["--dist", folder, "--public-url", public_url]).run()
}

/// The hook: completes the site around the page in trunk's staging folder.
pub fn finish_site() -> Result<()> {
    let variable = |name| env::var(name).context("only trunk runs this");
    let folder = PathBuf::from(variable("TRUNK_STAGING_DIR")?);
    let mode = if variable("TRUNK_PROFILE")? == "release" { Mode::Release } else { Mode::Debug };
    let page = files::read_text(folder.join("index.html"))?;
    site::write(&Build::new(mode)?, &folder, &variable("TRUNK_PUBLIC_URL")?, &page)
}
