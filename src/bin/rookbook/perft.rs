//! `rookbook perft`.

use std::io::{self, Write};

use clap::Args;
use rookbook::board::{Rules, Turns};
use rookbook::run::{Failure, Start};

#[derive(Debug, Args)]
pub struct Perft {
    /// How many moves long the sequences are, counting each side's
    #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
    depth: u8,

    #[command(flatten)]
    start: Start,

    /// Also give the count that follows each first move
    #[arg(long)]
    divide: bool,
}

impl Perft {
    pub fn run(&self) -> Result<(), Failure> {
        let position = self.start.position()?;
        let mut out = io::stdout();
        if !self.divide || self.depth == 0 {
            return Ok(writeln!(out, "{}", position.perft(self.depth))?);
        }
        let mut moves = position.legal_moves();
        moves.sort_by_key(ToString::to_string);
        let mut total = 0;
        for mv in moves {
            let mut next = position.clone();
            next.play(mv);
            let count = next.perft(self.depth - 1);
            writeln!(out, "{mv}: {count}")?;
            total += count;
        }
        Ok(writeln!(out, "{total}")?)
    }
}
