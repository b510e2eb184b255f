//! How far a sliding piece sees, looked up one line at a time.
//!
//! A line has at most eight squares, and what stands on the two at its ends blocks
//! nothing. So six bits say all that matters, and a table of 64 entries has the answers.

use super::tables::{ONWARD, ray, slot};
use crate::board::{Square, SquareSet, Step};

const A_FILE: u64 = 0x0101_0101_0101_0101;
const FIRST_RANK: u64 = 0xff;

/// Multiplying by this stacks all eight ranks on the eighth, one file to the right.
const STACK_RANKS: u64 = A_FILE << 1;
/// Multiplying by this lays a2 to a7 down on the top six bits.
const TOPPLE_A_FILE: u64 = 1 << 50 | 1 << 43 | 1 << 36 | 1 << 29 | 1 << 22 | 1 << 15;

/// For a slider on each file and each six bits of blockers, the files that it reaches.
static FILES_REACHED: [[u64; 64]; 8] = reach_table(A_FILE, 1);
/// The same for a slider that moves up and down: the ranks that it reaches.
static RANKS_REACHED: [[u64; 64]; 8] = reach_table(FIRST_RANK, 8);

/// For each square, the rank, the file and the two diagonals that run through it.
static LINES: [[Line; 4]; 64] = lines();

/// A rank, file or diagonal, as seen from one of its squares.
#[derive(Clone, Copy)]
struct Line {
    /// The other squares of the line.
    squares: u64,
    /// The multiplier that gathers the line's inner squares in the top six bits.
    gather: u64,
    /// For each value of those bits, the whole files or ranks that are reached.
    reached: &'static [u64; 64],
}

impl Line {
    /// The squares of the line up to the first occupied one each way, and that one too.
    #[inline(always)]
    fn attacks(&self, occupied: SquareSet) -> SquareSet {
        let blockers = (occupied.bits() & self.squares).wrapping_mul(self.gather) >> 58;
        SquareSet::from_bits(self.reached[blockers as usize] & self.squares)
    }
}

/// What a rook attacks, when these squares are occupied.
#[inline(always)]
pub(crate) fn rook_attacks(from: Square, occupied: SquareSet) -> SquareSet {
    let [rank, file, ..] = &LINES[slot(from)];
    rank.attacks(occupied) | file.attacks(occupied)
}

/// What a bishop attacks, when these squares are occupied.
#[inline(always)]
pub(crate) fn bishop_attacks(from: Square, occupied: SquareSet) -> SquareSet {
    let [.., rising, falling] = &LINES[slot(from)];
    rising.attacks(occupied) | falling.attacks(occupied)
}

const fn lines() -> [[Line; 4]; 64] {
    let mut lines = [[line(0, ONWARD[0]); 4]; 64];
    let mut entry = 0;
    while entry < 64 * 4 {
        let (from, way) = (entry / 4, entry % 4);
        lines[from][way] = line(from, ONWARD[way]);
        entry += 1;
    }
    lines
}

const fn line(from: usize, step: Step) -> Line {
    let (file, rank) = (from % 8, from / 8);
    let (gather, reached) = match step.right {
        0 => (TOPPLE_A_FILE >> file, &RANKS_REACHED[rank]),
        _ => (STACK_RANKS, &FILES_REACHED[file]),
    };
    Line {
        squares: ray(from, step, 7) | ray(from, Step::new(-step.right, -step.up), 7),
        gather,
        reached,
    }
}

/// Slides both ways from each of a line's eight places, among each set of blockers.
/// Place 0 stands for the squares of `first`, and each next place lies `stride` bits on.
const fn reach_table(first: u64, stride: usize) -> [[u64; 64]; 8] {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (place, blockers) = (entry / 64, entry % 64);
        let stops = 0b1000_0001 | blockers << 1;
        let (mut low, mut high, mut reached) = (place, place, 0);
        while low > 0 && (low == place || stops & 1 << low == 0) {
            low -= 1;
            reached |= first << (low * stride);
        }
        while high < 7 && (high == place || stops & 1 << high == 0) {
            high += 1;
            reached |= first << (high * stride);
        }
        table[place][blockers] = reached;
        entry += 1;
    }
    table
}
