//! Trunk's hooks, which make its output a complete site however trunk is started.

mod offline;
mod policy;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use nonet::routes::Route;

use crate::files;

/// Joins the stylesheets in name order, for trunk to minify and hash as one.
pub fn bundle_styles() -> Result<()> {
    let mut bundle = Vec::new();
    for name in files::list("style")?.iter().filter(|name| name.ends_with(".css")) {
        bundle.extend(files::read(Path::new("style").join(name))?);
    }
    files::write("target/nonet.css", bundle)
}

/// Completes the site in trunk's staging folder.
pub fn finish() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("only trunk runs this")?);
    for file in files::list(&site)? {
        if let Some(worker) = file.strip_suffix("-worker.js") {
            write_loader(&site, &format!("{worker}-worker"))?;
        }
    }

    let page = files::read_text(site.join("index.html"))?;
    // `trunk serve` fills this in as it serves the page, so no hash of the page would hold.
    let reloads_itself = page.contains("__TRUNK_ADDRESS__");
    let page = if reloads_itself { policy::allow_inline(&page) } else { policy::seal(&page) }?;
    files::write(site.join("index.html"), &page)?;

    let service_worker = if reloads_itself { String::new() } else { offline::script(&site)? };
    files::write(site.join("service-worker.js"), service_worker)?;

    // The copies come last, as the service worker needs the page only once.
    Route::all().try_for_each(|route| files::write(site.join(route.path() + "index.html"), &page))
}

/// Gives a worker one script to start it, and its wasm a hashed name, which trunk does not.
fn write_loader(site: &Path, worker: &str) -> Result<()> {
    let wasm = site.join(format!("{worker}_bg.wasm"));
    let hashed_name = format!("{worker}-{}_bg.wasm", files::short_hash(files::read(&wasm)?));
    fs::rename(wasm, site.join(&hashed_name))?;

    let bindings = site.join(format!("{worker}.js"));
    let loader = format!(
        "{};\nconst WASM_FILE = {hashed_name:?};\n{}",
        files::read_text(&bindings)?,
        files::read_text("web/worker-loader.js")?
    );
    fs::remove_file(bindings)?;
    files::write(site.join(format!("{worker}_loader.js")), loader)
}
