//! Playing over a network: what the two ends say to each other, and the ends themselves.

pub mod client;
pub mod protocol;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;
pub mod wires;
