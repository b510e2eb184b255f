//! Putting another game on the board.

use std::path::Path;
use std::sync::Arc;

use super::{Desk, DeskError, Handled, Plan, Response};
use crate::files::{Document, is_link};
use crate::notation::{Recordable, Scorebook};

/// Whether some text is meant for a FEN: one line, whose first word has ranks in it.
fn looks_like_fen(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    let is_placement = first.matches('/').count() >= 3 && !first.starts_with(['[', '{']);
    is_placement && text.lines().count() == 1
}

/// One game of a document, played through.
pub(super) fn read<R: Recordable>(
    document: &Document,
    index: usize,
) -> Result<Scorebook<R>, DeskError> {
    let games = document.games();
    let game = games.get(index).ok_or(DeskError::NoSuchGame(games.len()))?;
    Ok(Scorebook::open(game.read()?)?)
}

impl<R: Recordable> Desk<R> {
    pub(super) fn paste(&mut self, text: &str, book: &Scorebook<R>) -> Handled<R> {
        let plan = match text.trim() {
            link if is_link(link) => return Err(DeskError::Link),
            fen if looks_like_fen(fen) => Plan::Start(R::from_fen(fen)?),
            _ => Plan::Open(Arc::new(Document::from_text(text, "the clipboard")?)),
        };
        self.propose(plan, book)
    }

    pub(super) fn open(&mut self, path: &Path, book: &Scorebook<R>) -> Handled<R> {
        self.propose(Plan::Open(Arc::new(Document::open(path)?)), book)
    }

    /// Does what was planned. Nothing on the desk changes until nothing can fail.
    pub(super) fn carry_out(&mut self, plan: Plan<R>) -> Handled<R> {
        let is_collection = matches!(&plan, Plan::Open(file) if file.games().len() > 1);
        (self.clean, self.index, self.document) = match plan {
            Plan::Quit => return Ok(Response::Quit),
            Plan::Start(position) => (Scorebook::new(position), None, Arc::default()),
            Plan::Game(index) => {
                let book = read(&self.document, index)?;
                (book, Some(index), Arc::clone(&self.document))
            }
            Plan::Open(document) => match read(&document, 0) {
                Ok(book) => (book, Some(0), document),
                // One bad game must not shut the player out of the others.
                Err(_) if is_collection => (Scorebook::default(), None, document),
                Err(error) => return Err(error),
            },
        };
        Ok(match is_collection {
            true => Response::ShowFirst(self.clean.clone()),
            false => Response::Show(self.clean.clone()),
        })
    }
}
