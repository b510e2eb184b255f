//! Seeing to it that a move is played once: no less, and no more.

use super::{Client, Unconfirmed};
use crate::online::protocol::{GameView, MoveText, PlyCount, Reason, Refusal};

impl Client {
    /// The player's move in the game in view, until the server has answered for it.
    pub fn unconfirmed(&self) -> Option<&Unconfirmed> {
        let game = &self.game()?.game;
        self.memory.unconfirmed.iter().find(|it| it.game == *game)
    }

    /// The moves to show: those that the server has, and then our own.
    pub fn moves(&self) -> impl Iterator<Item = &MoveText> {
        let stored = self.game().into_iter().flat_map(|view| &view.moves);
        let ours = self.unconfirmed().map(|it| &it.mv);
        stored.map(|played| &played.mv).chain(ours)
    }

    /// Makes the next move of the game in view, with or without a connection. It does
    /// nothing while the move before is [unconfirmed](Client::unconfirmed).
    pub fn play(&mut self, mv: MoveText) {
        let Some(view) = self.game().filter(|_| self.unconfirmed().is_none()) else {
            return;
        };
        let (game, ply) = (view.game.clone(), PlyCount(view.moves.len()));
        self.memory.unconfirmed.push(Unconfirmed { game, ply, mv });
        // Written down first: the program may be killed between any two orders.
        self.keep();
        if self.is_present() {
            self.catch_up();
        }
    }

    /// Forgets our move once its fate is known, and complains if that was to be too late.
    pub(super) fn settle(&mut self) -> Option<Refusal> {
        let fate = fate(self.unconfirmed()?, self.game()?);
        if fate != Fate::Owed {
            self.forget_move();
        }
        (fate == Fate::Overtaken).then(|| Refusal {
            reason: Reason::Stale,
            message: "The game had changed before your move arrived".to_owned(),
        })
    }

    pub(super) fn forget_move(&mut self) {
        if let Some(ours) = self.unconfirmed().cloned() {
            self.memory.unconfirmed.retain(|it| *it != ours);
            self.keep();
        }
    }
}

/// What has become of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    /// The server does not have it, and still could.
    Owed,
    /// The server has it.
    Stored,
    /// Something else happened first.
    Overtaken,
}

/// Looks for our move in the server's game, at the place where it belongs.
fn fate(ours: &Unconfirmed, view: &GameView) -> Fate {
    let is_next = view.moves.len() == ours.ply.0 && view.status.end.is_none();
    match view.moves.get(ours.ply.0) {
        Some(played) if played.mv == ours.mv => Fate::Stored,
        None if is_next => Fate::Owed,
        _ => Fate::Overtaken,
    }
}
