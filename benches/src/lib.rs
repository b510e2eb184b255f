//! What the benchmarks share: a fair race, and a Markdown table of the result.

mod program;

use std::hint::black_box;
use std::time::Instant;

pub use program::Program;

/// Times each entrant in turn, round after round, so that a busy moment of the machine
/// falls on all alike. Gives each one's best time in seconds: noise only ever adds.
///
/// # Panics
/// If an entrant's answer is not the one expected, for then its time means nothing.
pub fn race<T: PartialEq>(rounds: u32, expected: &T, entrants: &[&dyn Fn() -> T]) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; entrants.len()];
    for _ in 0..rounds {
        for (number, entrant) in entrants.iter().enumerate() {
            let start = Instant::now();
            let answer = black_box(entrant());
            best[number] = best[number].min(start.elapsed().as_secs_f64());
            assert!(answer == *expected, "entrant {number} got another answer");
        }
    }
    best
}

/// Prints the head of a table whose first column is words, and whose others are figures.
pub fn print_head(columns: &[&str]) {
    println!("| {} |", columns.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len() - 1));
}

/// Prints one row of such a table.
pub fn print_row(name: &str, figures: &[String]) {
    println!("| {name} | {} |", figures.join(" | "));
}
