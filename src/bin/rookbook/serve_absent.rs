//! `rookbook serve`, in a program that was built without the server.

use std::ffi::OsString;

use clap::Args;
use rookbook::run::Failure;

/// Takes any arguments, so that the answer is never that one of them is unknown.
#[derive(Debug, Args)]
#[command(disable_help_flag = true)]
pub struct Serve {
    #[arg(hide = true, allow_hyphen_values = true)]
    _ignored: Vec<OsString>,
}

impl Serve {
    pub fn run(self) -> Result<(), Failure> {
        Err("this rookbook was built without the online feature, so it has no server. \
             Use `cargo run --features online -- serve`, or `cargo install --path . --features online`."
            .into())
    }
}
