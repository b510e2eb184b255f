//! The addresses of servers, and links to their games.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use http::Uri;
use serde::{Deserialize, Serialize};

use crate::online::protocol::{GameId, LINK_PATH, SOCKET_PATH};

/// Where a server is, written in one way only: `https://chess.example/club`. A token
/// is kept under this, and is sent nowhere else.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ServerAddress(pub(in crate::online) String);

impl ServerAddress {
    /// Where its WebSocket is: `wss://chess.example/club/ws`.
    pub fn socket(&self) -> String {
        format!("{}/{SOCKET_PATH}", self.0.replacen("http", "ws", 1))
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for ServerAddress {
    type Error = LinkError;

    fn try_from(text: String) -> Result<ServerAddress, LinkError> {
        text.parse().map(|link: Link| link.server)
    }
}

/// A server, and perhaps one of its games.
///
/// ```
/// use rookbook::online::client::Link;
///
/// let link: Link = "https://chess.example/play.html?game=0123456789abcdef0123".parse()?;
/// assert_eq!(link.server.socket(), "wss://chess.example/ws");
/// assert!(link.game.is_some());
/// # Ok::<(), rookbook::online::client::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The server.
    pub server: ServerAddress,
    /// The game. Without one, the link leads to the lobby.
    pub game: Option<GameId>,
}

/// Text that leads to no server.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a link to a game or a server: {0}")]
pub struct LinkError(String);

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Link, LinkError> {
        let fault = |cause: &str| LinkError(cause.to_owned());
        let advice = || fault("write one such as https://chess.example or localhost:8064");
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| advice())?;
        let host = uri.host().filter(|host| !host.is_empty());
        let host = host.ok_or_else(advice)?.to_ascii_lowercase();
        let authority = uri.authority().map_or("", |it| it.as_str());
        if authority.contains('@') {
            return Err(fault("it must not hold a user's name or a password"));
        }
        if authority.len() > host.len() && uri.port_u16().is_none() {
            return Err(fault("its port must be a number up to 65535"));
        }
        let (scheme, usual_port) = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => ("http", 80),
            "" if cannot_have_certificate(&host) => ("http", 80),
            "https" | "wss" | "" => ("https", 443),
            _ => return Err(fault("it must begin with http, https, ws or wss")),
        };
        let port = uri.port_u16().filter(|&port| port != usual_port);
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        let server = ServerAddress(format!("{scheme}://{host}{port}{}", folder(uri.path())));
        let mut fields = uri.query().unwrap_or_default().split('&');
        let game = fields.find_map(|field| field.strip_prefix("game="));
        let game = game.map(GameId::from_str).transpose();
        let game = game.map_err(|error| LinkError(error.to_string()))?;
        Ok(Link { server, game })
    }
}

/// A bare name is taken to mean TLS, unless it is a number or has no domain.
fn cannot_have_certificate(host: &str) -> bool {
    !host.contains('.') || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
}

/// A path without the page or the socket at its end.
fn folder(path: &str) -> &str {
    match path.rsplit_once('/') {
        Some((folder, "" | LINK_PATH | SOCKET_PATH)) => folder.trim_end_matches('/'),
        _ => path,
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.game {
            Some(game) => write!(f, "{}/{LINK_PATH}?game={game}", self.server),
            None => self.server.fmt(f),
        }
    }
}
