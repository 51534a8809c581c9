//! Trunk's hooks, which make its output a complete site however trunk is started.

mod app;
mod compiler;
mod offline;
mod optimise;
mod page;
mod paths;
mod policy;
pub mod styles;
mod workers;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use self::compiler::Compiler;
use self::optimise::{Script, minify};
use self::paths::BuilderPaths;
use crate::files;
use crate::shell::{Run, command};

/// Completes the site in trunk's staging folder.
pub fn finish() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("only trunk runs this")?);
    let is_release = env::var_os("TRUNK_PROFILE").is_some_and(|profile| profile == "release");
    let compiler =
        if is_release { Compiler::Release(BuilderPaths::find()?) } else { Compiler::Debug };
    let app = app::write(&site, &compiler)?;
    workers::write(&site, &compiler)?;
    write_lazy_scripts(&site, is_release)?;
    if let Compiler::Release(paths) = &compiler {
        paths.check(&site)?;
    }

    let page = page::complete(&site, &app, is_release)?;
    // `trunk serve` adds a reload script and edits it at each request, so it cannot be hashed.
    let reloads_itself = page.contains("__TRUNK_ADDRESS__");
    let page = if reloads_itself { policy::allow_inline(&page) } else { policy::seal(&page) }?;
    files::write(site.join("index.html"), &page)?;

    let routes = routes()?;
    let service_worker =
        if reloads_itself { String::new() } else { offline::script(&site, &routes)? };
    files::write(site.join("service-worker.js"), service_worker)?;

    // Each route gets a copy of the page. They come last, to stay out of the service worker's list.
    routes.iter().try_for_each(|route| files::write(site.join(route).join("index.html"), &page))
}

/// Copies the modules that the app imports when it needs them.
fn write_lazy_scripts(site: &Path, is_release: bool) -> Result<()> {
    for name in files::list("web")?.into_iter().filter(|name| name.starts_with("lazy-")) {
        let script = site.join(&name);
        files::write(&script, files::read(Path::new("web").join(name))?)?;
        if is_release {
            minify(&script, Script::Module)?;
        }
    }
    Ok(())
}

/// The address of each page, relative to the site's root.
fn routes() -> Result<Vec<String>> {
    let line = "cargo run --quiet --example routes --no-default-features --features game";
    Ok(serde_json::from_str(&command(line).read()?)?)
}
