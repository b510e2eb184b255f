//! `bindgen PROGRAM.wasm FOLDER`: what `wasm-bindgen --target web --remove-name-section` does,
//! but with the WebAssembly packed as tightly as gzip allows. It is in `PROGRAM.wasm.gzip`, since
//! some hosts would have a browser unpack a `.gz` before the page got it.

mod likeness;
mod reorder;

use std::error::Error;
use std::fs;
use std::num::NonZero;
use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

/// Each further pass of the compressor takes as long as the last, and finds less.
const PASSES: NonZero<u64> = NonZero::new(3).unwrap();

fn gzip(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let options = Options {
        iteration_count: PASSES,
        maximum_block_splits: 0,
        ..Options::default()
    };
    let mut packed = Vec::new();
    zopfli::compress(options, Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [program, folder] = &arguments[..] else {
        return Err("usage: bindgen PROGRAM.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).web(true)?.typescript(false);
    let mut bound = bindgen.remove_name_section(true).generate_output()?;
    let wasm = reorder::reorder(&bound.wasm_mut().emit_wasm(), likeness::like_beside_like)?;
    let name = folder.join(bindgen.stem()?);
    fs::create_dir_all(folder)?;
    fs::write(name.with_extension("wasm.gzip"), gzip(&wasm)?)?;
    Ok(fs::write(name.with_extension("js"), bound.js())?)
}
