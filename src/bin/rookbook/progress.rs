//! A line on the terminal that says how far a long job has come.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// A job shorter than this shows nothing, and a longer one is redrawn this often.
const INTERVAL: Duration = Duration::from_millis(250);

pub struct Progress {
    /// The input's size in bytes, or 0 if that is not known.
    size: u64,
    /// When to draw next. Never, if nobody is watching.
    due: Option<Instant>,
    /// The width of the line that is showing.
    width: usize,
}

impl Progress {
    /// Results that go to the same terminal are progress enough.
    pub fn new(size: u64, to_stdout: bool) -> Progress {
        let is_wanted = io::stderr().is_terminal() && !(to_stdout && io::stdout().is_terminal());
        Progress {
            size,
            due: is_wanted.then(|| Instant::now() + INTERVAL),
            width: 0,
        }
    }

    pub fn show(&mut self, games: usize, bytes: u64) {
        if self.due.is_none_or(|due| Instant::now() < due) {
            return;
        }
        let line = match (100 * bytes).checked_div(self.size) {
            Some(percent) => format!("{games} games, {percent}%"),
            None => format!("{games} games, {} MB", bytes / 1_000_000),
        };
        tell(&format!("\r{line}"));
        (self.width, self.due) = (line.len(), Some(Instant::now() + INTERVAL));
    }

    /// Prints a message on a line of its own.
    pub fn say(&mut self, message: impl Display) {
        self.erase();
        tell(&format!("{message}\n"));
    }

    fn erase(&mut self) {
        if self.width > 0 {
            tell(&format!(
                "\r{}\r",
                " ".repeat(std::mem::take(&mut self.width))
            ));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}

/// The job goes on even if standard error is closed.
fn tell(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
