//! Running a stage in the terminal, as its flags ask.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use super::flags::Flags;
use super::{Failure, exit_code};
use crate::stage::TOUR;
use crate::terminal::{self, Conversation, Opener, Style, transcript};

/// One stage of Rookbook, played in the terminal.
#[derive(Debug, Parser)]
struct TerminalFlags {
    #[command(flatten)]
    common: Flags,

    /// Show the pieces as letters
    #[arg(long)]
    ascii: bool,
}

/// Reads the command line, and plays the stages that `open` makes in the terminal.
#[cfg(not(target_arch = "wasm32"))]
pub fn terminal_example(open: Opener) -> ExitCode {
    exit_code(obey(open, &TerminalFlags::parse()))
}

/// Plays the stages that `open` makes in the page's terminal.
#[cfg(all(feature = "gui", target_arch = "wasm32"))]
pub fn terminal_example(open: Opener) -> ExitCode {
    exit_code(super::browser::converse(open))
}

#[cfg(not(target_arch = "wasm32"))]
fn obey(
    open: Opener,
    TerminalFlags {
        common: flags,
        ascii,
    }: &TerminalFlags,
) -> Result<(), Failure> {
    let mut style = Style::for_stdout(*ascii);
    style.color &= !flags.print;
    let mut conversation = Conversation::new(open, flags.fen.as_deref(), style)?;
    let mut exchange = transcript(&mut conversation, &flags.script()?)?;
    flags.save_png(conversation.scene())?;
    if flags.print {
        if flags.wants_tour() {
            exchange = transcript(&mut conversation, &TOUR.parse()?)?;
        }
        io::stdout().write_all(exchange.as_bytes())?;
    } else if flags.png.is_none() {
        terminal::converse(conversation)?;
    }
    Ok(())
}
