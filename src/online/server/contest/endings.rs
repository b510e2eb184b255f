//! The ways in which players end a game, and begin the next.

use super::{Access, Contest};
use crate::board::{Color, Draw, Ending, History, Outcome, Win};
use crate::online::protocol::{End, Reason, Refusal, Timestamp};
use crate::online::server::error::refusal;
use crate::online::server::secret::Owner;

impl Contest {
    pub fn resign(&mut self, owner: Owner, now: Timestamp) -> Result<(), Refusal> {
        let side = self.side_of(owner)?;
        self.check_in_play()?;
        self.end(Outcome::Win(!side, Win::Resignation), now);
        Ok(())
    }

    /// Claims a draw, or else accepts one, or else offers one.
    pub fn draw(&mut self, owner: Owner, now: Timestamp) -> Result<(), Refusal> {
        self.check_in_play()?;
        let may_claim = self.access == Access::OpenTable || self.has_player(owner);
        if let Some(draw) = self.game.claim().filter(|_| may_claim) {
            self.end(Outcome::Draw(draw), now);
            return Ok(());
        }
        let side = self.side_of(owner)?;
        if self.draw_offer == Some(!side) || self.is_held(!side, owner) {
            self.end(Outcome::Draw(Draw::Agreement), now);
        } else {
            self.draw_offer = Some(side);
        }
        Ok(())
    }

    /// Wins, if the other side is among those that are `abandoned`.
    pub fn claim(
        &mut self,
        owner: Owner,
        abandoned: [bool; 2],
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let side = self.side_of(owner)?;
        self.check_in_play()?;
        if !abandoned[!side as usize] {
            return Err(refusal(
                Reason::NotNow,
                "Your opponent has not abandoned the game.",
            ));
        }
        self.end(Outcome::Win(side, Win::Abandonment), now);
        Ok(())
    }

    /// Asks for a rematch, and gives it if both have now asked. It is as private as this game.
    pub fn rematch(&mut self, owner: Owner, now: Timestamp) -> Result<Option<Contest>, Refusal> {
        let side = self.side_of(owner)?;
        if self.ended.is_none() {
            return Err(refusal(Reason::NotNow, "This game is not over yet."));
        }
        if self.player(!side).is_none() {
            return Err(refusal(Reason::NotNow, "There is no opponent to ask."));
        }
        if self.next.is_some() {
            return Ok(None);
        }
        if self.rematch_offer != Some(!side) && !self.is_held(!side, owner) {
            self.rematch_offer = Some(side);
            return Ok(None);
        }
        let mut next = Contest::new(self.variant, self.access, now);
        next.seats = Color::ALL.map(|side| self.player(!side).cloned());
        Ok(Some(next))
    }

    /// How the game ended, as a client is told it and the store keeps it.
    pub fn ending(&self) -> Option<End> {
        self.game.outcome().map(End::from)
    }

    pub(super) fn end(&mut self, outcome: Outcome, now: Timestamp) {
        self.game.conclude(outcome);
        (self.ended, self.draw_offer) = (Some(now), None);
    }

    pub(super) fn check_in_play(&self) -> Result<(), Refusal> {
        match self.game.outcome() {
            Some(outcome) => Err(refusal(
                Reason::NotNow,
                format!("The game is over: {outcome}."),
            )),
            None => Ok(()),
        }
    }
}
