//! Which pieces went where, worked out from two positions.

use crate::board::{Piece, Place, Shape};

/// A piece that is no longer where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
        come.retain(|&(place, piece)| {
            let gap = |from: &Place| apart(*from, place, shape);
            let fits = |(from, old): &&(Place, Piece)| match is_promotion {
                false => *old == piece,
                true => old.color == piece.color && matches!(gap(from), (0 | 1, 1)),
            };
            let nearest = gone.iter().filter(fits).map(|old| old.0).min_by_key(gap);
            let to = Some(place);
            journeys.extend(nearest.map(|from| Journey { piece, from, to }));
            gone.retain(|old| Some(old.0) != nearest);
            nearest.is_none()
        });
    }
    for (from, piece) in gone {
        let to = None;
        journeys.push(Journey { piece, from, to });
    }
    journeys
}

/// How many files and ranks apart two places are. Files come first, and so count for
/// more in a comparison: that keeps pawns from sliding sideways.
fn apart(from: Place, to: Place, shape: Shape) -> (u8, u8) {
    let way = to.centre(shape) - from.centre(shape);
    (way.x.abs() as u8, way.y.abs() as u8)
}

fn only_in(these: &[(Place, Piece)], those: &[(Place, Piece)]) -> Vec<(Place, Piece)> {
    these
        .iter()
        .filter(|item| !those.contains(item))
        .copied()
        .collect()
}
