//! The `rookbook` program: chess from the command line.

mod convert;
mod perft;
mod progress;
mod show;
mod term;

use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use rookbook::notation::FromFen;
use rookbook::run::{Failure, exit_code};
use rookbook::stage::PlayError;

/// Chess, as built in Rookbook.
#[derive(Debug, Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play in the terminal; reads piped lines too
    Term(term::Term),
    /// Play some moves, and print the position that they lead to
    Show(show::Show),
    /// Count the move sequences of some length
    Perft(perft::Perft),
    /// Turn PGN or a save into PGN, a save or final positions
    Convert(convert::Convert),
}

/// Where a command starts from.
#[derive(Debug, Args)]
struct Start {
    /// Start from this position, in place of the opening one
    #[arg(long)]
    fen: Option<String>,
}

impl Start {
    fn position<R: FromFen + Default>(&self) -> Result<R, Failure> {
        let Some(fen) = &self.fen else {
            return Ok(R::default());
        };
        Ok(R::from_fen(fen).map_err(|error| PlayError::Fen(fen.clone(), error))?)
    }
}

fn main() -> ExitCode {
    exit_code(match Cli::parse().command {
        Command::Term(term) => term.run(),
        Command::Show(show) => show.run(),
        Command::Perft(perft) => perft.run(),
        Command::Convert(convert) => convert.run(),
    })
}
