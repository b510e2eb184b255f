//! What a scorebook keeps for each node, so that nothing is worked out twice.

use super::Scorebook;
use crate::board::{Color, NodeId, Piece, Ply, Record, Replay, Rules};
use crate::notation::{Notation, WrittenMove};

/// One position of a game, and how it came about.
#[derive(Clone, Debug)]
pub(super) struct Page<R> {
    pub(super) position: R,
    /// The move that led here, in algebraic notation.
    pub(super) san: String,
    /// Every piece that has left the game so far.
    pub(super) captured: Vec<Piece>,
}

/// A record with a move that its rules do not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{ply} is not legal in the position {fen}")]
pub struct UnplayableRecord {
    ply: String,
    fen: String,
}

impl<R: Replay + Notation> Page<R> {
    pub(super) fn first(position: R) -> Page<R> {
        Page {
            position,
            san: String::new(),
            captured: Vec::new(),
        }
    }

    /// The page that follows this one after a ply.
    pub(super) fn turn(&self, ply: Ply) -> Result<Page<R>, UnplayableRecord> {
        let before = &self.position;
        let refuse = |ply: String| UnplayableRecord {
            ply,
            fen: before.fen(),
        };
        let (position, san) = match ply {
            Ply::Move(mv) => {
                let mut after = before.clone();
                after.try_play(mv).map_err(|_| refuse(mv.to_string()))?;
                (after, before.write_move(mv))
            }
            Ply::Null => {
                let after = before
                    .pass()
                    .ok_or_else(|| refuse("a null move".to_owned()))?;
                (after, "--".to_owned())
            }
        };
        let mut captured = self.captured.clone();
        captured.extend(losses(before, &position, !before.turn()));
        captured.sort_by_key(|piece| piece.role as u8);
        Ok(Page {
            position,
            san,
            captured,
        })
    }
}

/// The pieces that a side had before and has no longer, on the board or in hand.
fn losses<R: Rules>(before: &R, after: &R, side: Color) -> Vec<Piece> {
    let had = before.pieces().map(|(_, piece)| piece);
    let mut lost: Vec<Piece> = had.filter(|piece| piece.color == side).collect();
    for (_, piece) in after.pieces() {
        if let Some(index) = lost.iter().position(|&other| other == piece) {
            lost.swap_remove(index);
        }
    }
    lost
}

/// A page for every node, in the order in which the tree numbers them.
pub(super) fn play_through<R: Replay + Notation>(
    record: &Record<R>,
) -> Result<Vec<Page<R>>, UnplayableRecord> {
    let mut pages = vec![Page::first(record.start.clone())];
    for (parent, ply) in record.moves.origins() {
        pages.push(pages[parent.index()].turn(ply)?);
    }
    Ok(pages)
}

impl<R: Replay + Notation> Scorebook<R> {
    pub(super) fn page(&self, node: NodeId) -> &Page<R> {
        &self.pages[node.index()]
    }

    /// The move that leads to a node, as the move list has it.
    pub(super) fn written(&self, node: NodeId) -> WrittenMove {
        let parent = self.tree()[node].parent().unwrap_or(node);
        let before = &self.page(parent).position;
        WrittenMove {
            node,
            number: before.move_number(),
            side: before.turn(),
            san: self.page(node).san.clone(),
            glyphs: self.tree()[node].notes.glyphs.clone(),
        }
    }
}
