//! The rules of the source's layout, as `docs/architecture.md` states them.

mod source;

use std::{collections::BTreeSet, process::Command};

use source::{Import, Path, Source};

/// Each folder's parts. A part may import only from those before it.
const ORDERS: [(&str, &str); 2] = [
    ("", "engine formats scan game i18n coach controller workers cli app"),
    // `routes` is only the table of addresses, which every other part links to.
    ("app", "routes queries platform state components pages root"),
];

/// How the names of the crates that reach the browser begin.
const BROWSER_CRATES: [&str; 5] = ["gloo_", "idb", "js_sys", "wasm_bindgen", "web_sys"];

/// The functions of Leptos's prelude that reach it.
const BROWSER_CALLS: [&str; 11] = [
    "document",
    "event_target",
    "event_target_checked",
    "event_target_value",
    "request_animation_frame",
    "set_interval",
    "set_interval_with_handle",
    "set_timeout",
    "set_timeout_with_handle",
    "window",
    "window_event_listener",
];

#[test]
fn imports_point_up_the_list_of_folders() {
    let (source, mut faults) = (Source::read(), BTreeSet::new());
    for (folder, order) in ORDERS {
        let place = |part: &str| order.split(' ').position(|it| it == part);
        let imports: Vec<_> = source.imports().filter(|it| it.folder == folder).collect();
        assert!(!imports.is_empty(), "nothing in src/{folder} imports anything");
        for import in imports {
            let is_in_order =
                place(&import.to).is_some() && place(&import.to) < place(&import.from);
            faults.extend((!is_in_order).then_some(import));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_imports_form_a_circle() {
    let mut imports: BTreeSet<Import> = Source::read().imports().collect();
    // An import of a part that imports nothing is in no circle, so only circles survive this.
    loop {
        let importers: BTreeSet<_> =
            imports.iter().map(|it| (it.folder.clone(), it.from.clone())).collect();
        let count = imports.len();
        imports.retain(|it| importers.contains(&(it.folder.clone(), it.to.clone())));
        if imports.len() == count {
            break;
        }
    }
    assert!(imports.is_empty(), "these are in a circle, or lead to one: {imports:#?}");
}

#[test]
fn only_the_platform_and_the_entry_points_of_workers_touch_the_browser() {
    let mut touches = BTreeSet::new();
    for (module, code) in &Source::read().modules {
        let paths = code.paths.iter().filter(|path| is_browser(path));
        touches.extend(paths.map(|path| (module.join("/"), path.join("::"))));
    }
    assert!(touches.iter().any(|(module, _)| module.starts_with("app/platform/")));
    // Neither `Intl` nor a decoder of text needs a page.
    let allowed = ["app/platform", "workers/bin", "i18n/cldr/intl", "formats/text/syntax/decoding"];
    touches.retain(|(module, _)| !allowed.iter().any(|place| module.starts_with(place)));
    assert!(touches.is_empty(), "{touches:#?}");
}

fn is_browser(path: &Path) -> bool {
    match &path[..] {
        [call] => BROWSER_CALLS.contains(&call.as_str()),
        _ => path.iter().any(|part| BROWSER_CRATES.iter().any(|name| part.starts_with(name))),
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
