//! Any position that is accepted can be written, read back and played from.
#![no_main]

use rookbook::board::{Ending, Turns};
use rookbook::chess::{FastPosition, KingSafety, PieceMoves, Position};
use rookbook::games::AnyPosition;
use rookbook::notation::{FromFen, Recordable};
use rookbook::search::Searchable;
use rookbook::tic_tac_chec::TicTacChec;

fn check<R: Recordable + Searchable>(text: &str) -> Option<u64> {
    let position = R::from_fen(text).map_err(|error| error.to_string()).ok()?;
    let again = R::from_fen(&position.fen()).unwrap();
    assert_eq!(again.fen(), position.fen());
    position.evaluate();
    Some(position.perft(2))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let readable = Position::from_fen(text).ok();
    assert_eq!(check::<FastPosition>(text), readable.map(|it| it.perft(2)));
    check::<TicTacChec>(text);
    check::<AnyPosition>(text);
    let _ = PieceMoves::from_fen(text);
    let _ = KingSafety::from_fen(text).map(|it| it.outcome());
});
