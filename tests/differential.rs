//! The fast move generator against the readable one, in positions that nobody chose.
//!
//! The dice are seeded, so a failure comes back on every run. `ROOKBOOK_SEEDS=5000` plays
//! more games than the usual few; use `--release` for that.

use rookbook::board::{
    Attacks, Board, Checks, Color, Ending, Laws, Move, Piece, Replay, Role, Rules, Square,
    SquareSet, Turns,
};
use rookbook::chess::{FastPosition, Position, Setup};
use rookbook::notation::Notation;

/// Numbers that look random, and are the same each time: Marsaglia's xorshift.
struct Dice(u64);

impl Dice {
    fn seeded(seed: u64) -> Dice {
        Dice(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        let index = ((self.0 >> 32) as usize).checked_rem(choices.len())?;
        Some(choices[index])
    }
}

fn seeds() -> std::ops::Range<u64> {
    let wanted = std::env::var("ROOKBOOK_SEEDS").map(|text| text.parse());
    0..wanted.unwrap_or(Ok(3)).expect("ROOKBOOK_SEEDS is a number")
}

/// Plays random moves under both rules, and compares the two before each.
fn play_out(mut readable: Position, plies: usize, dice: &mut Dice) {
    let mut fast = FastPosition::from(readable.clone());
    for _ in 0..plies {
        let (moves, fen) = (readable.legal_moves(), readable.fen());
        assert_eq!(sorted(fast.legal_moves()), sorted(moves.clone()), "{fen}");
        assert_eq!(fast.perft(1), moves.len() as u64, "{fen}");
        compare_the_rest(&readable, &fast, dice);
        let Some(mv) = dice.pick(&moves) else { break };
        readable.play(mv);
        fast.play(mv);
        assert_eq!(fast, readable.clone().into(), "{mv} in {fen}");
    }
}

fn sorted(mut moves: Vec<Move>) -> Vec<Move> {
    moves.sort_by_cached_key(Move::to_string);
    moves
}

/// All else that the traits can be asked.
fn compare_the_rest(readable: &Position, fast: &FastPosition, dice: &mut Dice) {
    let fen = readable.fen();
    assert_eq!(fast.fen(), fen);
    assert_eq!(fast.checked_king(), readable.checked_king(), "{fen}");
    assert_eq!(fast.outcome(), readable.outcome(), "{fen}");
    assert_eq!(fast.forced_draw(1), readable.forced_draw(1), "{fen}");
    assert_eq!(fast.pass(), readable.pass().map(Into::into), "{fen}");
    for side in Color::ALL {
        assert_eq!(fast.attacked_by(side), readable.attacked_by(side), "{fen}");
    }
    let pieces: Vec<_> = readable.pieces().collect();
    let (place, _) = dice.pick(&pieces).unwrap();
    assert_eq!(fast.moves_from(place), readable.moves_from(place), "{fen}");
    assert_eq!(fast.prospects(place), readable.prospects(place), "{fen}");
    if let Some(mv) = dice.pick(&readable.legal_moves()) {
        let san = readable.write_move(mv);
        assert_eq!(fast.write_move(mv), san, "{fen}");
        assert_eq!(fast.read_move(&san), Ok(mv), "{fen}");
    }
    for text in [guess(dice), guess(dice), "O-O".into(), "O-O-O".into()] {
        assert_eq!(fast.read_move(&text), readable.read_move(&text), "{fen}");
    }
}

/// Something shaped like a move, which is seldom legal.
fn guess(dice: &mut Dice) -> String {
    let parts = [
        ",,,,,N,B,R,Q,K",
        ",,,,,,,,,,,,a,b,c,d,e,f,g,h,1,4,8,b1",
        ",x",
        "a,b,c,d,e,f,g,h",
        "1,2,3,4,5,6,7,8",
        ",,,,,,,+,=Q,=N,=K",
    ];
    let pick = |part: &'static str| dice.pick(&part.split(',').collect::<Vec<_>>()).unwrap();
    parts.map(pick).concat()
}

/// Pieces thrown on the board: crowds of queens, triple checks and counters about to overflow.
fn scattered(dice: &mut Dice) -> Position {
    let squares: Vec<Square> = Square::all().collect();
    let pieces: Vec<Piece> = Piece::all().filter(|it| it.role != Role::King).collect();
    loop {
        let mut board: Board = "r3k2r/8/8/8/8/8/8/R3K2R".parse().unwrap();
        for king in ["e1", "e8"] {
            if dice.pick(&[true, false]).unwrap() {
                board.shift(king.parse().unwrap(), dice.pick(&squares).unwrap());
            }
        }
        for _ in 0..dice.pick(&[3, 8, 16, 40]).unwrap() {
            board[dice.pick(&squares).unwrap()] = dice.pick(&pieces);
        }
        let setup = Setup {
            board,
            turn: dice.pick(&Color::ALL).unwrap(),
            castling: SquareSet::ALL,
            en_passant: dice.pick(&squares),
            halfmove_clock: dice.pick(&[0, 99, u32::MAX]).unwrap(),
            move_number: dice.pick(&[1, u32::MAX]).unwrap(),
        };
        if let Ok(position) = Position::new(setup) {
            return position;
        }
    }
}

#[test]
fn the_generators_agree_through_random_games() {
    for seed in seeds() {
        play_out(Position::start(), 150, &mut Dice::seeded(seed));
    }
}

#[test]
fn the_generators_agree_in_positions_that_no_game_reaches() {
    for seed in seeds() {
        let mut dice = Dice::seeded(seed);
        for _ in 0..30 {
            play_out(scattered(&mut dice), 5, &mut dice);
        }
    }
}
