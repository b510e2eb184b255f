//! The parts of online play that touch a network or a disk. What they carry is in
//! [`protocol`](crate::protocol), and what a player's end makes of it in [`client`](crate::client).

#[cfg(not(target_arch = "wasm32"))]
pub mod server;
pub mod wires;
