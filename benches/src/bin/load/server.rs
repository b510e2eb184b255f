//! The server's process.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Stdio};

use rookbook_benches::Program;

/// A `rookbook serve` on a free loopback port. Dropping it kills it.
pub struct Server {
    child: Child,
    pub url: String,
}

impl Server {
    /// All the players come from one address, so the limits on one address are raised to suit.
    pub fn start(program: &Program, folder: &Path, games: u32) -> Server {
        let mut command = program.command();
        command
            .args(["serve", "--listen", "127.0.0.1:0", "--db"])
            .arg(folder.join("load.db"));
        for limit in [
            "--max-connections",
            "--max-per-address",
            "--max-games-per-hour",
        ] {
            command.args([limit, &(2 * games).to_string()]);
        }
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().expect("the server starts");
        let output = child.stdout.take().expect("its output is piped");
        let line = BufReader::new(output).lines().next().and_then(Result::ok);
        let line = line.expect("the server, built with `online`, says where it listens");
        let url = format!("{}/ws", line.replace("listening on http", "ws"));
        Server { child, url }
    }

    pub fn peak_memory_in_mb(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()));
        let status = status.expect("this is Linux");
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kib = peak.and_then(|it| it.trim_end_matches("kB").trim().parse::<u64>().ok());
        kib.expect("the status has a peak") * 1024 / 1_000_000
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
