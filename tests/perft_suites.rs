//! Perft on published test suites.
//!
//! They are other people's files, so the project does not hold them. `ROOKBOOK_DATA`
//! names a folder whose `perft/*.epd` files have a FEN on each line, and then
//! `;D1 20 ;D2 400` and so on.

use std::path::Path;
use std::{env, fs};

use rookbook::board::Turns;
use rookbook::chess::{FastPosition, Position};
use rookbook::notation::FromFen;

/// Checks each count up to `most`, and says how many that was.
fn check<R: Turns + FromFen>(line: &str, most: u64) -> usize {
    let (fen, counts) = line.split_once(';').unwrap();
    let position = R::from_fen(fen).unwrap_or_else(|error| panic!("{fen}: {error}"));
    let mut checked = 0;
    for entry in counts.split(';').filter(|entry| !entry.trim().is_empty()) {
        let (depth, count) = entry
            .trim()
            .trim_start_matches('D')
            .split_once(' ')
            .unwrap();
        let (depth, count): (u8, u64) = (depth.parse().unwrap(), count.trim().parse().unwrap());
        if count <= most {
            assert_eq!(position.perft(depth), count, "{fen} at depth {depth}");
            checked += 1;
        }
    }
    checked
}

fn check_suites<R: Turns + FromFen>(most: u64) {
    let data = env::var_os("ROOKBOOK_DATA").expect("ROOKBOOK_DATA names the folder of suites");
    let mut checked = 0;
    for file in fs::read_dir(Path::new(&data).join("perft")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        checked += lines.map(|line| check::<R>(line, most)).sum::<usize>();
    }
    println!("{checked} counts agree");
    assert!(checked > 0, "no count was small enough to check");
}

#[test]
fn the_readable_generator_agrees_with_every_suite() {
    check_suites::<Position>(100_000);
}

#[test]
fn the_fast_generator_agrees_with_every_suite() {
    check_suites::<FastPosition>(20_000_000);
}
