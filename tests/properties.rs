//! What must hold of every game, every text and every run of inputs.
//!
//! The cases are random, but come from a fixed seed: a failure happens every time.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rookbook::board::{Ending, Game, History, Piece, Role, Rules, Turns};
use rookbook::chess::{Position, attacked_by};
use rookbook::notation::{FromFen, Notation};
use rookbook::stage::Script;

/// Between them, these reach castling, en passant and promotion within a few moves.
const STARTS: [&str; 3] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
    "r3k2r/1P1p1p2/8/2P1P3/2p1p3/8/1p1P1P2/R3K2R w KQkq -",
];

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A game of up to 80 random moves. Each `Index` picks one of the legal moves,
/// so a failing game shrinks to a short one.
fn any_game() -> impl Strategy<Value = Game<Position>> {
    let picks = prop::collection::vec(any::<Index>(), 0..80);
    (select(&STARTS[..]), picks).prop_map(|(fen, picks)| {
        let mut game = Game::<Position>::from_fen(fen).unwrap();
        for pick in picks {
            if game.outcome().is_none() {
                game.play(*pick.get(&game.legal_moves()));
            }
        }
        game
    })
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn fen_and_san_read_back_as_written(game in any_game()) {
        for (position, mv) in game.past() {
            prop_assert_eq!(&Position::from_fen(&position.fen())?, position);
            prop_assert_eq!(position.read_move(&position.write_move(*mv))?, *mv);
            prop_assert_eq!(position.read_move(&mv.to_string())?, *mv);
        }
    }

    #[test]
    fn no_king_is_left_attacked(game in any_game()) {
        for (before, mv) in game.past() {
            let mut after = before.clone();
            after.play(*mv);
            let king = Some(Piece::new(before.turn(), Role::King));
            // The rules look outward from the king. This check goes the other way.
            let mut attacked = attacked_by(after.board(), after.turn());
            prop_assert!(attacked.all(|square| after.board()[square] != king));
        }
    }

    #[test]
    fn undo_restores_the_position(mut game in any_game()) {
        for (before, _) in game.past().to_vec().iter().rev() {
            prop_assert!(game.undo());
            prop_assert_eq!(game.position(), before);
            prop_assert_eq!(game.outcome(), None);
        }
        prop_assert!(!game.undo());
    }
}

/// Any text at all, and text that is close enough to the real thing to get further in.
fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        "[a-hKQRBNPkqrnp1-8xO0@=+#.:♘♟é× -]{0,7}",
        "([1-8pPrRnNqQ]{1,8}/){7}[1-8kK]{1,4} [wb] [KQkq-]{1,4} [a-h-][1-8]? [0-9]{1,11} [0-9]{1,11}",
        "((press|hover|drag|click|key|type|wait|fen|button) [a-h1-9@♘+ ]{0,6};){1,4}",
    ]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_text_makes_a_parser_panic(text in any_text(), fen in select(&STARTS[..])) {
        let position = Position::from_fen(fen)?;
        if let Ok(mv) = position.read_move(&text) {
            prop_assert!(position.legal_moves().contains(&mv));
        }
        if let Ok(read) = Position::from_fen(&text) {
            prop_assert_eq!(Position::from_fen(&read.fen())?, read);
        }
        if let Err(error) = text.parse::<Script>() {
            prop_assert_eq!(error.to_string().lines().count(), 1);
        }
    }
}
