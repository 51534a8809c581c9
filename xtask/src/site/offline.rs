//! The service worker, with the list of what it keeps.

use std::path::Path;

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::Mode;
use crate::files;

/// Only an install dialog and a chat's preview show these, and both need a connection.
const ONLINE_ONLY: &str = "screenshots/";

/// The service worker for the files that are in `site`.
pub fn script(site: &Path, routes: &[&str], mode: Mode) -> Result<String> {
    let mut hashes = Map::new();
    for path in files::list(site)?.into_iter().filter(|path| !path.starts_with(ONLINE_ONLY)) {
        let integrity = files::integrity(files::read(site.join(&path))?);
        // Some hosts redirect `index.html` to its folder.
        let address = if path == "index.html" { String::new() } else { path };
        hashes.insert(address, integrity.into());
    }
    let hashes = Value::from(hashes);
    let release = json!({
        "id": files::short_hash(hashes.to_string()),
        "files": hashes,
        "routes": routes,
        "isDebug": mode == Mode::Debug,
    });
    Ok(format!("const RELEASE = {release};\n{}", files::read_text("web/service-worker.js")?))
}
