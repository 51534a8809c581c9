//! The release build's changes to wasm files, before wasm-bindgen and after wasm-opt.

mod likeness;
mod reorder;
mod split;

use std::env;
use std::path::Path;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["split", whole, folder, main, bindings] => {
            split::split(Path::new(whole), Path::new(folder), Path::new(main), bindings)
        }
        ["reorder", wasm] => reorder::reorder(Path::new(wasm)),
        _ => Err("usage: reshape split WHOLE FOLDER MAIN BINDINGS | reorder WASM".into()),
    }
}
