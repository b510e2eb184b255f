//! The `rookbook` program: the finished game, and chess from the command line.

#[cfg(feature = "gui")]
mod app;
mod convert;
mod perft;
mod progress;
mod show;
mod term;
mod uci;

use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use rookbook::games::AnyPosition;
use rookbook::notation::{Recordable, Variant};
use rookbook::run::{AppFlags, Failure, exit_code};
use rookbook::stage::PlayError;

/// Chess, as built in Rookbook. With no command, it opens the game in a window.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    window: AppFlags,

    #[command(flatten)]
    start: Start,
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
    /// Be the computer opponent for a chess GUI, over UCI
    Uci,
}

/// Where a command starts from.
#[derive(Debug, Args)]
struct Start {
    /// What to play: chess or tic-tac-chec [default: chess, or the game of the FEN]
    #[arg(long)]
    game: Option<Variant>,

    /// Start from this position, in place of the opening one
    #[arg(long)]
    fen: Option<String>,
}

impl Start {
    /// The game that the flags ask for, if they ask for one.
    fn variant(&self) -> Option<Variant> {
        self.game.or(self.fen.as_deref().map(Variant::of_fen))
    }

    fn position(&self) -> Result<AnyPosition, Failure> {
        let usual = AnyPosition::start(self.variant().unwrap_or_default());
        let Some(fen) = &self.fen else {
            return Ok(usual);
        };
        let refused = |error| PlayError::Fen(fen.clone(), error);
        Ok(usual.set_up(fen).map_err(refused)?)
    }
}

#[cfg(feature = "gui")]
use {app::run as play, rookbook::run::arguments};

#[cfg(not(feature = "gui"))]
use std::env::args_os as arguments;

#[cfg(not(feature = "gui"))]
fn play(_: &AppFlags, _: &Start) -> Result<(), Failure> {
    let advice = "Play with `rookbook term`, or build it without --no-default-features.";
    Err(
        format!("this rookbook was built without the gui feature, so it has no window. {advice}")
            .into(),
    )
}

fn main() -> ExitCode {
    let Cli {
        command,
        window,
        start,
    } = Cli::parse_from(arguments());
    let Some(command) = command else {
        return exit_code(play(&window, &start));
    };
    exit_code(match command {
        Command::Term(term) => term.run(),
        Command::Show(show) => show.run(),
        Command::Perft(perft) => perft.run(),
        Command::Convert(convert) => convert.run(),
        Command::Uci => uci::run(),
    })
}
