//! Runs each exercise's checks on the reader's answer, in `docs/exercises`.
//!
//! They fail until it is written, so a plain `cargo test` leaves them out: use `scripts/exercise`.
//! That builds with `--cfg one_stage --cfg sNN_name`, so a half-written answer to another stage is
//! not in the way.

#![allow(unused, reason = "a stub uses little of what it is given")]
#![allow(unexpected_cfgs, reason = "each stage's module is one")]

#[macro_use]
mod pair;

macro_rules! exercise {
    ($stage:ident, $file:literal) => {
        #[cfg(any(not(one_stage), $stage))]
        pair!($stage, "../../docs/exercises", $file);
    };
}

include!("list.rs");
