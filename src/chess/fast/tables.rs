//! What each piece attacks from each square, worked out by the compiler.

pub(crate) use super::lines::{bishop_attacks, rook_attacks};
use crate::board::{Color, Piece, Role, Square, SquareSet, Step};
use crate::chess::movement::{DIAGONAL, KNIGHT_JUMPS, STRAIGHT, forward};

/// Along a rank, a file and each diagonal, towards the higher-numbered squares.
pub(super) const ONWARD: [Step; 4] = [
    Step::new(1, 0),
    Step::new(0, 1),
    Step::new(1, 1),
    Step::new(-1, 1),
];

static KNIGHT: [SquareSet; 64] = table(&[&KNIGHT_JUMPS], 1);
static KING: [SquareSet; 64] = table(&[&STRAIGHT, &DIAGONAL], 1);
static STRAIGHT_RAYS: [SquareSet; 64] = table(&[&STRAIGHT], 7);
static DIAGONAL_RAYS: [SquareSet; 64] = table(&[&DIAGONAL], 7);
static PAWN: [[SquareSet; 64]; 2] = [
    table(&[&pawn_captures(Color::White)], 1),
    table(&[&pawn_captures(Color::Black)], 1),
];
static BETWEEN: [[SquareSet; 64]; 64] = between_table();

/// The squares that `piece` attacks from `from`, when these squares are occupied.
/// This is [`attacks`](crate::chess::attacks) without the walking.
#[inline(always)]
pub fn attacks(piece: Piece, from: Square, occupied: SquareSet) -> SquareSet {
    match piece.role {
        Role::Pawn => PAWN[piece.color as usize][slot(from)],
        Role::Knight => KNIGHT[slot(from)],
        Role::Bishop => bishop_attacks(from, occupied),
        Role::Rook => rook_attacks(from, occupied),
        Role::Queen => bishop_attacks(from, occupied) | rook_attacks(from, occupied),
        Role::King => KING[slot(from)],
    }
}

/// What a knight attacks.
pub(crate) fn knight_attacks(from: Square) -> SquareSet {
    KNIGHT[slot(from)]
}

/// What a king attacks.
pub(crate) fn king_attacks(from: Square) -> SquareSet {
    KING[slot(from)]
}

/// What a pawn of this side attacks.
pub(crate) fn pawn_attacks(from: Square, side: Color) -> SquareSet {
    PAWN[side as usize][slot(from)]
}

/// What a rook would attack on an empty board.
pub(super) fn straight_rays(from: Square) -> SquareSet {
    STRAIGHT_RAYS[slot(from)]
}

/// What a bishop would attack on an empty board.
pub(super) fn diagonal_rays(from: Square) -> SquareSet {
    DIAGONAL_RAYS[slot(from)]
}

/// The squares strictly between two that share a line, and otherwise none.
pub(super) fn between(a: Square, b: Square) -> SquareSet {
    BETWEEN[slot(a)][slot(b)]
}

/// The two steps by which a pawn of this side captures.
pub(super) const fn pawn_captures(side: Color) -> [Step; 2] {
    let up = forward(side).up;
    [Step::new(-1, up), Step::new(1, up)]
}

/// A square's place in a table. The remainder changes nothing, but it proves to the
/// compiler that no bounds check is needed.
pub(super) const fn slot(square: Square) -> usize {
    square.index() % 64
}

/// The squares reached from square number `from` by taking a step up to `range` times.
pub(super) const fn ray(from: usize, step: Step, mut range: u8) -> u64 {
    let (mut here, mut reached) = (SquareSet::from_bits(1 << from), 0);
    while range > 0 && !here.is_empty() {
        here = here.shifted(step);
        reached |= here.bits();
        range -= 1;
    }
    reached
}

/// For each square, where all these steps lead. A `const fn` cannot use `for`.
const fn table(steps: &[&[Step]], range: u8) -> [SquareSet; 64] {
    let mut table = [SquareSet::EMPTY; 64];
    let mut from = 0;
    while from < 64 {
        let (mut reached, mut groups) = (0, steps);
        while let [group, other_groups @ ..] = groups {
            let mut steps = *group;
            while let [step, others @ ..] = steps {
                reached |= ray(from, *step, range);
                steps = others;
            }
            groups = other_groups;
        }
        table[from] = SquareSet::from_bits(reached);
        from += 1;
    }
    table
}

/// Walks from each square towards the higher ones, noting what it has passed.
const fn between_table() -> [[SquareSet; 64]; 64] {
    let mut table = [[SquareSet::EMPTY; 64]; 64];
    let mut walk = 0;
    while walk < 64 * ONWARD.len() {
        let from = walk % 64;
        let (mut ahead, mut passed) = (ray(from, ONWARD[walk / 64], 7), 0);
        while ahead != 0 {
            let to = ahead.trailing_zeros() as usize;
            table[from][to] = SquareSet::from_bits(passed);
            table[to][from] = table[from][to];
            passed |= 1 << to;
            ahead &= ahead - 1;
        }
        walk += 1;
    }
    table
}
