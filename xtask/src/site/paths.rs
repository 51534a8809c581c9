//! Keeping the builder's paths out of a release. Rust puts a source path in every panic message.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::files;
use crate::shell::{Run, command};
use crate::tools::WASM_TARGET;

/// The builder's folders, each with the name that a release has in its place.
pub struct BuilderPaths(Vec<(PathBuf, &'static str)>);

impl BuilderPaths {
    pub fn find() -> Result<Self> {
        let cargo_home = home::cargo_home().context("cannot find cargo's home")?;
        let sysroot = PathBuf::from(command("rustc --print sysroot").read()?);
        let metadata: Value =
            serde_json::from_str(&command("cargo metadata --no-deps --format-version 1").read()?)?;
        let target = metadata["target_directory"].as_str().context("cargo has no target folder")?;

        // Where one folder holds another, rustc applies the later entry.
        let mut folders = vec![
            (files::root().to_owned(), "nonet"),
            (target.into(), "target"),
            (sysroot.join("lib").join("rustlib"), "rust"),
            (cargo_home.clone(), "cargo"),
        ];
        // These are named after their registry's host, which may be a private one.
        let registries = fs::read_dir(cargo_home.join("registry").join("src"));
        let mut registries: Vec<_> =
            registries.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        registries.sort();
        folders.extend(registries.into_iter().map(|registry| (registry, "")));
        Ok(Self(folders))
    }

    /// A value for cargo's `--config` that has rustc replace the folders.
    ///
    /// Unlike `RUSTFLAGS`, it can hold spaces, and adds to the flags in `.cargo/config.toml`.
    pub fn cargo_config(&self) -> String {
        let flags = self
            .0
            .iter()
            .map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()));
        // A JSON array of strings is also TOML.
        format!("target.{WASM_TARGET}.rustflags={}", flags.collect::<Value>())
    }

    /// Fails if any wasm file in `site` names one of the folders.
    pub fn check(&self, site: &Path) -> Result<()> {
        for file in files::list(site)?.iter().filter(|file| file.ends_with(".wasm")) {
            if let Some(folder) = self.named_in(&files::read(site.join(file))?) {
                bail!("{file} holds a path of this machine: {}", folder.display());
            }
        }
        Ok(())
    }

    fn named_in(&self, wasm: &[u8]) -> Option<PathBuf> {
        let text = String::from_utf8_lossy(wasm);
        // A folder such as `/app` is also a piece of innocent paths, such as `src/app/main.rs`.
        let unmistakable = |folder: &PathBuf| match folder.components().count() {
            ..=2 => folder.join("src"),
            _ => folder.clone(),
        };
        self.0
            .iter()
            .map(|(folder, _)| unmistakable(folder))
            .find(|folder| text.contains(&*folder.to_string_lossy()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths(folder: &str) -> BuilderPaths {
        BuilderPaths(vec![(folder.into(), "name")])
    }

    #[test]
    fn a_folder_may_hold_spaces_and_backslashes() {
        assert_eq!(
            paths(r"C:\Ann Lee").cargo_config(),
            r#"target.wasm32-unknown-unknown.rustflags=["--remap-path-prefix=C:\\Ann Lee=name"]"#
        );
    }

    #[test]
    fn a_folder_is_found_among_other_bytes() {
        let paths = paths("/home/Ann Lee/.cargo");
        assert!(paths.named_in(b"\xff\0x/home/Ann Lee/.cargo/git/a.rs\xfe").is_some());
        assert!(paths.named_in(b"\xff\0cargo/git/a.rs").is_none());
    }

    #[test]
    fn a_short_folder_is_not_found_in_a_relative_path() {
        assert!(paths("/app").named_in(b"src/app/main.rs").is_none());
    }
}
