//! The client against a real server: real sockets on loopback, and real files.

mod games;
mod guest;
mod keeping;
mod mishaps;
mod relay;
mod tls;
