//! Moving what only `#[wasm_split]` functions use out of the app's main wasm.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use wasm_encoder::{ExportSection, Module, RawSection};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{Parser, Payload};

const LOADER: &str = "./chunks.js";

/// Writes the chunks and their loader to `folder`, and the rest to the file `main`, whose bindings
/// will be the module `bindings`.
pub fn split(whole: &Path, folder: &Path, main: &Path, bindings: &str) -> Result<()> {
    let wasm = without_streams(&fs::read(whole)?)?;
    let mut options = Options::new(&wasm);
    options.output_dir = folder;
    options.main_out_path = main;
    options.main_module = bindings;
    options.link_name = LOADER;
    transform(options).map_err(|error| anyhow!(error))?;
    Ok(())
}

/// Drops the exports of `wasm-streams`. Leptos links that crate into every app for its server
/// functions, and an export keeps its code in the file although nothing calls it.
fn without_streams(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut kept = ExportSection::new();
            for export in exports {
                let export = export?;
                if !export.name.contains("intounderlying") {
                    kept.export(export.name, export.kind.into(), export.index);
                }
            }
            module.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            // Byte for byte, as the relocations hold offsets into the sections.
            module
                .section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}
