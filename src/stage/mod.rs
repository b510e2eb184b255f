//! A game on a table, the layers that make it playable, and the scene they draw.
//!
//! ```text
//! input ─▶ layers ⇄ table ─▶ scene ─▶ paint, or text
//! ```
//!
//! Nothing here opens a window or reads a clock, so all of it runs in a test.

pub(crate) mod caption;
mod command;
mod damage;
mod dialog;
mod flat_view;
mod frame;
mod input;
mod job;
mod journey;
mod key;
mod layer;
pub mod layers;
mod mark;
mod parcel;
mod player;
mod scene;
mod script;
mod setting;
pub mod solid;
mod spot;
mod stack;
mod table;
mod trays;
mod view;

pub use caption::caption;
pub use command::Command;
pub use damage::damage;
pub use dialog::{Card, Dialog, Filing, GamePage, GameRow};
pub use flat_view::FlatView;
pub use frame::{diagram, frame};
pub use input::{Input, Pointer};
pub use job::Pace;
pub use journey::{Journey, journeys};
pub use key::Key;
pub use layer::{Flow, Layer};
pub use mark::{Figure, Ink, Mark};
pub use parcel::Parcel;
pub use player::{PlayError, Player};
pub use scene::{Fact, Overlay, Pose, Scene, Sprite};
pub use script::{Script, ScriptError, ScriptStep, TOUR};
pub use setting::Setting;
pub use spot::Spot;
pub use stack::Stage;
pub use table::Table;
pub use view::View;
