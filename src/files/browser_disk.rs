//! A browser's stand-in for a disk: to read is to upload, and to write is to download.

use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;

use super::short_name;
use crate::page;

/// The file that the reader has chosen, and its size.
pub(super) fn open(path: &Path) -> io::Result<(impl Read, u64)> {
    let bytes = page::file(&short_name(path)).ok_or(ErrorKind::NotFound)?;
    let size = bytes.len() as u64;
    Ok((Cursor::new(bytes), size))
}

/// Hands the reader a file.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::download(&short_name(path), bytes);
    Ok(())
}
