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

/// Reads the site's address or only its path, and gives the path a slash at each end.
pub fn parse_public_url(text: &str) -> Result<String> {
    let (origin, path) = split_origin(text);
    let segments: Vec<_> = path.split('/').filter(|segment| !segment.is_empty()).collect();
    let is_plain = |segment: &&str| {
        !matches!(*segment, "." | "..")
            && segment.chars().all(|c| c.is_ascii_alphanumeric() || "-._~%@+".contains(c))
    };
    // `example.com/sub/` could be an address or a path.
    let may_be_host = path.split('/').next().is_some_and(|first| first.contains('.'));
    ensure!(
        !may_be_host
            && segments.iter().all(is_plain)
            && origin.split([':', '/']).all(|it| is_plain(&it)),
        "give the site's address or its path, such as https://example.com/sub/ or /sub/"
    );
    Ok(segments.into_iter().fold(format!("{origin}/"), |path, segment| path + segment + "/"))
}

/// The scheme and host of `address`, if it has them, and its path.
pub fn split_origin(address: &str) -> (&str, &str) {
    let Some((_, rest)) = address.split_once("://") else { return ("", address) };
    address.split_at(address.len() - rest.len() + rest.find('/').unwrap_or(rest.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_gets_its_slashes() {
        for (text, path) in [("", "/"), ("/", "/"), ("sub", "/sub/"), ("/a/b.c", "/a/b.c/")] {
            assert_eq!(parse_public_url(text).unwrap(), path);
            let address =
                parse_public_url(&format!("https://example.com:8{}", &path[..path.len() - 1]));
            assert_eq!(split_origin(&address.unwrap()), ("https://example.com:8", path));
        }
    }

    #[test]
    fn a_public_url_is_plain_and_absolute() {
        for text in ["https://a\"b/", "example.com/sub/", "./", "/a b/", "/sub/?x"] {
            assert!(parse_public_url(text).is_err(), "{text}");
        }
    }
}
