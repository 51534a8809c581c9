//! Filling in the placeholders of `index.html`.

use std::path::Path;

use anyhow::{Result, ensure};

use super::optimise::{Script, minified};
use crate::files;

/// Each inline script's placeholder and source. Trunk could inline them, but its minifier passes
/// over syntax that it does not know, and writes syntax that old browsers do not.
const SCRIPTS: [(&str, &str, Script); 7] = [
    ("DOWNLOADS_JS", "web/downloads.js", Script::Classic),
    ("DATABASE_JS", "web/database.js", Script::Classic),
    ("APPEARANCE_JS", "web/appearance.js", Script::Classic),
    ("BROWSER_CHECK_JS", "web/browser-check.js", Script::Es5),
    ("TEXT_ZOOM_JS", "web/text-zoom.js", Script::Classic),
    ("TAP_GUARD_JS", "web/tap-guard.js", Script::Classic),
    ("START_JS", "web/start.js", Script::Classic),
];

/// The page in `site`, with its scripts, and made to load the app from the folder `app`.
pub fn complete(site: &Path, app: &str, is_release: bool) -> Result<String> {
    let mut page = files::read_text(site.join("index.html"))?.replace("APP_FOLDER", app);
    // The bindings of a split app import this. Unless the page names it, it costs a round trip.
    let loader = format!("{app}/chunks.js");
    if site.join(&loader).exists() {
        let link = format!(r#"<link rel="modulepreload" href="{loader}"><script"#);
        page = page.replacen("<script", &link, 1);
    }
    for (placeholder, path, kind) in SCRIPTS {
        ensure!(page.contains(placeholder), "index.html has no {placeholder}");
        let script =
            if is_release { minified(path.as_ref(), kind) } else { files::read_text(path) };
        page = page.replace(placeholder, &script?);
    }
    Ok(page)
}
