//! The same game in a terminal.
//!
//! Type `e4`. Type `g8` to see where the knight may go, and then `f6`. Type `help`.
//! For the four rooks, add `-- --fen 8/8/2R5/8/2R2r2/8/8/2r5`.

use std::process::ExitCode;

use rookbook::chess::{Position, TakeTurns};
use rookbook::notation::{FenError, FromFen};
use rookbook::run::terminal_example;
use rookbook::stage::layers;
use rookbook::terminal::{AnyStage, is_study, text_stage};

/// The stage for a position: chess, or chapter 05's game if there are no kings.
pub fn stage(fen: Option<&str>) -> Result<Box<dyn AnyStage>, FenError> {
    if let Some(study) = fen.filter(|fen| is_study(fen)) {
        return Ok(Box::new(text_stage(TakeTurns::from_fen(study)?)));
    }
    let position = fen.map_or(Ok(Position::start()), Position::from_fen)?;
    Ok(Box::new(
        text_stage(position).with(layers::CheckAlerts::default()),
    ))
}

fn main() -> ExitCode {
    terminal_example(stage)
}
