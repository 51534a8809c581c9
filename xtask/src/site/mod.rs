//! Assembling the site from its programs, sentences, styles and scripts.

mod compiler;
mod manifest;
mod offline;
mod optimise;
mod page;
mod page_words;
mod paths;
mod policy;
mod programs;
mod sentences;
mod skeleton;
mod styles;

use std::path::Path;

use anyhow::Result;

use self::optimise::{Script, script};
use self::page::Names;
pub use self::programs::Programs;
use crate::build::Build;
use crate::files;

/// How a site is built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Quickly, with cargo alone.
    Debug,
    /// As players get it: optimised, split, and for the oldest browsers that Nonet supports.
    Release,
}

/// Writes the site into `folder`, with `template` as its page, to be served from `public_url`.
pub fn write(build: &Build, folder: &Path, public_url: &str, template: &str) -> Result<()> {
    let Build { mode, ref catalogue, ref programs } = *build;
    files::copy_folder("public", folder)?;
    manifest::write(folder, catalogue)?;
    write_lazy_scripts(folder, mode)?;
    let locales = sentences::write(folder, catalogue, programs, template)?;
    programs.write_workers(folder, &locales, mode)?;
    let app = programs.write_app(folder)?;
    let lazy_styles = styles::write_lazy(folder, mode)?;

    let names = Names { public_url, app: &app, locales: &locales, lazy_styles: &lazy_styles };
    let page = page::complete(template, &names, catalogue, mode)?;
    // `trunk serve` adds a reload script and edits it at each request, so it cannot be hashed.
    let reloads_itself = page.contains("__TRUNK_ADDRESS__");
    let page = if reloads_itself { policy::allow_inline(&page) } else { policy::seal(&page) }?;
    files::write(folder.join("index.html"), &page)?;

    // A test of `src/app/routes.rs` keeps this list true.
    let routes = files::read_text("web/routes.txt")?;
    let routes: Vec<_> = routes.lines().map(|route| route.trim_start_matches('/')).collect();
    let service_worker =
        if reloads_itself { String::new() } else { offline::script(folder, &routes, mode)? };
    files::write(folder.join("service-worker.js"), service_worker)?;

    // Each route gets a copy of the page. They come last, to stay out of the service worker's list.
    routes.iter().try_for_each(|route| files::write(folder.join(route).join("index.html"), &page))
}

/// Copies the modules that the app imports when it needs them.
fn write_lazy_scripts(site: &Path, mode: Mode) -> Result<()> {
    for name in files::list("web")?.into_iter().filter(|name| name.starts_with("lazy-")) {
        let source = files::read_text(Path::new("web").join(&name))?;
        files::write(site.join(name), script(source, Script::Module, mode)?)?;
    }
    Ok(())
}
