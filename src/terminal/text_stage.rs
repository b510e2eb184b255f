//! The layers that are of use with no mouse and no window.

use crate::board::{Board, Game, History, Laws, Role};
use crate::notation::{FenError, FromFen, Notation, Scoresheet};
use crate::stage::layers::{
    Banner, ClickToMove, Flip, GameCommands, GameOver, LastMove, TurnOrder, TypedMoves, ValidMoves,
};
use crate::stage::{Input, Scene, Stage};

/// A game from this position, to be played by typing.
pub fn text_stage<R: Laws + Notation + Default>(position: R) -> Stage<Game<R>> {
    text_layers(Game::new(position))
}

/// The layers for playing a game by typing. Every one is a layer that the window uses too.
pub fn text_layers<G: History + Notation + Scoresheet + Default>(game: G) -> Stage<G> {
    Stage::new(game)
        .with(ClickToMove::default())
        .with(ValidMoves)
        .with(TurnOrder)
        .with(Banner::default())
        .with(GameOver::default())
        .with(LastMove)
        .with(Flip)
        .with(GameCommands::default())
        .with(TypedMoves::default())
}

/// A stage, whatever its rules. The terminal needs no more of it than this, and
/// so `fen` can swap one kind of game for another. Any method that it gains will have a default.
pub trait AnyStage {
    /// Sends the stage an input.
    fn send(&mut self, input: Input);
    /// What there is to see.
    fn view(&self) -> &Scene;
    /// The position, on one line.
    fn fen(&self) -> String;
    /// Lines to add to `help`, for commands of its own.
    fn help(&self) -> &'static str {
        ""
    }
    /// The inputs that would give a fresh stage the choices that were made on this one.
    fn settings(&self) -> Vec<Input> {
        Vec::new()
    }
}

impl<R: Notation> AnyStage for Stage<R> {
    fn send(&mut self, input: Input) {
        self.handle(input);
    }

    fn view(&self) -> &Scene {
        self.scene()
    }

    fn fen(&self) -> String {
        self.table().rules.fen()
    }
}

/// Makes a stage for a FEN, or for a new game.
pub type Opener = fn(Option<&str>) -> Result<Box<dyn AnyStage>, FenError>;

/// Whether a FEN describes a study: a board with no king on it.
pub fn is_study(fen: &str) -> bool {
    let is_kingless = |board: Board| board.pieces().all(|(_, piece)| piece.role != Role::King);
    Board::from_fen(fen).is_ok_and(is_kingless)
}
