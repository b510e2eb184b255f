//! Finding items by name in Rust source.
//!
//! This is no Rust parser. It counts brackets and relies on rustfmt for the rest: every item
//! starts on a line of its own, and so does the inside of every body.

mod item;
mod mask;
mod scan;
mod selector;

pub use item::{Item, ItemKind};
pub use selector::{Found, Selector};

/// A file of Rust, cut into items.
pub struct Source {
    /// What to call it in messages.
    pub name: String,
    /// The text.
    pub lines: Vec<String>,
    /// The top-level items.
    pub items: Vec<Item>,
}

impl Source {
    /// Cuts `text` into items.
    pub fn parse(name: &str, text: &str) -> Self {
        let masked = mask::hide_comments_and_literals(text);
        let lines: Vec<_> = text.lines().map(String::from).collect();
        let items = scan::Scanner::new(&lines, &masked).items();
        let name = name.into();
        Self { name, lines, items }
    }
}
