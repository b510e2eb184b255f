//! The same chess as [`Position`](super::Position), worked out a set of squares at a time.
//!
//! [`FastPosition`] is the public face. Inside it are [`Bitboards`], which a search
//! copies at every move and so hold no more than the generator needs.

mod bitboards;
mod castling;
mod count;
mod fast_move;
mod find;
mod generate;
mod key;
mod lines;
mod masks;
mod pawns;
mod play;
mod position;
mod sink;
pub(crate) mod tables;

pub(crate) use bitboards::Bitboards;
pub(crate) use fast_move::{FastMove, Kind};
pub(crate) use key::mix;
pub use masks::Masks;
pub use position::FastPosition;
pub use tables::attacks as attacks_among;
