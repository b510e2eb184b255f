//! Changing the order of a WebAssembly program's functions, and nothing else.

use std::convert::Infallible;
use std::error::Error;

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

type Reencoded<T> = Result<T, reencode::Error>;

/// A function is known by its number, and the imported ones have the first numbers.
struct Shuffle {
    /// The program's own functions in their new order, counting from the first of them.
    order: Vec<usize>,
    /// Each function's new number, by its old one.
    numbers: Vec<u32>,
}

impl Reencode for Shuffle {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.numbers[old as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader<'_>,
    ) -> Reencoded<()> {
        let types = Result::<Vec<_>, _>::from_iter(old)?;
        for &function in &self.order {
            new.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        new: &mut CodeSection,
        old: CodeSectionReader<'_>,
    ) -> Reencoded<()> {
        let bodies = Result::<Vec<_>, _>::from_iter(old)?;
        for function in self.order.clone() {
            self.parse_function_body(new, bodies[function].clone())?;
        }
        Ok(())
    }
}

/// The same program, with its functions in the order that `choose` gives for their code.
pub fn reorder(
    program: &[u8],
    choose: fn(&[&[u8]]) -> Vec<usize>,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(program) {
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
    let order = choose(&bodies);
    let mut numbers = Vec::from_iter(0..u32::try_from(imported + order.len())?);
    for (new, &old) in order.iter().enumerate() {
        numbers[imported + old] = u32::try_from(imported + new)?;
    }
    let mut module = Module::new();
    Shuffle { order, numbers }.parse_core_module(&mut module, Parser::new(0), program)?;
    let reordered = module.finish();
    wasmparser::validate(&reordered)?;
    Ok(reordered)
}
