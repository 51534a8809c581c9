//! Making a wasm file and its bindings compress better, without changing what they do.

use std::convert::Infallible;
use std::fs;
use std::path::Path;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, ImportSection, Module};
use wasmparser::{
    CodeSectionReader, FunctionSectionReader, ImportSectionReader, Parser, Payload, TypeRef,
    Validator,
};

use crate::{Result, order};

/// Rewrites both files in place.
pub fn pack(wasm: &Path, bindings: &Path) -> Result<()> {
    let input = fs::read(wasm)?;
    let mut packer = Packer::new(&input, without_comments(&fs::read_to_string(bindings)?))?;
    let mut module = Module::new();
    packer.parse_core_module(&mut module, Parser::new(0), &input)?;
    Validator::new().validate_all(module.as_slice())?;
    fs::write(wasm, module.finish())?;
    Ok(fs::write(bindings, packer.bindings)?)
}

/// wasm-bindgen puts each comment on lines of its own, and breaks no string across lines.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| ["//", "/**", "*"].iter().any(|mark| line.starts_with(mark));
    let lines = script.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Puts alike functions together, and gives imports short names in place of hashed ones.
struct Packer {
    bindings: String,
    /// Imported functions come before the module's own in its numbering, and stay there.
    imported: usize,
    /// The module's own functions in their new order.
    order: Vec<usize>,
    /// The new place of each.
    places: Vec<usize>,
}

impl Packer {
    fn new(wasm: &[u8], bindings: String) -> Result<Self> {
        let (mut imported, mut bodies) = (0, Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
                _ => {}
            }
        }
        let order = order::by_likeness(&bodies);
        let mut places: Vec<_> = (0..order.len()).collect();
        places.sort_by_key(|&place| order[place]);
        Ok(Self { bindings, imported, order, places })
    }

    /// Renames an import in the bindings, if they define it as a property, and only there.
    fn shorten(&mut self, name: &str, number: usize) -> String {
        let (definition, short) = (format!("{name}:"), format!("_{number}"));
        if !name.starts_with("__wbg_") || self.bindings.matches(&definition).count() != 1 {
            return name.to_owned();
        }
        self.bindings = self.bindings.replace(&definition, &format!("{short}:"));
        short
    }
}

type Reencoded<T = ()> = std::result::Result<T, Error>;

impl Reencode for Packer {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Reencoded<u32> {
        let own = (index as usize).checked_sub(self.imported);
        Ok(own.map_or(index, |own| (self.imported + self.places[own]) as u32))
    }

    fn parse_import_section(
        &mut self,
        output: &mut ImportSection,
        input: ImportSectionReader,
    ) -> Reencoded {
        for (number, import) in input.into_imports().enumerate() {
            let import = import?;
            let name = self.shorten(import.name, number);
            output.import(import.module, &name, self.entity_type(import.ty)?);
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        output: &mut FunctionSection,
        input: FunctionSectionReader,
    ) -> Reencoded {
        let types = input.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for &own in &self.order {
            output.function(types[own]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        output: &mut CodeSection,
        input: CodeSectionReader,
    ) -> Reencoded {
        let bodies = input.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for own in self.order.clone() {
            self.parse_function_body(output, bodies[own].clone())?;
        }
        Ok(())
    }
}
