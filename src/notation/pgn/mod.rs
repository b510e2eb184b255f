//! Portable Game Notation, in which chess programs exchange games.
//!
//! Text is cut into [`token`]s, and [`split`] into games without any knowledge of
//! chess. A game is then read as a [`header`] and its [`movetext`].

mod export;
mod header;
mod movetext;
mod notes;
mod page;
mod signs;
mod skim;
mod split;
mod tag;
mod token;

pub(super) use export::write;
pub(super) use header::{score, tags};
pub(super) use movetext::{final_position, read};
pub(super) use split::{Cut, first_game};
