//! Reading, writing and hashing files, with errors that name them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use data_encoding::{BASE64, HEXLOWER};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// The repository. Tasks run in it, so their paths are relative to it.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}

pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("cannot read {}", path.as_ref().display()))
}

pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    String::from_utf8(read(&path)?)
        .with_context(|| format!("{} is not UTF-8", path.as_ref().display()))
}

/// Writes a file, making its folder if need be.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
    let path = path.as_ref();
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Copies the files under `from` into the folder `to`.
pub fn copy_folder(from: impl AsRef<Path>, to: &Path) -> Result<()> {
    list(&from)?.iter().try_for_each(|path| write(to.join(path), read(from.as_ref().join(path))?))
}

/// Leaves `folder` there and empty.
pub fn empty_folder(folder: &Path) -> Result<()> {
    let removed = if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) };
    (removed.and_then(|()| fs::create_dir_all(folder)))
        .with_context(|| format!("cannot empty {}", folder.display()))
}

/// The files under `folder` in name order, relative to it and with forward slashes.
/// Hidden files, which editors and file managers leave about, are left out.
pub fn list(folder: impl AsRef<Path>) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in WalkDir::new(&folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path().strip_prefix(&folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(paths)
}

/// A hash for a file's or a build's name.
pub fn short_hash(bytes: impl AsRef<[u8]>) -> String {
    HEXLOWER.encode(&Sha256::digest(bytes)[..8])
}

/// A short hash of the names and contents of the files under `folder`.
pub fn hash_of_folder(folder: impl AsRef<Path>) -> Result<String> {
    let mut listing = String::new();
    for path in list(&folder)? {
        listing += &format!("{path} {}\n", short_hash(read(folder.as_ref().join(&path))?));
    }
    Ok(short_hash(listing))
}

/// A hash as browsers take it, for subresource integrity and content security policies.
pub fn integrity(bytes: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64.encode(&Sha256::digest(bytes)))
}
