//! Runs each exercise's checks on the book's own answer, in `docs/solutions`.

#[macro_use]
mod pair;

macro_rules! exercise {
    ($stage:ident, $file:literal) => {
        pair!($stage, "../../docs/solutions", $file);
    };
}

include!("list.rs");
