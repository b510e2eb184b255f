//! Any bytes, as a file of games.
#![no_main]

mod archive;

libfuzzer_sys::fuzz_target!(|file: &[u8]| archive::check(file));
