//! Positions and moves as text: FEN, and standard algebraic notation (SAN).
//!
//! Reading is lenient, and takes what people really type. Writing is canonical.

mod fast;
mod fen;
mod from_fen;
mod move_error;
mod pattern;
mod resolve;
mod san;
mod scorebook;
mod sheet;
mod written;

pub use fen::FenError;
pub use from_fen::FromFen;
pub use move_error::MoveError;
pub use scorebook::{Scorebook, Seek, UnplayableRecord};
pub use sheet::{Entry, Sheet, WrittenMove};
pub use written::{Notation, Scoresheet};
