//! What `rookbook convert --to fen` does, beside pgn-reader with shakmaty.
//!
//! The arguments are a PGN file of games from the usual start, and how many times over
//! to read it. Both sides read from memory and write to memory, and must write the same.

use std::error::Error;
use std::fmt::Write;
use std::ops::ControlFlow;

use pgn_reader::{Reader, SanPlus, Visitor};
use rookbook::chess::FastPosition;
use rookbook::notation::{GameReader, Notation};
use rookbook_benches::{print_head, print_row, race};
use shakmaty::fen::Fen;
use shakmaty::{Chess, EnPassantMode, Position};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("usage: convert FILE.pgn [TIMES]")?;
    let times = arguments.next().map_or(Ok(20), |times| times.parse())?;
    let pgn = std::fs::read(path)?.repeat(times);

    let expected = peer(&pgn);
    let seconds = race(9, &expected, &[&|| ours(&pgn), &|| peer(&pgn)]);
    let (games, megabytes) = (expected.lines().count(), pgn.len() as f64 / 1e6);
    println!("{games} games, {megabytes:.1} MB:\n");
    print_head(&["reader", "seconds", "MB a second", "against the peer"]);
    for (name, time) in ["Rookbook", "pgn-reader with shakmaty"]
        .iter()
        .zip(&seconds)
    {
        let (speed, ratio) = (megabytes / time, seconds[1] / time);
        print_row(
            name,
            &[
                format!("{time:.3}"),
                format!("{speed:.0}"),
                format!("{ratio:.2}×"),
            ],
        );
    }
    Ok(())
}

fn ours(pgn: &[u8]) -> String {
    let mut fens = String::new();
    for game in GameReader::new(pgn, "the file").unwrap() {
        let position: FastPosition = game.unwrap().final_position().unwrap();
        writeln!(fens, "{}", position.fen()).unwrap();
    }
    fens
}

fn peer(pgn: &[u8]) -> String {
    let (mut reader, mut fens) = (Reader::new(pgn), String::new());
    while let Some(position) = reader.read_game(&mut MainLine).unwrap() {
        writeln!(
            fens,
            "{}",
            Fen::from_position(&position, EnPassantMode::Legal)
        )
        .unwrap();
    }
    fens
}

/// Plays a game's main line. pgn-reader skips variations unless it is asked not to.
struct MainLine;

impl Visitor for MainLine {
    type Tags = ();
    type Movetext = Chess;
    type Output = Chess;

    fn begin_tags(&mut self) -> ControlFlow<Chess> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<Chess, Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<Chess> {
        position.play_unchecked(written.san.to_move(position).unwrap());
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: Chess) -> Chess {
        position
    }
}
