//! As much of anyhow as druid names. The real error can print a backtrace, which a page never has.

use std::fmt;

/// Only druid's desktop backends make one.
#[derive(Debug)]
pub enum Error {}

impl fmt::Display for Error {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}
