//! Building the site.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use crate::catalogue::Catalogue;
use crate::site::{self, Mode, Programs};
use crate::{files, tools};

/// Where the site is written.
pub const DIST: &str = "dist";

/// A site's programs and sentences, compiled.
pub struct Build {
    pub mode: Mode,
    pub catalogue: Catalogue,
    pub programs: Programs,
}

impl Build {
    pub fn release() -> Result<Self> {
        Self::new(Mode::Release)
    }

    /// Installs the tools that `mode` needs, and compiles what has changed.
    pub fn new(mode: Mode) -> Result<Self> {
        tools::wasm_target()?;
        if mode == Mode::Release {
            tools::optimisers()?;
        }
        let catalogue = Catalogue::read(Path::new("locales")).map_err(|error| anyhow!(error))?;
        let programs = Programs::build(mode, &catalogue)?;
        Ok(Self { mode, catalogue, programs })
    }

    /// Writes the site to `folder`, to be served from `public_url`.
    pub fn write(&self, folder: &str, public_url: &str) -> Result<()> {
        files::empty_folder(Path::new(folder))?;
        site::write(self, Path::new(folder), public_url, &files::read_text("index.html")?)
    }
}

/// Reads the path that the site is served from, giving it a slash at each end.
pub fn parse_public_url(text: &str) -> Result<String> {
    let segments: Vec<_> = text.split('/').filter(|segment| !segment.is_empty()).collect();
    let is_plain = |segment: &&str| {
        !matches!(*segment, "." | "..")
            && segment.chars().all(|c| c.is_ascii_alphanumeric() || "-._~%@+".contains(c))
    };
    ensure!(
        segments.iter().all(is_plain),
        "give the path alone, as it appears in an address, such as /sub/"
    );
    Ok(segments.into_iter().fold("/".to_owned(), |path, segment| path + segment + "/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_gets_its_slashes() {
        for (text, path) in [("", "/"), ("/", "/"), ("sub", "/sub/"), ("/a/b.c", "/a/b.c/")] {
            assert_eq!(parse_public_url(text).unwrap(), path);
        }
    }

    #[test]
    fn a_public_url_is_a_plain_absolute_path() {
        for text in ["https://example.com/sub/", "./", "/a b/", "/sub/?x"] {
            assert!(parse_public_url(text).is_err(), "{text}");
        }
    }
}
