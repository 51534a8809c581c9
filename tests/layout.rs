//! The rules of the source's layout, as `docs/architecture.md` states them.

use std::{fs, path::Path, process::Command};

/// The library's folders. Each may import only from those before it.
const LAYERS: [&str; 7] = ["engine", "formats", "scan", "game", "i18n", "coach", "workers"];

/// The code in every file under `folder`, without comments and tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<_> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            found.push((path.display().to_string(), code.join("\n")));
        }
    }
    found
}

#[test]
fn imports_point_up_the_list_of_folders() {
    for (place, layer) in LAYERS.iter().enumerate() {
        let sources = sources(&Path::new("src").join(layer));
        assert!(!sources.is_empty(), "{layer}");
        for (file, code) in sources {
            for below in &LAYERS[place + 1..] {
                let paths =
                    [format!("crate::{below}"), format!(" {below}::"), format!("{{{below}::")];
                assert!(!paths.iter().any(|path| code.contains(path)), "{file} imports {below}");
            }
        }
    }
}

#[test]
fn the_library_without_features_needs_only_what_the_engine_does() {
    let arguments = "tree --offline --no-default-features --edges normal --depth 1 --prefix none";
    let output = Command::new(env!("CARGO")).args(arguments.split(' ')).output().unwrap();
    let tree = String::from_utf8(output.stdout).unwrap();
    let names: Vec<_> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(names, ["nonet", "crc", "rand", "rand_xoshiro", "serde", "thiserror"]);
}
