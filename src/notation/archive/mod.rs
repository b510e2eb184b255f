//! Files of many games, in either format, read and written one game at a time.

mod encoding;
mod error;
mod format;
mod reader;
mod sniff;
mod source;
mod text;
mod writer;

pub(super) use error::Fault;
pub use error::{FileError, GameError};
pub use format::Format;
pub use reader::GameReader;
pub use source::Source;
pub(super) use text::Text;
pub use writer::GameWriter;
