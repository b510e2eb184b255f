//! How a program ends.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

/// Any reason for a program to stop early. Its text names the cause.
pub type Failure = Box<dyn Error>;

/// Reports a failure in one line on standard error, and gives the exit status.
///
/// A closed pipe is no failure: whoever was reading has seen enough.
pub fn exit_code(result: Result<(), Failure>) -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(failure) if !failure.downcast_ref().is_some_and(is_closed_pipe) => {
            #[cfg(target_arch = "wasm32")]
            crate::page::fail(&failure.to_string());
            // If standard error is closed too, the exit status is all that we can give.
            let _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
