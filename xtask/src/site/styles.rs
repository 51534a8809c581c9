//! Joining the style sheets into the first download's and the lazy part's.

use std::path::Path;

use anyhow::Result;

use super::Mode;
use super::optimise::style_sheet;
use crate::files;

/// The sheet that is part of the page, which saves the first paint a round trip.
pub fn first(mode: Mode) -> Result<String> {
    style_sheet(files::read_text("style/layers.css")? + &joined("style/first")?, mode)
}

/// Writes the other sheet into `site`, and returns its name.
pub fn write_lazy(site: &Path, mode: Mode) -> Result<String> {
    let sheet = style_sheet(joined("style/lazy")?, mode)?;
    let name = format!("lazy-{}.css", files::short_hash(&sheet));
    files::write(site.join(&name), sheet).map(|()| name)
}

fn joined(folder: &str) -> Result<String> {
    files::list(folder)?.iter().map(|file| files::read_text(Path::new(folder).join(file))).collect()
}
