//! `cargo xtask serve`: a static host on this machine, which builds again when a source changes.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};
use walkdir::WalkDir;

use crate::build::Build;
use crate::site::Mode;

/// Not `dist/`, where a debug site might be taken for a release and deployed.
const FOLDER: &str = "target/served";

/// `Trunk.toml` has the same list.
const SOURCES: [&str; 8] =
    ["Cargo.toml", "build", "index.html", "locales", "public", "src", "style", "web"];

const LOOK_EVERY: Duration = Duration::from_millis(300);

pub fn run(mode: Mode, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|error| {
        anyhow!("cannot serve on port {port}: {error}. Choose another with --port")
    })?;
    let address = format!("http://127.0.0.1:{port}/");
    let build = || {
        let start = Instant::now();
        Build::new(mode)?.write(FOLDER, "/")?;
        eprintln!("Built in {:.1?}. The game is at {address}", start.elapsed());
        anyhow::Ok(())
    };

    let mut built = sources();
    build()?;
    // With no browser to open, the address above will do.
    let _ = open::that_detached(&address);
    loop {
        let request = server.recv_timeout(LOOK_EVERY)?;
        // A reload waits for the build, so that it never shows the site from before an edit.
        if request.as_ref().is_none_or(|request| path_of(request.url()).ends_with('/')) {
            let present = sources();
            if present != built {
                built = present;
                build().unwrap_or_else(|error| eprintln!("error: {error:#}"));
            }
        }
        if let Some(request) = request {
            thread::spawn(|| respond(request));
        }
    }
}

/// Each source file, with when it last changed.
fn sources() -> Vec<(PathBuf, Option<SystemTime>)> {
    let entries = SOURCES.into_iter().flat_map(|source| WalkDir::new(source).sort_by_file_name());
    let changed = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
    entries.flatten().map(|entry| (entry.path().to_owned(), changed(entry.path()))).collect()
}

fn respond(request: Request) {
    let file = file_for(request.url()).and_then(|path| Some((File::open(&path).ok()?, path)));
    // A browser that has gone needs no answer.
    let _ = match file {
        Some((file, path)) => request.respond(
            Response::from_file(file)
                .with_header(header("Content-Type", content_type(&path)))
                .with_header(header("Cache-Control", "no-cache")),
        ),
        None => request.respond(Response::from_string("Not found").with_status_code(404)),
    };
}

fn path_of(url: &str) -> &str {
    url.split_once('?').map_or(url, |(path, _)| path)
}

/// The site's names are all plain, so no other kind is looked up, and none can lead out of it.
fn file_for(url: &str) -> Option<PathBuf> {
    let mut file = PathBuf::from(FOLDER);
    for name in path_of(url).split('/').filter(|name| !name.is_empty()) {
        let is_plain = name.chars().all(|it| it.is_ascii_alphanumeric() || "-_.".contains(it));
        file.push(Some(name).filter(|name| is_plain && !name.starts_with('.'))?);
    }
    Some(if file.extension().is_some() { file } else { file.join("index.html") })
}

fn content_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("css") => "text/css",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("these headers are ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_names_a_file_or_a_folders_page() {
        let site = Path::new(FOLDER);
        assert_eq!(file_for("/?p=1.2"), Some(site.join("index.html")));
        assert_eq!(file_for("/daily"), Some(site.join("daily/index.html")));
        assert_eq!(file_for("/app-1/nonet_bg.wasm"), Some(site.join("app-1/nonet_bg.wasm")));
    }

    #[test]
    fn no_address_leads_out_of_the_site() {
        for url in ["/../../Cargo.toml", "/a/%2e%2e/b.txt", r"/..\b.txt", "/C:/b.txt"] {
            assert_eq!(file_for(url), None, "{url}");
        }
    }
}
