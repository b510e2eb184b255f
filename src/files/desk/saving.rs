//! Putting the game on the board into its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Desk, Handled, Plan, Response};
use crate::files::{Document, Question};
use crate::notation::{Recordable, Scorebook};

impl<R: Recordable> Desk<R> {
    pub(super) fn save(&mut self, book: &Scorebook<R>) -> Handled<R> {
        match self.path() {
            Some(path) => self.save_as(path.to_owned(), book),
            None => Ok(Response::NeedsName),
        }
    }

    /// Saves, unless that would write over something that the player has not seen.
    pub(super) fn save_as(&mut self, path: PathBuf, book: &Scorebook<R>) -> Handled<R> {
        let is_own = self.document.is_at(&path);
        if is_own && self.document.has_changed_on_disk() {
            return self.ask(Question::Changed(path));
        }
        if !is_own && path.is_file() {
            return self.ask(Question::Exists(path));
        }
        self.write(&path, book)
    }

    /// Writes the file, and goes on with whatever was waiting for that. It works on a
    /// copy of the document, so that after a failure the work still counts as unsaved.
    pub(super) fn write(&mut self, path: &Path, book: &Scorebook<R>) -> Handled<R> {
        let (mut document, mut index) = (Document::clone(&self.document), self.index);
        if self.is_edited(book) || document.games().is_empty() {
            match index {
                Some(index) => document.replace(index, &book.record()),
                None => index = Some(document.push(&book.record())),
            }
        }
        document.overwrite::<R>(path)?;
        (self.document, self.index, self.clean) = (Arc::new(document), index, book.clone());
        match self.plan.take() {
            // The file that is to be opened was read before this save.
            Some(Plan::Open(stale)) if stale.is_at(path) => self.open(path, book),
            Some(plan) => self.carry_out(plan),
            None => Ok(Response::Saved),
        }
    }
}
