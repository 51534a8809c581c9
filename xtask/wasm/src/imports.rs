//! Short names for the functions that a program and its bindings call in each other. wasm-bindgen
//! ends most with a hash, which gzip cannot shorten.

use std::{fs, path::Path};

use anyhow::Result;
use wasm_encoder::{ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// Renames them in `NAME_bg.wasm` and `NAME.js`.
pub fn shorten(folder: &Path, name: &str) -> Result<()> {
    let [wasm_file, script_file] = ["_bg.wasm", ".js"].map(|end| folder.join([name, end].concat()));
    let (wasm, mut script) = (fs::read(&wasm_file)?, fs::read_to_string(&script_file)?);
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(&wasm) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            let mut renamed = ImportSection::new();
            for (number, import) in imports.into_imports().enumerate() {
                let import = import?;
                // The bindings have a property for each import but those from other modules.
                let property = format!(" {}: ", import.name);
                let is_bound = script.matches(&property).count() == 1;
                let short = if is_bound { format!("i{number}") } else { import.name.to_owned() };
                script = script.replace(&property, &format!(" {short}: "));
                renamed.import(
                    import.module,
                    &short,
                    wasm_encoder::EntityType::try_from(import.ty)?,
                );
            }
            module.section(&renamed);
        } else if let Payload::ExportSection(exports) = payload {
            let mut renamed = ExportSection::new();
            for (number, export) in exports.into_iter().enumerate() {
                let export = export?;
                let call = format!("wasm.{}(", export.name);
                let is_closure = export.name.starts_with("wasm_bindgen") && script.contains(&call);
                let short = if is_closure { format!("e{number}") } else { export.name.to_owned() };
                script = script.replace(&call, &format!("wasm.{short}("));
                renamed.export(&short, export.kind.into(), export.index);
            }
            module.section(&renamed);
        } else if let Some((id, range)) = payload.as_section() {
            module
                .section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    fs::write(wasm_file, module.finish())?;
    Ok(fs::write(script_file, script)?)
}
