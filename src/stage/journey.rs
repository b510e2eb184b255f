//! Which pieces went where, worked out from two positions.

use crate::board::{Piece, Place, Shape};

/// A piece that is no longer where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    /// What it is now.
    pub piece: Piece,
    /// Where it was.
    pub from: Place,
    /// Where it is, unless it has left the game.
    pub to: Option<Place>,
}

/// Pairs each piece that has appeared with the nearest like it that has vanished.
/// It knows no rules, so castling, undo and a leap of forty moves are all the same to it.
pub fn journeys(before: &[(Place, Piece)], after: &[(Place, Piece)], shape: Shape) -> Vec<Journey> {
    let (mut gone, mut come) = (only_in(before, after), only_in(after, before));
    let mut journeys = Vec::new();
    // Like pairs with like first. What is left may be a pawn and what it became.
    for is_promotion in [false, true] {
        come.retain(|&(to, piece)| {
            let fits = |&&(from, old): &&(Place, Piece)| match is_promotion {
                false => old == piece,
                true => old.color == piece.color && steps(from, to, shape) <= (1, 1),
            };
            let places = gone.iter().filter(fits).map(|&(from, _)| from);
            let Some(from) = places.min_by_key(|&from| steps(from, to, shape)) else {
                return true;
            };
            gone.retain(|&(place, _)| place != from);
            journeys.push(Journey {
                piece,
                from,
                to: Some(to),
            });
            false
        });
    }
    let captured = |(from, piece)| Journey {
        piece,
        from,
        to: None,
    };
    journeys.extend(gone.into_iter().map(captured));
    journeys
}

/// How many steps a king would take between two places, and how many files it would
/// cross. The second settles ties, so that pawns keep to their files.
fn steps(from: Place, to: Place, shape: Shape) -> (u8, u8) {
    let way = to.centre(shape) - from.centre(shape);
    let (files, ranks) = (way.x.abs() as u8, way.y.abs() as u8);
    (files.max(ranks), files)
}

fn only_in(these: &[(Place, Piece)], those: &[(Place, Piece)]) -> Vec<(Place, Piece)> {
    these
        .iter()
        .filter(|item| !those.contains(item))
        .copied()
        .collect()
}
