//! The desk's use of an [`Autosave`]: what is kept, and how it finds its file again.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::opening::read;
use super::{Desk, DeskError};
use crate::board::Record;
use crate::files::autosave::Autosave;
use crate::files::{Document, short_name};
use crate::notation::{FileError, Recordable, Scorebook};

/// The tag that holds a kept game's [`Origin`]. One file then has both, so a kill
/// cannot come between them.
const ORIGIN: &str = "RookbookOrigin";

/// The place in a file where a kept game belongs.
#[derive(Serialize, Deserialize)]
struct Origin {
    path: PathBuf,
    index: Option<usize>,
    fingerprint: u64,
}

impl Origin {
    fn of<R>(record: &Record<R>) -> Option<Origin> {
        serde_json::from_str(record.tag(ORIGIN)?).ok()
    }

    /// The file, unless it has changed: its games may then be in another order.
    fn reopen(&self) -> Option<Document> {
        let document = Document::open(&self.path).ok()?;
        (document.fingerprint() == Some(self.fingerprint)).then_some(document)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Keeping<R> {
    slot: Rc<Autosave>,
    /// The game and the document, as they were when the slot was last written.
    seen: Option<(Scorebook<R>, Arc<Document>)>,
    has_failed: bool,
}

impl<R> Keeping<R> {
    fn new(slot: Autosave) -> Keeping<R> {
        Keeping {
            slot: Rc::new(slot),
            seen: None,
            has_failed: false,
        }
    }
}

/// What a desk found when it began to keep games.
#[derive(Debug)]
#[non_exhaustive]
pub struct Resumed<R> {
    /// The game to put on the board.
    pub game: Option<Scorebook<R>>,
    /// What the player should be told.
    pub messages: Vec<String>,
}

impl<R: Recordable> Desk<R> {
    /// Keeps the game in progress in `folder` from now on, and brings back the latest
    /// that was left there. If `file` is given, only a game of that file will do.
    /// The usual folder is [`state_folder`](crate::files::state_folder).
    ///
    /// # Errors
    /// If the folder cannot be written to.
    pub fn resume(&mut self, folder: &Path, file: Option<&Path>) -> Result<Resumed<R>, DeskError> {
        let is_wanted = |record: &Record<R>| {
            let Some(file) = file else { return true };
            let is_same = |origin: &Origin| file.canonicalize().is_ok_and(|at| at == origin.path);
            let origin = Origin::of(record).filter(is_same);
            origin.is_some_and(|origin| origin.reopen().is_some())
        };
        let (slot, recovery) = Autosave::resume(folder, is_wanted)?;
        let (mut game, mut messages) = (None, recovery.messages);
        if let Some(mut record) = recovery.game {
            messages.extend(Origin::of(&record).and_then(|origin| self.go_back(&origin)));
            record.tags.retain(|(name, _)| name != ORIGIN);
            let book = Scorebook::open(record)?;
            // The same tree, read from another format, has its nodes in another order.
            let gist = |book: &Scorebook<R>| (book.sheet().text(None), book.result());
            let is_clean = self.index.is_some() && gist(&book) == gist(&self.clean);
            game = Some(if is_clean { self.clean.clone() } else { book });
        }
        self.keeping = Some(Keeping::new(slot));
        Ok(Resumed { game, messages })
    }

    /// Begins to keep games in `folder`, and leaves those that are there for another time.
    ///
    /// # Errors
    /// If the folder cannot be written to.
    pub fn keep_in(&mut self, folder: &Path) -> Result<(), DeskError> {
        self.keeping = Some(Keeping::new(Autosave::fresh(folder)?));
        Ok(())
    }

    /// Opens the file that a kept game came from, or says why the game is now in none.
    fn go_back(&mut self, origin: &Origin) -> Option<String> {
        let Some(document) = origin.reopen() else {
            let name = short_name(&origin.path);
            return Some(format!(
                "{name} has changed or gone since this game was opened from it. \
                 Here is the game as you left it, in no file."
            ));
        };
        let clean = origin.index.and_then(|index| read(&document, index).ok());
        self.index = origin.index.filter(|_| clean.is_some());
        (self.clean, self.document) = (clean.unwrap_or_default(), Arc::new(document));
        None
    }

    /// Brings the autosave up to date, if there is one. It costs two comparisons
    /// when nothing has changed, so it may be called after every input.
    ///
    /// # Errors
    /// If it cannot be written, but not again until it has worked once more.
    pub fn keep(&mut self, book: &Scorebook<R>) -> Result<(), FileError> {
        let is_due = |keeping: &mut Keeping<R>| {
            keeping.seen.as_ref().is_none_or(|(game, document)| {
                !book.is_unedited(game) || !Arc::ptr_eq(document, &self.document)
            })
        };
        let Some(mut keeping) = self.keeping.take_if(is_due) else {
            return Ok(());
        };
        // Merely reading a finished game leaves nothing to come back to.
        let is_in_progress = self.index.is_some() && book.result().is_none();
        let kept = match self.is_unsaved(book) || is_in_progress {
            true => keeping.slot.keep(&self.stamped(book)),
            false => keeping.slot.clear(),
        };
        let had_failed = std::mem::replace(&mut keeping.has_failed, kept.is_err());
        keeping.seen = Some((book.clone(), Arc::clone(&self.document)));
        self.keeping = Some(keeping);
        if had_failed { Ok(()) } else { kept }
    }

    fn stamped(&self, book: &Scorebook<R>) -> Record<R> {
        let origin = || {
            let origin = Origin {
                path: self.path()?.canonicalize().ok()?,
                index: self.index,
                fingerprint: self.document.fingerprint()?,
            };
            Some((ORIGIN.to_owned(), serde_json::to_string(&origin).ok()?))
        };
        let mut record = book.record();
        record.tags.extend(origin());
        record
    }

    /// Whether the next run will bring back all that is unsaved. Changes to a file are
    /// kept too, but whoever made them expects to be asked.
    pub(super) fn comes_back(&self, book: &Scorebook<R>) -> bool {
        let is_kept = self.keeping.as_ref().is_some_and(|keeping| {
            let seen = keeping.seen.as_ref();
            !keeping.has_failed && seen.is_some_and(|(game, _)| book.is_unedited(game))
        });
        is_kept && self.path().is_none() && self.document.games().len() <= 1
    }

    /// Forgets the kept game, which the player has chosen to discard.
    pub(super) fn stop_keeping(&mut self) -> Result<(), FileError> {
        let keeping = self.keeping.take();
        keeping.map_or(Ok(()), |keeping| keeping.slot.clear())
    }
}
