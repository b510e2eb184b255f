//! Many games at once on the real `rookbook serve`, each making a move a second.
//!
//! Usage: `load [GAMES...]`. It reads the server's memory from `/proc`, so it needs Linux.

mod games;
mod server;

use std::io::Write;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rookbook_benches::{Program, print_head, print_row};

use games::Match;
use server::Server;

/// The moves of each game, and so the seconds of a run.
const PLIES: usize = 60;

/// The most that one run may take, with seating the players and checking the games.
const LONGEST_RUN: Duration = Duration::from_secs(240);

/// How many games are set up, or checked, together.
const AT_ONCE: usize = 50;

const MOST_GAMES: u32 = 5000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let count = |word: String| word.parse().ok().filter(|it| (1..=MOST_GAMES).contains(it));
    let counts: Option<Vec<u32>> = std::env::args().skip(1).map(count).collect();
    let mut counts = counts.expect("each argument is a number of games, up to 5000");
    if counts.is_empty() {
        counts = vec![100, 1000];
    }
    rlimit::increase_nofile_limit(u64::from(3 * MOST_GAMES)).expect("more open files");
    let program = Program::build_server();
    print_head(&[
        "games",
        "moves",
        "median",
        "p99",
        "worst",
        "peak memory",
        "lost",
        "bare fsync, p99",
    ]);
    for games in counts {
        let run = tokio::time::timeout(LONGEST_RUN, run(&program, games));
        run.await.expect("the run ends in time");
    }
}

async fn run(program: &Program, count: u32) {
    // Not in /tmp, which may be memory and not a disk.
    let folder = tempfile::tempdir_in(env!("CARGO_MANIFEST_DIR")).expect("a folder");
    let fsync = bare_fsync(&folder);
    let server = Server::start(program, folder.path(), count);
    let mut matches = Vec::new();
    for seeds in Vec::from_iter(0..count).chunks(AT_ONCE) {
        let seat = |&seed: &u32| Match::seat(&server.url, seed);
        matches.extend(join_all(seeds.iter().map(seat)).await);
    }

    // The games' moves are spread evenly through each second.
    let start = Instant::now() + Duration::from_secs(1);
    let first_move = |number: u32| start + Duration::from_secs(1) * number / count;
    let plays = (0..)
        .zip(matches)
        .map(|(number, it)| tokio::spawn(it.play(first_move(number))));
    let played: Vec<Match> = join_all(plays)
        .await
        .into_iter()
        .map(Result::unwrap)
        .collect();
    let memory = server.peak_memory_in_mb();

    // Dropping a server kills it, so only what is in the file can be found again.
    drop(server);
    let server = Server::start(program, folder.path(), count);
    let mut lost = 0;
    for games in played.chunks(AT_ONCE) {
        let checks = games.iter().map(|game| game.missing_from(&server.url));
        lost += join_all(checks).await.iter().sum::<usize>();
    }

    let mut delays: Vec<Duration> = played.iter().flat_map(|it| it.delays.clone()).collect();
    delays.sort();
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&delays, percent));
    let moves = delays.len().to_string();
    let figures = [
        moves,
        median,
        p99,
        worst,
        format!("{memory} MB"),
        lost.to_string(),
        fsync,
    ];
    print_row(&count.to_string(), &figures);
    assert_eq!(lost, 0, "moves were lost");
}

/// What the disk takes to keep one page, which no commit can beat.
fn bare_fsync(folder: &tempfile::TempDir) -> String {
    let mut file = tempfile::tempfile_in(folder).expect("a file");
    let time = |_| {
        let start = Instant::now();
        file.write_all(&[1; 4096])
            .and_then(|()| file.sync_all())
            .expect("a write");
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..200).map(time).collect();
    times.sort();
    percentile(&times, 99)
}

fn percentile(sorted: &[Duration], percent: usize) -> String {
    let time = sorted[(sorted.len() * percent).div_ceil(100) - 1];
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}
