//! Bytes that begin as JSON does, and so are taken for a save.
#![no_main]

mod archive;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if file.starts_with(b"{") {
        archive::check(file);
    }
});
