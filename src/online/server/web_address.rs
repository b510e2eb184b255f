//! Where a site is, as a browser sees it.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use http::Uri;

use crate::online::protocol::{GameId, LINK_PATH};

/// An `http://` or `https://` address, perhaps with a path: `https://example.org/chess/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WebAddress {
    /// The scheme, the host, and the port unless it is the usual one: as in an `Origin` header.
    origin: String,
    host: String,
    /// With no slash at its end.
    path: String,
}

/// Text that is no [`WebAddress`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write it like https://chess.example.org, with no user name, ? or #")]
#[non_exhaustive]
pub struct ParseWebAddressError;

impl WebAddress {
    /// The address of a server that nothing stands in front of.
    pub(super) fn of(address: SocketAddr) -> WebAddress {
        let address = reachable(address);
        WebAddress {
            origin: format!("http://{address}"),
            host: address.ip().to_string(),
            path: String::new(),
        }
    }

    /// Whether it leads each machine to itself, and so is of no use to a friend.
    pub fn is_local(&self) -> bool {
        match self.ip() {
            Some(ip) => ip.is_loopback() || ip.is_unspecified(),
            None => self.host == "localhost" || self.host.ends_with(".localhost"),
        }
    }

    /// Whether the host is one that no name server has a say in.
    pub(super) fn is_literal(&self) -> bool {
        self.ip().is_some() || self.host == "localhost"
    }

    pub(super) fn origin(&self) -> &str {
        &self.origin
    }

    pub(super) fn link(&self, game: &GameId) -> String {
        format!("{self}{LINK_PATH}?game={game}")
    }

    fn ip(&self) -> Option<IpAddr> {
        self.host.trim_matches(['[', ']']).parse().ok()
    }
}

impl FromStr for WebAddress {
    type Err = ParseWebAddressError;

    fn from_str(text: &str) -> Result<WebAddress, ParseWebAddressError> {
        let uri: Uri = text.parse().map_err(|_| ParseWebAddressError)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(ParseWebAddressError),
        };
        let authority = uri.authority().ok_or(ParseWebAddressError)?;
        let host = authority.host().to_ascii_lowercase();
        let has_bad_port = authority.port().is_none() && authority.as_str().len() > host.len();
        if host.is_empty() || has_bad_port || text.contains(['@', '?', '#']) {
            return Err(ParseWebAddressError);
        }
        let origin = match authority.port_u16() {
            Some(port) if port != usual_port => format!("{scheme}://{host}:{port}"),
            _ => format!("{scheme}://{host}"),
        };
        let path = uri.path().trim_end_matches('/').to_owned();
        Ok(WebAddress { origin, host, path })
    }
}

/// Ends with a slash.
impl fmt::Display for WebAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.path)
    }
}

/// One can listen on "every address", but not connect to it. Loopback is among them.
pub(super) fn reachable(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}
