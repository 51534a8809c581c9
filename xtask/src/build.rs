//! Building and serving the site with trunk.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell::{Run, command};
use crate::{files, tools};

/// Where the site is written.
pub const DIST: &str = "dist";

/// The page and its workers are compiled with this variable, and refuse each other if it differs.
const ID_VARIABLE: &str = "NONET_BUILD";

/// A way to build the site, whose tools are installed.
#[derive(Clone)]
pub struct Build {
    optimisation: Optimisation,
    id: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Optimisation {
    None,
    CompilerOnly,
    Full,
}

impl Build {
    pub fn debug() -> Result<Self> {
        // An id that followed the sources would recompile the workers after every edit to the app.
        Self::new(Optimisation::None, "debug".to_owned())
    }

    pub fn release() -> Result<Self> {
        let build = Self::new(Optimisation::Full, hash_of_sources()?)?;
        if let Err(error) = tools::wasm_opt() {
            eprintln!("note: the site will work, but be larger than it could: {error:#}");
            return Ok(build.without_wasm_opt());
        }
        Ok(build)
    }

    fn new(optimisation: Optimisation, id: String) -> Result<Self> {
        tools::wasm_target()?;
        tools::trunk()?;
        tools::wasm_bindgen()?;
        Ok(Self { optimisation, id: env::var(ID_VARIABLE).unwrap_or(id) })
    }

    pub fn without_wasm_opt(self) -> Self {
        Self { optimisation: Optimisation::CompilerOnly, ..self }
    }

    /// The same sources as another release, which shares no wasm with this one.
    pub fn with_id(self, id: &str) -> Self {
        Self { id: id.to_owned(), ..self }
    }

    /// Writes the site to `folder`, to be served from `public_url`.
    pub fn write(&self, folder: &str, public_url: &str) -> Result<()> {
        self.trunk("build")?.args(["--dist", folder, "--public-url", public_url]).run()
    }

    /// Serves the site as players get it, and builds it again when a source changes.
    pub fn serve(&self, port: u16) -> Result<()> {
        self.trunk("serve")?.args(["--open", "--no-autoreload", "--port", &port.to_string()]).run()
    }

    fn trunk(&self, verb: &str) -> Result<Command> {
        let mut trunk = command("trunk --skip-version-check");
        // Trunk refuses the usual `NO_COLOR=1`.
        if env::var_os("NO_COLOR").is_some() {
            trunk.env("NO_COLOR", "true");
        }
        trunk.arg(verb).env(ID_VARIABLE, &self.id);
        if self.optimisation == Optimisation::CompilerOnly {
            // Only the page can turn wasm-opt off, and its links are relative to its folder.
            const PAGE: &str = "index.unoptimised.html";
            let page = files::read_text("index.html")?;
            files::write(PAGE, page.replace("data-wasm-opt=", "data-wasm-opt=\"0\" data-unused="))?;
            trunk.arg(PAGE);
        }
        if self.optimisation != Optimisation::None {
            trunk.arg("--release");
        }
        Ok(trunk)
    }
}

fn hash_of_sources() -> Result<String> {
    let mut sources = files::read("Cargo.lock")?;
    for path in files::list("src")? {
        sources.extend(path.as_bytes());
        sources.extend(files::read(Path::new("src").join(path))?);
    }
    Ok(files::short_hash(sources))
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
