//! Building and serving the site with trunk.

use std::env;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell::{Run, command};
use crate::{files, tools};

/// Where the site is written.
pub const DIST: &str = "dist";

/// The page and its workers are compiled with this variable, and refuse each other if it differs.
const ID_VARIABLE: &str = "NONET_BUILD";

/// A way to build the site, whose tools are installed.
pub struct Build {
    is_release: bool,
    id: String,
}

impl Build {
    pub fn debug() -> Result<Self> {
        // The id is fixed: a hash of the sources would recompile the workers after every edit.
        Self::new(false, "debug".to_owned())
    }

    pub fn release() -> Result<Self> {
        let sources = files::hash_of_folder("src")? + &files::read_text("Cargo.lock")?;
        let build = Self::new(true, files::short_hash(sources))?;
        for error in [tools::wasm_opt(), tools::esbuild()].into_iter().filter_map(Result::err) {
            eprintln!("note: the site will work, but be larger than it could: {error:#}");
        }
        Ok(build)
    }

    fn new(is_release: bool, id: String) -> Result<Self> {
        tools::wasm_target()?;
        tools::trunk()?;
        tools::wasm_bindgen()?;
        Ok(Self { is_release, id: env::var(ID_VARIABLE).unwrap_or(id) })
    }

    /// Writes the site to `folder`, to be served from `public_url`.
    pub fn write(&self, folder: &str, public_url: &str) -> Result<()> {
        self.trunk("build").args(["--dist", folder, "--public-url", public_url]).run()
    }

    /// Serves the site as players get it, and builds it again when a source changes.
    pub fn serve(&self, port: u16) -> Result<()> {
        self.trunk("serve").args(["--open", "--no-autoreload", "--port", &port.to_string()]).run()
    }

    fn trunk(&self, verb: &str) -> Command {
        let mut trunk = command("trunk --skip-version-check");
        // Trunk refuses the usual `NO_COLOR=1`.
        if env::var_os("NO_COLOR").is_some() {
            trunk.env("NO_COLOR", "true");
        }
        trunk.arg(verb).env(ID_VARIABLE, &self.id);
        if self.is_release {
            trunk.arg("--release");
        }
        trunk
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
