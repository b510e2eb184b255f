//! `bindgen PROGRAM.wasm FOLDER`: what `wasm-bindgen --target web --remove-name-section` does.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [program, folder] = &arguments[..] else {
        return Err("usage: bindgen PROGRAM.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).web(true)?.typescript(false);
    Ok(bindgen.remove_name_section(true).generate(folder)?)
}
