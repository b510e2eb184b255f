//! What an autosave finds when it is taken up, on a disk or in a browser.

use crate::board::Record;

/// What earlier runs left behind.
#[derive(Default)]
pub(super) struct Recovery<R> {
    /// The latest game that nobody has open.
    pub(super) game: Option<Record<R>>,
    /// For each game that could not be read, why, and where it is now.
    pub(super) messages: Vec<String>,
}
