//! One game on the server: its moves, its seats, and who may do what. There is no I/O here.
//!
//! A method that refuses has changed nothing.

mod endings;
mod moves;
mod pgn;
mod seats;

pub use moves::Verdict;
pub use seats::Player;

use super::secret::{self, Owner};
use crate::board::{Color, Game};
use crate::games::AnyPosition;
use crate::notation::Variant;
use crate::online::protocol::{GameId, PlayedMove, Timestamp};

/// A game, with the people who play it.
pub struct Contest {
    pub id: GameId,
    pub variant: Variant,
    pub access: Access,
    pub started: Timestamp,
    pub ended: Option<Timestamp>,
    /// White's, then Black's.
    pub seats: [Option<Player>; 2],
    pub draw_offer: Option<Color>,
    pub rematch_offer: Option<Color>,
    pub next: Option<GameId>,
    pub game: Game<AnyPosition>,
    pub moves: Vec<PlayedMove>,
}

/// Who can find a game, and who can play in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Only its link leads to it.
    Unlisted,
    /// The lobby shows it.
    Listed,
    /// The lobby shows it, and it has no seats: anyone may move.
    OpenTable,
}

impl Contest {
    /// A game with no moves and no players.
    pub fn new(variant: Variant, access: Access, now: Timestamp) -> Contest {
        Contest {
            id: secret::new_game_id(),
            variant,
            access,
            started: now,
            ended: None,
            seats: [None, None],
            draw_offer: None,
            rematch_offer: None,
            next: None,
            game: Game::new(AnyPosition::start(variant)),
            moves: Vec::new(),
        }
    }

    pub fn player(&self, side: Color) -> Option<&Player> {
        self.seats[side as usize].as_ref()
    }

    /// Whether this side's seat is theirs.
    pub fn is_held(&self, side: Color, by: Owner) -> bool {
        self.player(side).is_some_and(|player| player.owner == by)
    }

    pub fn has_player(&self, owner: Owner) -> bool {
        Color::ALL.into_iter().any(|side| self.is_held(side, owner))
    }
}
