//! Trunk's hooks, which make its output a complete site however trunk is started.

mod app;
mod offline;
mod optimise;
mod policy;
mod workers;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use nonet::routes::Route;

use crate::files;

/// The stylesheets from this number on are those of the parts that download later.
const FIRST_LATER_STYLE: &str = "30";

/// Joins the stylesheets in name order into two bundles, for trunk to minify and hash.
pub fn bundle_styles() -> Result<()> {
    let (mut first, mut later) = (Vec::new(), Vec::new());
    for name in files::list("style")?.iter().filter(|name| name.ends_with(".css")) {
        let bundle = if name.as_str() < FIRST_LATER_STYLE { &mut first } else { &mut later };
        bundle.extend(files::read(Path::new("style").join(name))?);
    }
    files::write("target/nonet.css", first)?;
    files::write("target/later.css", later)
}

/// Completes the site in trunk's staging folder.
pub fn finish() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("only trunk runs this")?);
    let is_release = env::var_os("TRUNK_PROFILE").is_some_and(|profile| profile == "release");
    let app = app::write(&site, is_release)?;
    workers::finish(&site, is_release)?;

    let page = files::read_text(site.join("index.html"))?.replace("APP_FOLDER", &app);
    // `trunk serve` fills this in as it serves the page, so no hash of the page would hold.
    let reloads_itself = page.contains("__TRUNK_ADDRESS__");
    let page = if reloads_itself { policy::allow_inline(&page) } else { policy::seal(&page) }?;
    files::write(site.join("index.html"), &page)?;

    let service_worker = if reloads_itself { String::new() } else { offline::script(&site)? };
    files::write(site.join("service-worker.js"), service_worker)?;

    // The copies come last, as the service worker needs the page only once.
    Route::all().try_for_each(|route| files::write(site.join(route.path() + "index.html"), &page))
}
