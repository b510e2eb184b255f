//! `rookbook term`.

use clap::Args;
use rookbook::chess::{FastPosition, TakeTurns};
use rookbook::notation::{FenError, FromFen};
use rookbook::run::Failure;
use rookbook::stage::layers::CheckAlerts;
use rookbook::terminal::{AnyStage, Conversation, Style, converse, is_study, text_stage};

use crate::Start;

#[derive(Debug, Args)]
pub struct Term {
    #[command(flatten)]
    start: Start,

    /// Show the pieces as letters
    #[arg(long)]
    ascii: bool,
}

impl Term {
    pub fn run(&self) -> Result<(), Failure> {
        let fen = self.start.fen.as_deref();
        let conversation = Conversation::new(open, fen, Style::for_stdout(self.ascii))?;
        Ok(converse(conversation)?)
    }
}

fn open(fen: Option<&str>) -> Result<Box<dyn AnyStage>, FenError> {
    let chess = match fen {
        Some(fen) if is_study(fen) => return Ok(Box::new(text_stage(TakeTurns::from_fen(fen)?))),
        Some(fen) => FastPosition::from_fen(fen)?,
        None => FastPosition::start(),
    };
    Ok(Box::new(text_stage(chess).with(CheckAlerts::default())))
}
