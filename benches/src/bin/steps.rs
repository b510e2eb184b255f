//! From the readable move generator to the fast one, a step at a time.

use std::hint::black_box;

use rookbook::board::{Color, Move, Piece, Role, Rules, Square, SquareSet, Step, Turns, perft};
use rookbook::chess::{FastPosition, Position, attacks_among};
use rookbook::notation::FromFen;
use rookbook_benches::{print_head, print_row, race};

/// A middle game in which three moves bring no castling, en passant or promotion, so
/// that the halfway generator below can do without them.
const FEN: &str = "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10";
const DEPTH: u8 = 3;
const COUNT: u64 = 89_890;

fn main() {
    let readable = Position::from_fen(FEN).unwrap();
    let fast = FastPosition::from(readable.clone());
    let steps: [(&str, &dyn Fn() -> u64); 4] = [
        ("the readable generator", &|| {
            perft(black_box(&readable), DEPTH)
        }),
        ("sets and tables, each move still tried", &|| {
            tried_perft(black_box(&fast), DEPTH)
        }),
        ("masks, and pawns by the set", &|| {
            perft(black_box(&fast), DEPTH)
        }),
        ("last moves counted by the set, on bare bitboards", &|| {
            black_box(&fast).perft(DEPTH)
        }),
    ];
    let seconds = race(30, &COUNT, &steps.map(|(_, run)| run));
    print_head(&["step", "million leaves a second", "against the step before"]);
    for (index, (name, _)) in steps.iter().enumerate() {
        let speed = format!("{:.1}", COUNT as f64 / seconds[index] / 1e6);
        let gain = |before: usize| format!("{:.1}×", seconds[before] / seconds[index]);
        print_row(
            name,
            &[speed, index.checked_sub(1).map(gain).unwrap_or_default()],
        );
    }
}

fn tried_perft(position: &FastPosition, depth: u8) -> u64 {
    let moves = tried_moves(position);
    if depth == 1 {
        return moves.len() as u64;
    }
    let below = |mv| {
        let mut next = position.clone();
        next.play(mv);
        tried_perft(&next, depth - 1)
    };
    moves.into_iter().map(below).sum()
}

/// The readable generator's plan, with the fast one's tables: make each move on a copy,
/// and look at the king.
fn tried_moves(position: &FastPosition) -> Vec<Move> {
    let (us, mut moves) = (position.turn(), Vec::with_capacity(64));
    for piece in Role::ALL.map(|role| Piece::new(us, role)) {
        for from in position.squares_of(piece) {
            for to in destinations(position, piece, from) {
                let mut copy = position.clone();
                copy.play(Move::plain(from, to));
                if !is_in_check(&copy, us) {
                    moves.push(Move::plain(from, to));
                }
            }
        }
    }
    moves
}

fn destinations(position: &FastPosition, piece: Piece, from: Square) -> SquareSet {
    let [friends, enemies] = [piece.color, !piece.color].map(|side| position.squares_held_by(side));
    let reach = attacks_among(piece, from, friends | enemies);
    if piece.role != Role::Pawn {
        return reach - friends;
    }
    let (up, home) = if piece.color == Color::White {
        (1, 1)
    } else {
        (-1, 6)
    };
    let push = |pawn: SquareSet| pawn.shifted(Step::new(0, up)) - friends - enemies;
    let one = push(SquareSet::of(from));
    let two = if from.rank().index() == home {
        push(one)
    } else {
        SquareSet::EMPTY
    };
    (reach & enemies) | one | two
}

fn is_in_check(position: &FastPosition, side: Color) -> bool {
    let occupied = position.squares_held_by(side) | position.squares_held_by(!side);
    let king = position
        .squares_of(Piece::new(side, Role::King))
        .first()
        .unwrap();
    Role::ALL.into_iter().any(|role| {
        let in_sight = attacks_among(Piece::new(side, role), king, occupied);
        in_sight.meets(position.squares_of(Piece::new(!side, role)))
    })
}
