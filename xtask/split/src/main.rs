//! `split-wasm INPUT FOLDER MAIN BINDINGS` moves what only `#[wasm_split]` functions use into
//! chunks in FOLDER, beside `chunks.js`, which loads them. The rest goes to the file MAIN, whose
//! bindings will be the module BINDINGS.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use wasm_split_cli_support::{Options, transform};

const LOADER: &str = "./chunks.js";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [input, folder, main, bindings] = &arguments[..] else {
        return Err("usage: split-wasm INPUT FOLDER MAIN BINDINGS".into());
    };
    let wasm = fs::read(input)?;
    let mut options = Options::new(&wasm);
    options.output_dir = Path::new(folder);
    options.main_out_path = Path::new(main);
    options.main_module = bindings;
    options.link_name = LOADER;
    transform(options)?;
    accept_any_media_type(&Path::new(folder).join(LOADER))
}

/// Streaming fails on a host that does not send wasm as `application/wasm`.
fn accept_any_media_type(loader: &Path) -> Result<(), Box<dyn Error>> {
    let script = fs::read_to_string(loader)?.replace(
        "WebAssembly.instantiateStreaming(src,",
        "WebAssembly.instantiate(await (await src).arrayBuffer(),",
    );
    Ok(fs::write(loader, script)?)
}
