//! Each line is a move. The fast reader and the lenient one must agree, and a move that
//! is accepted must be legal and read back as it is written.
#![no_main]

use rookbook::board::Move;
use rookbook::chess::{FastPosition, Position};
use rookbook::notation::Recordable;
use rookbook::tic_tac_chec::TicTacChec;

/// Castling, en passant, promotion and twins are all at hand.
const BUSY: &str = "r3k2r/1P3p2/1n3n2/3pP3/8/2N1N3/1p3P2/R3K2R w KQkq d6";

fn play<R: Recordable>(fen: Option<&str>, text: &str) -> Vec<Option<Move>> {
    let mut position = fen.map_or_else(R::default, |fen| R::from_fen(fen).unwrap());
    let play_line = |line| {
        let read = position.read_move(line);
        let mv = read.map_err(|error| error.to_string()).ok()?;
        assert_eq!(position.read_move(&position.write_move(mv)).ok(), Some(mv));
        position.try_play(mv).unwrap();
        Some(mv)
    };
    text.lines().map(play_line).collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for fen in [None, Some(BUSY)] {
        assert_eq!(play::<FastPosition>(fen, text), play::<Position>(fen, text));
    }
    play::<TicTacChec>(None, text);
});
