//! Whether a move may be played, and playing it.

use super::{Access, Contest};
use crate::board::{Color, Draw, Ending, History, Move, Outcome, Rules, Turns};
use crate::notation::Notation;
use crate::online::protocol::{MoveText, PlayedMove, PlyCount, Reason, Refusal, Timestamp};
use crate::online::server::error::refusal;
use crate::online::server::secret::Owner;

/// What to do about a move that is not refused.
pub enum Verdict {
    /// Play it.
    New(Move),
    /// It has been played. Its sender must have missed the receipt.
    Repeated,
}

impl Contest {
    /// Judges a move that its sender says comes after `ply` others.
    pub fn judge(&self, sender: Owner, ply: PlyCount, text: &MoveText) -> Result<Verdict, Refusal> {
        if self.access != Access::OpenTable {
            self.side_of(sender)?;
        }
        if let Some((before, played)) = self.game.past().get(ply.0)
            && self.may_move(sender, before.turn())
            && before.read_move(text.as_str()) == Ok(*played)
        {
            return Ok(Verdict::Repeated);
        }
        self.check_in_play()?;
        if ply.0 != self.moves.len() {
            return Err(refusal(
                Reason::Stale,
                "That move was meant for another position.",
            ));
        }
        if !self.may_move(sender, self.game.turn()) {
            return Err(refusal(Reason::NotYourTurn, "It is not your turn."));
        }
        let mv = self.game.read_move(text.as_str());
        mv.map(Verdict::New)
            .map_err(|error| refusal(Reason::Illegal, error.to_string()))
    }

    fn may_move(&self, sender: Owner, side: Color) -> bool {
        self.access == Access::OpenTable || self.is_held(side, sender)
    }

    /// Plays a legal move. A game that has reached `longest` plies is drawn.
    pub fn play(&mut self, mv: Move, at: Timestamp, longest: usize) {
        let mover = self.game.turn();
        self.draw_offer.take_if(|side| *side != mover);
        self.game.play(mv);
        self.moves.push(PlayedMove { mv: mv.into(), at });
        if self.moves.len() >= longest {
            self.game.conclude(Outcome::Draw(Draw::MoveLimit));
        }
        if let Some(outcome) = self.game.outcome() {
            self.end(outcome, at);
        }
    }
}
