//! The command line that the examples share.

#[cfg(feature = "gui")]
mod example;
mod exit;
mod flags;
#[cfg(feature = "gui")]
mod launch;
mod terminal_example;
#[cfg(feature = "gui")]
mod trace;

#[cfg(feature = "gui")]
pub use example::Example;
pub use exit::{Failure, exit_code};
pub use terminal_example::terminal_example;
