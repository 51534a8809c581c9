//! Running other programs, the project's own tools first.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::{env, iter, panic, thread};

use anyhow::{Context, Result, ensure};

use crate::files;

/// Where missing tools are installed. It outlives `cargo clean`.
pub fn tools_folder() -> PathBuf {
    files::root().join(".tools")
}

fn search_path() -> OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    let own = [tools_folder().join("bin"), tools_folder().join("node_modules").join(".bin")];
    env::join_paths(own.into_iter().chain(env::split_paths(&path))).unwrap_or(path)
}

/// Whether a program of this name is on PATH or among the project's own tools.
pub fn is_installed(name: &str) -> bool {
    which::which_in(name, Some(search_path()), files::root()).is_ok()
}

/// Prepares a command from words separated by spaces. Add paths with [`Command::arg`].
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let name = words.next().expect("a command starts with a program");
    let path = search_path();
    // Unlike `Command`, `which` finds npm's `.cmd` scripts on Windows.
    let program = which::which_in(name, Some(&path), files::root()).unwrap_or_else(|_| name.into());
    let mut command = Command::new(program);
    command.args(words).env("PATH", path);

    // `cargo run` describes xtask in these. Build scripts that watch them would run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    let browsers = tools_folder().join("browsers");
    if browsers.exists() {
        command.env("PLAYWRIGHT_BROWSERS_PATH", browsers);
    }
    command
}

/// Does two pieces of work side by side. Much of a build keeps only one core busy.
pub fn both<A: Send, B>(
    one: impl FnOnce() -> Result<A> + Send,
    other: impl FnOnce() -> Result<B>,
) -> Result<(A, B)> {
    thread::scope(|scope| {
        let one = scope.spawn(one);
        let other = other();
        Ok((one.join().unwrap_or_else(|panic| panic::resume_unwind(panic))?, other?))
    })
}

/// Running a command to its end, where failure is an error that names the command.
pub trait Run {
    /// Shows the command and its output.
    fn run(&mut self) -> Result<()>;

    /// Returns the command's output and shows nothing.
    fn read(&mut self) -> Result<String>;

    /// The same, for a command that reads all of `input` before it writes.
    fn feed(&mut self, input: &str) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = describe(self);
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stdin(Stdio::null()).output();
        text_of(self, output)
    }

    fn feed(&mut self, input: &str) -> Result<String> {
        self.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let output = self.spawn().and_then(|mut child| {
            child.stdin.take().expect("it is piped").write_all(input.as_bytes())?;
            child.wait_with_output()
        });
        text_of(self, output)
    }
}

fn text_of(command: &Command, output: io::Result<Output>) -> Result<String> {
    let line = describe(command);
    let output = output.with_context(|| format!("cannot start `{line}`"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`{line}` failed: {}", complaint.trim());
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn describe(command: &Command) -> String {
    let program = PathBuf::from(command.get_program());
    let words = iter::once(program.file_stem().unwrap_or_default()).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
