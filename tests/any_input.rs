//! No run of inputs makes a stage panic or lose a piece.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use rookbook::board::{Rules, Shape, Square};
use rookbook::notation::FromFen;
use rookbook::stage::{Command, Input, Key, Pointer, Pose, Stage};

/// Castling, en passant, promotion, captures and checks are all a move or two away.
const BUSY: &str = "r3k2r/1P3p2/8/3pP3/8/8/1p3P2/R3K2R w KQkq d6";

fn any_pointer() -> impl Strategy<Value = Pointer> {
    let busy = [
        "a8", "b8", "b7", "b6", "e8", "h8", "d6", "e5", "e1", "g1", "h1", "a1", "b1", "b2",
    ];
    let over = |square: Square| Pointer::over(square.into(), Shape::CHESS);
    prop_oneof![
        1 => Just(Pointer::AWAY),
        2 => select(Square::all().collect::<Vec<_>>()).prop_map(over),
        8 => select(busy.to_vec()).prop_map(move |name| over(name.parse().unwrap())),
    ]
}

fn any_input() -> impl Strategy<Value = Input> {
    let keys = "Tab Enter Enter Up Down Left Right Home End Backspace e 4 ♘".split(' ');
    let keys: Vec<Key> = keys.filter_map(Key::from_name).collect();
    let commands = [
        Command::New,
        Command::Undo,
        Command::Flip,
        Command::Draw,
        Command::Resign,
    ];
    let lines = ["b7", "b8", "a8=N", "O-O", "exd6", "e1", "h1", "Rxa1", "?"];
    prop_oneof![
        10 => any_pointer().prop_map(Input::Press),
        3 => any_pointer().prop_map(Input::Hover),
        8 => any_pointer().prop_map(Input::Release),
        1 => Just(Input::Cancel),
        1 => (0..3000_u64).prop_map(|ms| Input::Elapsed(Duration::from_millis(ms))),
        4 => select(keys).prop_map(Input::Key),
        1 => select(commands.to_vec()).prop_map(Input::Command),
        2 => select(lines.to_vec()).prop_map(|line| Input::Line(line.to_owned())),
    ]
}

/// After any input the board is as it was, or as one legal move leaves it, unless
/// the input asked for another position. Every piece on it is shown, and one hangs
/// on the pointer only while the button is down.
fn survives<R: Rules + FromFen>(stage: Stage<R>) {
    let config = ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let run = |inputs: Vec<Input>| {
        let mut stage = stage.clone().with_rules(R::from_fen(BUSY).unwrap());
        for input in inputs {
            let before = stage.table().rules.clone();
            stage.handle(input.clone());
            let (table, scene) = (stage.table(), stage.scene());
            let board = *table.rules.board();
            let is_jump = matches!(
                input,
                Input::Command(_)
                    | Input::Key(
                        Key::Left | Key::Right | Key::Up | Key::Down | Key::Home | Key::End
                    )
            );
            prop_assert!(is_jump || board == *before.board() || follows(&before, &table.rules));
            prop_assert_eq!(scene.board(), board);
            prop_assert!(
                table
                    .selection()
                    .is_none_or(|at| table.rules.piece_at(at).is_some())
            );
            let is_lifted = |pose: Pose| matches!(pose, Pose::Lifted(_));
            let lifted = scene
                .sprites
                .iter()
                .filter(|sprite| is_lifted(sprite.pose))
                .count();
            prop_assert_eq!(lifted, usize::from(table.held.is_some()));
            prop_assert!(lifted == 0 || !matches!(input, Input::Release(_) | Input::Cancel));
        }
        Ok(())
    };
    let inputs = prop::collection::vec(any_input(), 0..100);
    TestRunner::new(config).run(&inputs, run).unwrap();
}

/// Whether one legal move leads from `before` to the board of `after`.
fn follows<R: Rules>(before: &R, after: &R) -> bool {
    let mut moves = before
        .pieces()
        .flat_map(|(place, _)| before.moves_from(place));
    moves.any(|mv| {
        let mut next = before.clone();
        next.play(mv);
        next.board() == after.board()
    })
}

/// A test for each example, named after it.
macro_rules! each_survives {
    ($($name:ident = $path:literal),* $(,)?) => {$(
        #[path = $path]
        #[allow(dead_code)] // Only its `stage` is needed.
        mod $name;

        #[test]
        fn $name() {
            survives($name::stage());
        }
    )*};
}

each_survives! {
    board_paint = "../examples/00_board_paint.rs",
    snap_to_square = "../examples/01_snap_to_square.rs",
    target_highlight = "../examples/02_target_highlight.rs",
    valid_moves = "../examples/03_valid_moves.rs",
    opponent_coverage = "../examples/04_opponent_coverage.rs",
    turn_messages = "../examples/05_turn_messages.rs",
    check = "../examples/06_check.rs",
    special_moves = "../examples/07_special_moves.rs",
    game_over = "../examples/08_game_over.rs",
    notation = "../examples/09_notation.rs",
    board_in_3d = "../examples/16_board_in_3d.rs",
}
