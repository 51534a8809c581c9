//! Putting alike functions side by side in a wasm file, so that it compresses better.

use std::convert::Infallible;
use std::fs;
use std::path::Path;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef, Validator};

use crate::{Result, likeness};

/// Rewrites `wasm` in place.
pub fn reorder(wasm: &Path) -> Result<()> {
    let input = fs::read(wasm)?;
    let mut module = Module::new();
    Reordering::new(&input)?.parse_core_module(&mut module, Parser::new(0), &input)?;
    Validator::new().validate_all(module.as_slice())?;
    Ok(fs::write(wasm, module.finish())?)
}

/// Copies a module with its functions in a new order, and renumbers every reference to them.
struct Reordering {
    /// Imported functions come before the module's own in its numbering, and stay there.
    imported: usize,
    /// The module's own functions in their new order.
    order: Vec<usize>,
    /// The new place of each.
    places: Vec<usize>,
}

impl Reordering {
    fn new(wasm: &[u8]) -> Result<Self> {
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
        let order = likeness::order(&bodies);
        let mut places: Vec<_> = (0..order.len()).collect();
        places.sort_by_key(|&place| order[place]);
        Ok(Self { imported, order, places })
    }
}

type Reencoded<T = ()> = std::result::Result<T, Error>;

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Reencoded<u32> {
        let own = (index as usize).checked_sub(self.imported);
        Ok(own.map_or(index, |own| (self.imported + self.places[own]) as u32))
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
