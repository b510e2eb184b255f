//! Timing the two move generators against each other.

use web_time::Instant;

use crate::board::Turns;
use crate::chess::{FastPosition, Position};
use crate::notation::{FromFen, Notation};
use crate::stage::{Flow, Input, Layer, Table};

/// The window waits for the race, so the course is kept short.
const MOST_SEQUENCES: u64 = 10_000;
const MOST_DEPTH: u8 = 6;

/// Answers the line `race` by running perft from the present position with both
/// generators. What it says depends on the machine, so keep it out of snapshots.
#[derive(Clone, Debug)]
pub struct Race;

impl<R: Notation> Layer<R> for Race {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        if !matches!(input, Input::Line(line) if line.trim().eq_ignore_ascii_case("race")) {
            return Flow::Pass;
        }
        table.send(Input::Say(match Position::from_fen(&table.rules.fen()) {
            Ok(position) => race(&position),
            Err(error) => format!("There can be no race: {error}"),
        }));
        Flow::Stop
    }
}

fn race(readable: &Position) -> String {
    let fast = FastPosition::from(readable.clone());
    let is_short = |&depth: &u8| (1..=MOST_SEQUENCES).contains(&fast.perft(depth));
    let Some(depth) = (1..=MOST_DEPTH).take_while(is_short).last() else {
        return "There are no moves to count".to_owned();
    };
    let (slow_count, slow_time) = timed(readable, depth);
    let (fast_count, fast_time) = timed(&fast, depth);
    format!(
        "Perft {depth}: readable {slow_count} in {slow_time:.2} ms, \
         fast {fast_count} in {fast_time:.2} ms"
    )
}

/// The count, and the milliseconds that it took.
fn timed(position: &impl Turns, depth: u8) -> (u64, f64) {
    let start = Instant::now();
    let count = position.perft(depth);
    (count, start.elapsed().as_secs_f64() * 1000.0)
}
