//! A lone king that holds out for as long as is possible, against a king and a queen or rook.
//!
//! Every position is solved, by working back from the mates. Squares are plain numbers
//! here, since half a million positions must be quick in a debug build.

use std::collections::VecDeque;

use rookbook::board::{Board, Color, Move, Piece, Role, Rules, Square, SquareSet, Turns};
use rookbook::chess::{FastPosition, attacks};

/// White's king, White's piece and Black's king.
type Three = [usize; 3];

pub struct BestDefence {
    piece: Piece,
    /// With Black to move, how many more moves White needs.
    moves_to_mate: Vec<Option<u8>>,
}

fn index([king, piece, lone]: Three) -> usize {
    (king * 64 + piece) * 64 + lone
}

fn squares(bits: u64) -> impl Iterator<Item = usize> {
    SquareSet::from_bits(bits).map(Square::index)
}

/// What a white piece attacks from each square, with one other piece on each square.
fn reach(role: Role) -> Vec<Vec<u64>> {
    let seen = |from, blocker| {
        let mut board = Board::EMPTY;
        board[blocker] = Some(Piece::new(Color::White, Role::Knight));
        attacks(&board, from, Piece::new(Color::White, role)).bits()
    };
    let row = |from| Square::all().map(|blocker| seen(from, blocker)).collect();
    Square::all().map(row).collect()
}

impl BestDefence {
    pub fn against(role: Role) -> BestDefence {
        let steps: Vec<u64> = reach(Role::King).iter().map(|row| row[0]).collect();
        let slides = reach(role);
        let (mut escapes, mut lost) = (vec![0; 1 << 18], VecDeque::new());
        for (at, ways_out) in escapes.iter_mut().enumerate() {
            let [king, piece, lone] = [at >> 12, at >> 6 & 63, at & 63];
            if king != piece && piece != lone && (steps[king] | 1 << king) & 1 << lone == 0 {
                *ways_out = (steps[lone] & !steps[king] & !slides[piece][king]).count_ones();
                if *ways_out == 0 && slides[piece][king] & 1 << lone != 0 {
                    lost.push_back(([king, piece, lone], 0));
                }
            }
        }
        let (mut moves_to_mate, mut is_won) = (vec![None; 1 << 18], vec![false; 1 << 18]);
        while let Some(([king, piece, lone], moves)) = lost.pop_front() {
            moves_to_mate[index([king, piece, lone])] = Some(moves);
            let empty = !(1 << king | 1 << piece | 1 << lone);
            let kings = squares(steps[king] & !steps[lone] & empty).map(|from| [from, piece]);
            let pieces = squares(slides[piece][king] & slides[piece][lone] & empty);
            for [king, piece] in kings.chain(pieces.map(|from| [king, from])) {
                let is_legal = slides[piece][king] & 1 << lone == 0;
                if !is_legal || std::mem::replace(&mut is_won[index([king, piece, lone])], true) {
                    continue;
                }
                for from in squares(steps[lone] & !steps[king] & !(1 << piece)) {
                    escapes[index([king, piece, from])] -= 1;
                    if escapes[index([king, piece, from])] == 0 {
                        lost.push_back(([king, piece, from], moves + 1));
                    }
                }
            }
        }
        let piece = Piece::new(Color::White, role);
        BestDefence {
            piece,
            moves_to_mate,
        }
    }

    /// The most moves that any mate takes.
    pub fn longest(&self) -> Option<u8> {
        self.moves_to_mate.iter().copied().max().flatten()
    }

    /// The move that draws, or else puts off mate the longest.
    pub fn reply(&self, position: &FastPosition) -> Move {
        let outlasts = |&mv: &Move| {
            let next = after(position, mv);
            let moves = next.legal_moves().into_iter();
            let quickest = moves.filter_map(|mv| self.look_up(&after(&next, mv))).min();
            quickest.unwrap_or(u8::MAX)
        };
        position
            .legal_moves()
            .into_iter()
            .max_by_key(outlasts)
            .unwrap()
    }

    fn look_up(&self, position: &FastPosition) -> Option<u8> {
        let find = |piece| {
            Some(
                position
                    .board()
                    .pieces()
                    .find(|it| it.1 == piece)?
                    .0
                    .index(),
            )
        };
        let [king, lone] = Color::ALL.map(|side| find(Piece::new(side, Role::King)));
        self.moves_to_mate[index([king?, find(self.piece)?, lone?])]
    }
}

fn after(position: &FastPosition, mv: Move) -> FastPosition {
    let mut next = position.clone();
    next.play(mv);
    next
}
