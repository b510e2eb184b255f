//! Runs each exercise's checks on the reader's answer, in `docs/exercises`.
//!
//! They fail until it is written, so a plain `cargo test` leaves them out: use `scripts/exercise`.

#![allow(unused, reason = "a stub uses little of what it is given")]

#[macro_use]
mod pair;

macro_rules! exercise {
    ($stage:ident, $file:literal) => {
        pair!($stage, "../../docs/exercises", $file);
    };
}

include!("list.rs");
