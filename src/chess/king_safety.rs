//! The game in which no king is ever captured.

use super::{PositionError, TakeTurns, check, setup};
use crate::board::{
    Attacks, Board, Checks, Color, Danger, Ending, Move, Outcome, Place, Rules, Square, SquareSet,
    Turns,
};

/// The sides take turns, and neither may leave its own king attacked.
/// There is no castling, en passant or promotion.
#[derive(Clone, Debug)]
pub struct KingSafety {
    turns: TakeTurns,
}

impl KingSafety {
    /// Starts from this board, with this side to move.
    ///
    /// # Errors
    /// Unless each side has one king, and the side to move cannot capture the other's.
    pub fn new(board: Board, turn: Color) -> Result<KingSafety, PositionError> {
        setup::check_kings(&board, turn)?;
        let turns = TakeTurns::new(board, turn);
        Ok(KingSafety { turns })
    }

    /// The starting position.
    pub fn start() -> KingSafety {
        let turns = TakeTurns::new(Board::start(), Color::White);
        KingSafety { turns }
    }

    /// Tries the move on a copy, and looks at the mover's king.
    fn danger_of(&self, mv: Move) -> Option<Danger> {
        let mut copy = self.turns.clone();
        copy.play(mv);
        check::danger(self.board(), copy.board(), self.piece_at(mv.from)?)
    }

    /// The moves among these that leave their own king safe.
    fn safe(&self, mut moves: Vec<Move>) -> Vec<Move> {
        moves.retain(|&mv| self.danger_of(mv).is_none());
        moves
    }
}

impl Rules for KingSafety {
    fn board(&self) -> &Board {
        self.turns.board()
    }

    fn moves_from(&self, from: Place) -> Vec<Move> {
        self.safe(self.turns.moves_from(from))
    }

    fn play(&mut self, mv: Move) {
        self.turns.play(mv);
    }

    fn prospects(&self, from: Place) -> Vec<Move> {
        let mut moves = self.safe(self.turns.prospects(from));
        // A piece that gives check will never get to take the king.
        moves.retain(|mv| Some(mv.to) != self.checked_king());
        moves
    }
}

impl Turns for KingSafety {
    fn turn(&self) -> Color {
        self.turns.turn()
    }
}

impl Attacks for KingSafety {
    fn attacked_by(&self, side: Color) -> SquareSet {
        check::attacked_through_king(self.board(), side)
    }
}

impl Checks for KingSafety {
    fn checked_king(&self) -> Option<Square> {
        check::checked_king(self.board(), self.turn())
    }

    fn danger(&self, from: Square, to: Square) -> Option<Danger> {
        self.danger_of(self.turns.find_move(from.into(), to)?)
    }
}

impl Ending for KingSafety {
    fn outcome(&self) -> Option<Outcome> {
        check::mate_or_stalemate(self)
    }
}
