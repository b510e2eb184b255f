//! Passing each question about the rules on to the game that is being played.

use super::AnyPosition;
use crate::board::{
    Attacks, Board, Checks, Color, Danger, Draw, Ending, Heading, Laws, Move, Outcome, Piece,
    Place, Replay, Rules, Shape, Signs, Square, SquareSet, Turns,
};

impl Rules for AnyPosition {
    fn board(&self) -> &Board {
        either!(self, game => game.board())
    }

    fn moves_from(&self, from: Place) -> Vec<Move> {
        either!(self, game => game.moves_from(from))
    }

    fn play(&mut self, mv: Move) {
        either!(self, game => game.play(mv));
    }

    fn prospects(&self, from: Place) -> Vec<Move> {
        either!(self, game => game.prospects(from))
    }

    fn shape(&self) -> Shape {
        either!(self, game => game.shape())
    }

    fn in_hand(&self) -> Vec<Piece> {
        either!(self, game => game.in_hand())
    }
}

impl Turns for AnyPosition {
    fn turn(&self) -> Color {
        either!(self, game => game.turn())
    }

    fn legal_moves(&self) -> Vec<Move> {
        either!(self, game => game.legal_moves())
    }

    fn perft(&self, depth: u8) -> u64 {
        either!(self, game => game.perft(depth))
    }
}

impl Attacks for AnyPosition {
    fn attacked_by(&self, side: Color) -> SquareSet {
        either!(self, game => game.attacked_by(side))
    }
}

impl Ending for AnyPosition {
    fn outcome(&self) -> Option<Outcome> {
        either!(self, game => game.outcome())
    }
}

impl Laws for AnyPosition {
    fn repeats(&self, other: &AnyPosition) -> bool {
        match (self, other) {
            (AnyPosition::Chess(a), AnyPosition::Chess(b)) => a.repeats(b),
            (AnyPosition::TicTacChec(a), AnyPosition::TicTacChec(b)) => a.repeats(b),
            _ => false,
        }
    }

    fn forced_draw(&self, occurrences: usize) -> Option<Draw> {
        either!(self, game => game.forced_draw(occurrences))
    }

    fn claimable_draw(&self, occurrences: usize) -> Option<Draw> {
        either!(self, game => game.claimable_draw(occurrences))
    }
}

impl Replay for AnyPosition {
    fn move_number(&self) -> u32 {
        either!(self, game => game.move_number())
    }

    fn pass(&self) -> Option<AnyPosition> {
        self.chess()?.pass().map(AnyPosition::Chess)
    }
}

/// With no king, there is never a check.
impl Checks for AnyPosition {
    fn checked_king(&self) -> Option<Square> {
        self.chess()?.checked_king()
    }

    fn danger(&self, from: Square, to: Square) -> Option<Danger> {
        self.chess()?.danger(from, to)
    }
}

/// In chess, the pieces say it all.
impl Signs for AnyPosition {
    fn heading(&self, square: Square) -> Option<Heading> {
        self.tic_tac_chec()?.heading(square)
    }

    fn winning_line(&self) -> SquareSet {
        let line = self.tic_tac_chec().map(Signs::winning_line);
        line.unwrap_or_default()
    }
}
