//! Rookbook's own format: JSON with a version. `docs/formats.md` describes it.

mod envelope;
mod layout;
mod load;
mod shape;
mod store;

pub(super) use envelope::{CLOSING, Envelope, opening};
pub(super) use load::{heading, read};
pub(super) use shape::Unreadable;
pub(super) use store::write;
