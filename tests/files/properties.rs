//! What must hold of any text. The cases are random, from a fixed seed.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rookbook::board::{Glyph, MoveTree, Ply, Rules, Turns};
use rookbook::chess::FastPosition;

use super::*;

#[rustfmt::skip]
const PIECES: [&str; 45] = [
    " ", " ", "\n", "\n\n", "\r", "{", "}", "(", ")", "[", "]", "\"", "\\", ";", "%", "$", "$1", "*", ".",
    "[Event \"x\"]", "\n[Event \"", "[FEN \"", "1.", "2", "1-0", "0-0", "--", "e4 ", "e5 ", "Nf3", "O-O",
    "!", "+", "-", "=", "N", "e.p.", "é", "½", "…", "🙂", "\u{feff}", "\u{a0}", "\t", "a_rather_long_word_of_text",
];

/// Text that is dense in all that means something to PGN.
fn awkward() -> impl Strategy<Value = String> {
    let piece = prop_oneof![9 => select(&PIECES[..]).prop_map(str::to_owned), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

/// Reads all that can be read. With a tree or without, the verdict is the same.
fn read_all(bytes: &[u8]) {
    for game in GameReader::new(bytes, "any")
        .into_iter()
        .flatten()
        .flatten()
    {
        game.tags();
        let written = game.convert::<FastPosition>(Format::Pgn);
        assert_eq!(
            written.as_ref().err(),
            game.final_position::<FastPosition>().as_ref().err()
        );
        if let Ok(written) = written {
            only(written.text()).read::<FastPosition>().unwrap();
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics_the_pgn_reader(text in awkward(), bytes in any::<Vec<u8>>()) {
        read_all(text.as_bytes());
        read_all(format!("1. e4 {text}").as_bytes());
        read_all(&bytes);
    }

    #[test]
    fn no_damage_panics_the_save_reader(at in any::<Index>(), cut in 0..8_usize, text in awkward()) {
        let mut save = include_bytes!("samples/version_1.json").to_vec();
        let at = at.index(save.len() - cut);
        save.splice(at..at + cut, text.bytes().take(8));
        read_all(&save);
    }

    #[test]
    fn no_tag_or_comment_breaks_out_of_its_place(name in awkward(), value in awkward(), comment in awkward()) {
        let mut before = record("1. e4 e5 *");
        let e4 = before.moves[MoveTree::ROOT].children()[0];
        before.tags = vec![("White".to_owned(), value.clone()), (name, value.clone())];
        before.moves[e4].notes.after = comment.clone();
        let saved = Source::new(&before, Format::Json);
        prop_assert_eq!(&record(file_of(std::slice::from_ref(&saved), Format::Json)), &before);

        let both = games(file_of(&[saved.clone(), saved], Format::Pgn));
        prop_assert_eq!(both.len(), 2);
        let mut after = both[1].read::<Position>()?;
        prop_assert_eq!(after.tags.len(), 8);
        let visible = |text: &str| text.replace(|c: char| c.is_whitespace() || c.is_control(), "");
        prop_assert_eq!(visible(after.tag("White").unwrap()), visible(&value));
        let kept = std::mem::take(&mut after.moves[e4].notes.after);
        prop_assert_eq!(visible(&kept), visible(&comment).replace('{', "(").replace('}', ")"));
        prop_assert_eq!(movetext(&after), "1. e4 e5 *");
    }

    #[test]
    fn any_tree_survives_both_formats(picks in prop::collection::vec(any::<(Index, Index, u8)>(), 0..30)) {
        let mut before = Record::new(FastPosition::default());
        let mut nodes = vec![(MoveTree::ROOT, before.start.clone())];
        for (parent, mv, glyph) in picks {
            let (parent, mut position) = parent.get(&nodes).clone();
            let legal = position.legal_moves();
            if !legal.is_empty() {
                let node = before.moves.add(parent, Ply::Move(*mv.get(&legal)));
                before.moves[node].notes.glyphs.push(Glyph(glyph));
                position.play(*mv.get(&legal));
                nodes.push((node, position));
            }
        }
        let (pgn, json) = (Source::new(&before, Format::Pgn), Source::new(&before, Format::Json));
        prop_assert_eq!(pgn.text().matches('$').count(), nodes.len() - 1);
        prop_assert_eq!(&json.convert::<FastPosition>(Format::Pgn)?, &pgn);
        prop_assert_eq!(&pgn.convert::<FastPosition>(Format::Pgn)?, &pgn);
    }
}
