//! The command line that the examples share.

#[cfg(feature = "gui")]
mod app;
#[cfg(feature = "gui")]
mod example;
mod exit;
mod flags;
#[cfg(feature = "gui")]
mod framed;
#[cfg(feature = "gui")]
mod launch;
mod start;
mod terminal_example;
#[cfg(feature = "gui")]
mod trace;

#[cfg(feature = "gui")]
pub use app::App;
#[cfg(feature = "gui")]
pub use example::Example;
pub use exit::{Failure, exit_code};
pub use flags::AppFlags;
#[cfg(feature = "gui")]
pub use framed::Menus;
#[cfg(feature = "gui")]
pub use launch::arguments;
pub use start::Start;
pub use terminal_example::terminal_example;
