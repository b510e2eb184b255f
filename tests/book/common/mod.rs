//! Reading the book and the source that it quotes.
//!
//! `scripts/tutor` shares these modules and is compiled by plain `rustc`, so they use `std` alone.

pub mod lesson;
pub mod marker;
pub mod page;
pub mod project;
pub mod rust;
pub mod stage;
pub mod words;

/// Every failure here ends up in front of a person, so an error is the sentence to show them.
pub type Result<T> = std::result::Result<T, String>;
