//! From a [`Scene`](crate::stage::Scene) to piet's drawing calls.
//!
//! Nothing here knows the rules of any game, or whether it is painting a window,
//! a file or a web page.

mod art;
mod flat_or_solid;
mod marks;
mod motion;
mod overlays;
mod painter;
#[cfg(feature = "gui")]
mod picture;
mod pieces;
mod signs;
mod solid;
mod squares;
mod theme;
mod trays;

pub use flat_or_solid::paint;
#[cfg(feature = "gui")]
pub use picture::{Picture, PictureError};
pub use pieces::paint_piece;
pub use theme::Theme;
