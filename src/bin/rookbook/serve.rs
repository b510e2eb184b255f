//! `rookbook serve`: the game server.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use rookbook::online::server::{Config, Limits, Server, WebAddress};
use rookbook::run::Failure;

const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Debug, Args)]
pub struct Serve {
    /// The IP address and port to listen on; port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8064")]
    listen: SocketAddr,

    /// The database, which is made if it is missing
    #[arg(long, value_name = "FILE", default_value = "rookbook.db")]
    db: PathBuf,

    /// Serve the built book from this folder, so that links open in a browser
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,

    /// Where players reach this server, such as https://chess.example.org
    #[arg(long, value_name = "URL")]
    public_url: Option<WebAddress>,

    /// Let the pages of another site connect too; may be repeated
    #[arg(long, value_name = "URL")]
    allow_origin: Vec<WebAddress>,

    /// Take each client's address from the X-Forwarded-For header of a proxy
    #[arg(long)]
    behind_proxy: bool,

    /// Delete games in which nothing has happened for this many days [default: keep all]
    #[arg(long, value_name = "DAYS", value_parser = value_parser!(u32).range(1..))]
    prune_after: Option<u32>,

    /// How many minutes a player may be away before the seat or the win can be claimed
    #[arg(long, value_name = "MINUTES", value_parser = value_parser!(u32).range(1..))]
    #[arg(default_value_t = (Limits::default().absence.as_secs() / 60) as u32)]
    abandon_after: u32,

    /// The most clients at once
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    #[arg(default_value_t = Limits::default().connections)]
    max_connections: u32,

    /// The most clients at once from one address
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    #[arg(default_value_t = Limits::default().connections_per_address)]
    max_per_address: u32,

    /// The most new games in an hour from one address
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    #[arg(default_value_t = Limits::default().games_per_hour)]
    max_games_per_hour: u32,
}

impl Serve {
    pub fn run(self) -> Result<(), Failure> {
        let db = self.db.clone();
        let server = Server::start(self.config())?;
        // A server must not stop because nobody reads its output.
        let _ = writeln!(io::stdout(), "listening on http://{}", server.address());
        let reach = if server.public_url().is_local() {
            ", and work only on this machine (see --public-url)"
        } else {
            ""
        };
        let _ = writeln!(
            io::stderr(),
            "Games are kept in {}. Links start with {}{reach}. Ctrl+C stops the server.",
            db.display(),
            server.public_url(),
        );
        Ok(server.wait()?)
    }

    fn config(self) -> Config {
        let mut config = Config::default();
        config.listen = self.listen;
        config.db = Some(self.db);
        config.site = self.site;
        config.public_url = self.public_url;
        config.other_origins = self.allow_origin;
        config.behind_proxy = self.behind_proxy;
        config.prune_after = self.prune_after.map(|days| DAY * days);
        config.limits.absence = MINUTE * self.abandon_after;
        config.limits.connections = self.max_connections;
        config.limits.connections_per_address = self.max_per_address;
        config.limits.games_per_hour = self.max_games_per_hour;
        config.owns_process = true;
        config
    }
}
