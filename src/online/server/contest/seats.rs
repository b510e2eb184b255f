//! Taking a seat, and leaving one.

use super::{Access, Contest};
use crate::board::{Color, Turns};
use crate::online::protocol::{Name, Reason, Refusal};
use crate::online::server::error::refusal;
use crate::online::server::secret::Owner;

/// Someone who has a seat, or could have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub owner: Owner,
    pub name: Name,
}

impl Contest {
    /// Gives the player a seat that is empty or abandoned, or that they have already.
    pub fn sit(&mut self, player: Player, side: Color, abandoned: bool) -> Result<(), Refusal> {
        self.check_in_play()?;
        if self.access == Access::OpenTable {
            return Err(refusal(
                Reason::NotNow,
                "The open table has no seats: just move.",
            ));
        }
        match self.player(side) {
            Some(sitter) if sitter.owner == player.owner => {}
            Some(_) if !abandoned => {
                return Err(refusal(Reason::SeatTaken, "Someone else has that seat."));
            }
            // An offer was between the two who sat here before.
            _ => self.draw_offer = None,
        }
        self.seats[side as usize] = Some(player);
        Ok(())
    }

    /// Empties their seat, or both if they have both.
    pub fn stand(&mut self, owner: Owner) -> Result<(), Refusal> {
        self.side_of(owner)?;
        self.check_in_play()?;
        for seat in &mut self.seats {
            seat.take_if(|player| player.owner == owner);
        }
        self.draw_offer = None;
        Ok(())
    }

    /// Puts the player's present name on their seats, unless the game is history.
    /// Says whether that changed anything.
    pub fn rename(&mut self, player: &Player) -> bool {
        let mut changed = false;
        for sitter in self.seats.iter_mut().flatten() {
            if self.ended.is_none() && sitter.owner == player.owner && sitter != player {
                sitter.name = player.name.clone();
                changed = true;
            }
        }
        changed
    }

    /// The side that they play: the one to move, if they have both seats.
    pub fn side_of(&self, owner: Owner) -> Result<Color, Refusal> {
        let turn = self.game.turn();
        let side = [turn, !turn]
            .into_iter()
            .find(|&side| self.is_held(side, owner));
        side.ok_or_else(|| refusal(Reason::NotSeated, "You have no seat at this game."))
    }
}
