//! A file of games that someone has open.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::disk;
use crate::board::Record;
use crate::notation::{FileError, Format, GameReader, GameWriter, Limit, Recordable, Source};

/// Every game of a file, each as its own text. A game is played through only when it
/// is wanted, so a long file opens at once, and saving rewrites only what was changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    games: Vec<Source>,
    home: Option<Home>,
    is_modified: bool,
}

/// The file that a document came from, or was last saved to.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Home {
    path: PathBuf,
    format: Format,
    /// Of the contents. A time of last change can stay the same when they do not.
    fingerprint: u64,
}

impl Document {
    /// Opens PGN or a save, whatever the file is called.
    ///
    /// # Errors
    /// If it cannot be read, is something else, or is over a [`Limit`].
    pub fn open(path: &Path) -> Result<Document, FileError> {
        let bytes = contents(path)?;
        let (games, format) = split(&bytes, &name(path))?;
        let home = Home {
            path: path.to_owned(),
            format,
            fingerprint: fingerprint(&bytes),
        };
        Ok(Document {
            games,
            home: Some(home),
            is_modified: false,
        })
    }

    /// The games of some text that is in no file, such as the clipboard's.
    ///
    /// # Errors
    /// If there are none, or too many.
    pub fn from_text(text: &str, name: &str) -> Result<Document, FileError> {
        let (games, _) = split(text.as_bytes(), name)?;
        Ok(Document {
            games,
            home: None,
            is_modified: true,
        })
    }

    /// The games in order, readable or not.
    pub fn games(&self) -> &[Source] {
        &self.games
    }

    /// The file, if there is one yet.
    pub fn path(&self) -> Option<&Path> {
        Some(&self.home.as_ref()?.path)
    }

    /// Whether there is anything here that is not in the file.
    pub fn is_modified(&self) -> bool {
        self.is_modified
    }

    /// Adds a game at the end, and gives its index.
    pub fn push<R: Recordable>(&mut self, record: &Record<R>) -> usize {
        self.games.push(Source::new(record, Format::Json));
        self.is_modified = true;
        self.games.len() - 1
    }

    /// Puts a game in the place of another.
    ///
    /// # Panics
    /// If there is no game at `index`.
    pub fn replace<R: Recordable>(&mut self, index: usize, record: &Record<R>) {
        self.games[index] = Source::new(record, Format::Json);
        self.is_modified = true;
    }

    /// Whether something else has written to the file. One that is gone has nothing to lose.
    pub(super) fn has_changed_on_disk(&self) -> bool {
        self.home
            .as_ref()
            .is_some_and(|home| match contents(&home.path) {
                Ok(bytes) => fingerprint(&bytes) != home.fingerprint,
                Err(_) => home.path.exists(),
            })
    }

    /// Writes every game to `path`, which becomes the document's file. Those that
    /// change format on the way are read by the rules `R`.
    ///
    /// # Errors
    /// [`FileError::Changed`] if that is its file already and something else has
    /// written to it: ask, and then [`overwrite`](Document::overwrite). Or as that does.
    pub fn save<R: Recordable>(&mut self, path: &Path) -> Result<(), FileError> {
        if self.is_at(path) && self.has_changed_on_disk() {
            return Err(FileError::Changed(name(path)));
        }
        self.overwrite::<R>(path)
    }

    /// Saves, whatever is there now. The document's own file keeps its format. Any
    /// other is PGN if its name says so, and otherwise a save.
    ///
    /// # Errors
    /// If the file cannot be written, and then it is as it was.
    pub fn overwrite<R: Recordable>(&mut self, path: &Path) -> Result<(), FileError> {
        let format = self.home_at(path).map(|home| home.format);
        let format = format.or(Format::of_path(path)).unwrap_or(Format::Json);
        let fingerprint = write::<R>(&self.games, path, format)?;
        self.home = Some(Home {
            path: path.to_owned(),
            format,
            fingerprint,
        });
        self.is_modified = false;
        Ok(())
    }

    /// Whether `path` is a name for the document's file.
    pub(super) fn is_at(&self, path: &Path) -> bool {
        self.home_at(path).is_some()
    }

    /// A hash of the file, as it was opened or last saved.
    pub(super) fn fingerprint(&self) -> Option<u64> {
        Some(self.home.as_ref()?.fingerprint)
    }

    /// The document's file, if `path` is a name for it.
    fn home_at(&self, path: &Path) -> Option<&Home> {
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        self.home
            .as_ref()
            .filter(|home| real(&home.path) == real(path))
    }
}

pub(super) fn name(path: &Path) -> String {
    path.display().to_string()
}

fn within(limit: Limit, amount: usize, file: &str) -> Result<(), FileError> {
    limit.check(amount).map_err(|cause| FileError::Unsuitable {
        file: file.to_owned(),
        cause,
    })
}

/// The size is asked first, so that a huge file is refused before any of it is read.
fn contents(path: &Path) -> Result<Vec<u8>, FileError> {
    let failed = |error| FileError::Read(name(path), error);
    let (file, size) = disk::open(path).map_err(failed)?;
    within(
        Limit::DOCUMENT,
        size.try_into().unwrap_or(usize::MAX),
        &name(path),
    )?;
    let mut bytes = Vec::new();
    // A pipe has no size, and may have no end.
    file.take(Limit::DOCUMENT.most as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(failed)?;
    within(Limit::DOCUMENT, bytes.len(), &name(path))?;
    Ok(bytes)
}

fn split(bytes: &[u8], name: &str) -> Result<(Vec<Source>, Format), FileError> {
    let reader = GameReader::new(bytes, name)?;
    let format = reader.format();
    let games: Vec<Source> = reader
        .take(Limit::GAMES.most + 1)
        .collect::<Result<_, _>>()?;
    within(Limit::GAMES, games.len(), name)?;
    Ok((games, format))
}

/// Replaces a file with these games, and gives its fingerprint.
pub(super) fn write<R: Recordable>(
    games: &[Source],
    path: &Path,
    format: Format,
) -> Result<u64, FileError> {
    let attempt = || -> io::Result<u64> {
        let mut bytes = Vec::new();
        let mut writer = GameWriter::new(&mut bytes, format)?;
        games.iter().try_for_each(|game| writer.add::<R>(game))?;
        writer.finish()?;
        disk::replace(path, &bytes)?;
        Ok(fingerprint(&bytes))
    };
    attempt().map_err(|error| FileError::Write(name(path), error))
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
