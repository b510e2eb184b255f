//! The two things that a document needs of a disk.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::AtomicFile;

/// A file to read, and its size.
pub(super) fn open(path: &Path) -> io::Result<(impl Read, u64)> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    Ok((file, size))
}

/// Writes all of a file, or leaves it as it was.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}
