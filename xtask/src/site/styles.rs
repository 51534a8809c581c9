//! Joining the style sheets into the first download's and the lazy part's.

use std::path::Path;

use anyhow::Result;

use super::Mode;
use super::optimise::style_sheet;
use crate::files;

/// Writes the two sheets into `site`, and returns their names.
pub fn write(site: &Path, mode: Mode) -> Result<[String; 2]> {
    let write_sheet = |name: &str, mut source: String, folder: &str| {
        for file in files::list(folder)? {
            source += &files::read_text(Path::new(folder).join(file))?;
        }
        let sheet = style_sheet(source, mode)?;
        let name = format!("{name}-{}.css", files::short_hash(&sheet));
        files::write(site.join(&name), sheet).map(|()| name)
    };
    Ok([
        write_sheet("nonet", files::read_text("style/layers.css")?, "style/first")?,
        write_sheet("lazy", String::new(), "style/lazy")?,
    ])
}
