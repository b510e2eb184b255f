//! Replacing a file all at once, or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// A file that is written beside its target, and takes the target's place on
/// [`commit`](AtomicFile::commit). Until then, and if it is dropped, the old file is whole.
#[derive(Debug)]
pub struct AtomicFile {
    file: File,
    target: PathBuf,
    /// Removes its file when dropped. There is none when the target is a device or a pipe.
    draft: Option<TempPath>,
}

impl AtomicFile {
    /// Begins to replace `path`, or the file that it is a link to.
    ///
    /// # Errors
    /// If the file is read-only, or nothing can be created in its folder.
    pub fn create(path: &Path) -> io::Result<AtomicFile> {
        // A rename asks only the folder's leave, so the file's own is asked here.
        let old = match File::options().write(true).open(path) {
            Ok(file) => Some((file.metadata()?, file)),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let old = match old {
            Some((old, file)) if !old.is_file() => {
                return Ok(AtomicFile {
                    file,
                    target: path.to_owned(),
                    draft: None,
                });
            }
            Some((old, _)) if old.permissions().readonly() => {
                return Err(io::Error::new(
                    ErrorKind::PermissionDenied,
                    "it is read-only",
                ));
            }
            other => other.map(|(old, _)| old),
        };
        let target = follow_links(path);
        let (file, draft) = create_beside(&target)?;
        let atomic = AtomicFile {
            file,
            target,
            draft: Some(draft),
        };
        if let Some(old) = old {
            atomic.take_after(&old)?;
        }
        Ok(atomic)
    }

    fn take_after(&self, old: &Metadata) -> io::Result<()> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only some users may give a file away, and the rest may still save.
            let _ = fchown(&self.file, None, Some(old.gid()));
            let _ = fchown(&self.file, Some(old.uid()), None);
        }
        self.file.set_permissions(old.permissions())
    }

    /// Puts the new file in the old one's place.
    ///
    /// # Errors
    /// If the disk refuses, and then the old file is still there.
    pub fn commit(self) -> io::Result<()> {
        let Some(draft) = self.draft else {
            return Ok(());
        };
        // The bytes must reach the disk before the name does, or a power cut could
        // leave an empty file.
        self.file.sync_all()?;
        draft.persist(&self.target)?;
        // The file is saved by now, and not every system can flush a folder.
        let _ = File::open(self.target.with_file_name(".")).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Where a chain of links ends, even if nothing is there yet.
fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    // No system follows more links than this.
    let chain = std::iter::successors(Some(path.to_owned()), follow).take(64);
    chain.last().unwrap_or_default()
}

/// A rename is atomic only within one file system, so the draft goes in the same folder.
fn create_beside(target: &Path) -> io::Result<(File, TempPath)> {
    // tempfile's own way of creating a file would make a new save private to its owner.
    let draft = tempfile::Builder::new()
        .prefix(".rookbook-")
        .suffix(".tmp")
        .make_in(target.with_file_name("."), |path| File::create_new(path))?;
    Ok(draft.into_parts())
}
