//! The flags that choose a game and a position.

use clap::Args;

use super::Failure;
use crate::games::AnyPosition;
use crate::notation::{Recordable, Variant};
use crate::stage::PlayError;

/// Where a command starts from.
#[derive(Debug, Args)]
#[non_exhaustive]
pub struct Start {
    /// What to play: chess or tic-tac-chec [default: chess, or the game of the FEN]
    #[arg(long)]
    pub game: Option<Variant>,

    /// Start from this position, in place of the opening one
    #[arg(long)]
    pub fen: Option<String>,
}

impl Start {
    /// The game that the flags ask for, if they ask for one.
    pub fn variant(&self) -> Option<Variant> {
        self.game.or(self.fen.as_deref().map(Variant::of_fen))
    }

    /// The position that the flags ask for, or else the opening one.
    ///
    /// # Errors
    /// If the FEN is refused.
    pub fn position(&self) -> Result<AnyPosition, Failure> {
        let usual = AnyPosition::start(self.variant().unwrap_or_default());
        let Some(fen) = &self.fen else {
            return Ok(usual);
        };
        let refused = |error| PlayError::Fen(fen.clone(), error);
        Ok(usual.set_up(fen).map_err(refused)?)
    }
}
