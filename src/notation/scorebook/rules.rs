//! A scorebook plays the part of a game, so that every layer works on it unchanged.

use std::sync::Arc;

use super::Scorebook;
use crate::board::{
    Attacks, Board, Checks, Color, Danger, Draw, Ending, Heading, History, Move, Outcome, Piece,
    Place, Ply, Replay, Rules, Shape, Signs, Square, SquareSet, Turns,
};
use crate::chess::Obstacle;
use crate::notation::{FenError, FromFen, MoveError, Notation, Scoresheet, resolve};

impl<R: Replay + Notation> Scorebook<R> {
    /// The position in view, unless the game is over there.
    fn playable(&self) -> Option<&R> {
        self.outcome.is_none().then(|| self.position())
    }
}

impl<R: Replay + Notation> Rules for Scorebook<R> {
    fn play(&mut self, mv: Move) {
        if let Ok(node) = self.follow(self.viewed, mv) {
            self.view(node);
        }
    }

    fn moves_from(&self, from: Place) -> Vec<Move> {
        let moves = self.playable().map(|position| position.moves_from(from));
        moves.unwrap_or_default()
    }

    fn prospects(&self, from: Place) -> Vec<Move> {
        let moves = self.playable().map(|position| position.prospects(from));
        moves.unwrap_or_default()
    }

    fn board(&self) -> &Board {
        self.position().board()
    }

    fn shape(&self) -> Shape {
        self.position().shape()
    }

    fn in_hand(&self) -> Vec<Piece> {
        self.position().in_hand()
    }
}

impl<R: Replay + Notation> Turns for Scorebook<R> {
    fn turn(&self) -> Color {
        self.position().turn()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.playable().map(R::legal_moves).unwrap_or_default()
    }
}

impl<R: Replay + Notation> Ending for Scorebook<R> {
    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

/// Claims and decisions belong to the live game: a variation cannot be resigned.
impl<R: Replay + Notation> History for Scorebook<R> {
    fn last_move(&self) -> Option<Move> {
        match self.tree()[self.viewed].ply()? {
            Ply::Move(mv) => Some(mv),
            Ply::Null => None,
        }
    }

    fn claim(&self) -> Option<Draw> {
        let position = self.playable().filter(|_| !self.is_browsing())?;
        position.claimable_draw(self.occurrences(self.live))
    }

    fn conclude(&mut self, outcome: Outcome) {
        if self.result.is_none() {
            self.undone = Arc::default();
            self.decide(Some(outcome));
        }
    }

    fn undo(&mut self) -> bool {
        let undone = self.take_back();
        Arc::make_mut(&mut self.undone).extend(undone);
        undone.is_some()
    }
}

impl<R: Replay + Notation + Attacks> Attacks for Scorebook<R> {
    fn attacked_by(&self, side: Color) -> SquareSet {
        self.position().attacked_by(side)
    }
}

impl<R: Replay + Notation + Checks> Checks for Scorebook<R> {
    fn checked_king(&self) -> Option<Square> {
        self.position().checked_king()
    }

    fn danger(&self, from: Square, to: Square) -> Option<Danger> {
        self.playable()?.danger(from, to)
    }
}

impl<R: Replay + Notation + Signs> Signs for Scorebook<R> {
    fn heading(&self, square: Square) -> Option<Heading> {
        self.position().heading(square)
    }

    fn winning_line(&self) -> SquareSet {
        self.position().winning_line()
    }
}

impl<R: Replay + Notation> Notation for Scorebook<R> {
    fn write_move(&self, mv: Move) -> String {
        self.position().write_move(mv)
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let read = self.position().read_move(text);
        match self.outcome {
            None => read,
            Some(_) => Err(resolve::too_late(text, read.err())),
        }
    }

    fn obstacle(&self, from: Square, to: Square) -> Obstacle {
        self.position().obstacle(from, to)
    }

    fn is_check(&self) -> bool {
        self.position().is_check()
    }

    fn fen(&self) -> String {
        self.position().fen()
    }
}

impl<R: Replay + Notation> Scoresheet for Scorebook<R> {
    fn last_san(&self) -> Option<String> {
        let san = &self.page(self.viewed).san;
        (!san.is_empty()).then(|| san.clone())
    }
}

impl<R: Replay + Notation + FromFen> FromFen for Scorebook<R> {
    fn from_fen(fen: &str) -> Result<Scorebook<R>, FenError> {
        R::from_fen(fen).map(Scorebook::new)
    }
}

impl<R: Replay + Notation + Default> Default for Scorebook<R> {
    fn default() -> Scorebook<R> {
        Scorebook::new(R::default())
    }
}
