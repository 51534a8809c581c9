//! The project's tasks, run as `cargo xtask <task>`.

mod bench;
mod browsers;
mod build;
#[path = "../../build/catalogue/mod.rs"]
mod catalogue;
mod checks;
mod files;
mod serve;
mod shell;
mod site;
mod size;
mod tools;
mod trunk;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::build::{Build, DIST};
use crate::shell::{Run, command};
use crate::site::Mode;

/// Builds, serves, tests and measures Nonet. Each task installs the tools that it lacks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the game, open it in the browser, and build it again when a source changes
    Serve {
        /// The port to serve on
        // Not trunk's default port: there, the offline copy would answer in place of `trunk serve`.
        #[arg(long, default_value_t = 8181)]
        port: u16,
        /// Serve the optimised site that players get, which takes minutes to build
        #[arg(long)]
        release: bool,
    },
    /// Write the site to dist/
    Build {
        /// The site's address, or only its path, such as /sub/. Previews in chats need the address
        #[arg(long, default_value = "/", value_parser = build::parse_public_url)]
        public_url: String,
        /// Build quickly, without optimising
        #[arg(long)]
        debug: bool,
    },
    /// Run every check and test
    Test {
        /// Run only these parts
        parts: Vec<checks::Part>,
        /// Add the long tests: tours of every screen, the random player and Firefox 115
        #[arg(long)]
        long: bool,
    },
    /// Measure speed and size against their targets
    Bench(bench::Bench),
    /// Remake the icons and the screenshots
    Pictures,
    /// Trunk's hook after a build
    #[command(hide = true)]
    FinishSite,
}

impl Task {
    fn run(self) -> Result<()> {
        std::env::set_current_dir(files::root())?;
        match self {
            Self::Serve { port, release: true } => serve::run(Mode::Release, port),
            Self::Serve { port, release: false } => serve::run(Mode::Debug, port),
            Self::Build { public_url, debug: true } => {
                Build::new(Mode::Debug)?.write(DIST, &public_url)
            }
            Self::Build { public_url, debug: false } => {
                Build::release()?.write(DIST, &public_url)?;
                size::hold_to_budget(DIST)
            }
            Self::Test { parts, long } => checks::run(&parts, long),
            Self::Bench(bench) => bench.run(),
            Self::Pictures => remake_pictures(),
            Self::FinishSite => trunk::finish_site(),
        }
    }
}

fn remake_pictures() -> Result<()> {
    tools::browser()?;
    command("node xtask/js/icons.js").run()?;
    Build::release()?.write(DIST, "/")?;
    command("node xtask/js/screenshots.js").run()
}

fn main() -> ExitCode {
    match Task::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
