//! Games on disk, kept so that nothing is lost. No window is needed for any of it.
//!
//! A [`Document`] is a file that someone has open, and [`Autosave`] holds the game
//! in progress. Both write through an [`AtomicFile`].

mod atomic;
mod autosave;
mod document;

pub use atomic::AtomicFile;
pub use autosave::{Autosave, Recovery};
pub use document::Document;
