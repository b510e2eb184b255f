//! The board's behaviours, one to a file.

mod banner;
mod castle_onto_rook;
mod check_alerts;
mod click_to_move;

mod browse;
mod coverage;
mod cursor;
mod cursor_or_browse;
mod drag;
mod files;
mod flip;
mod game_commands;
mod game_over;
mod grasp;
mod last_move;
#[cfg(feature = "online")]
mod online;
mod opponent;
mod orbit;
mod promotion_picker;
mod prompt;
mod race;
#[cfg(feature = "online")]
mod rehearsal;
mod reminders;
mod scorecard;
mod shadow;
mod show_masks;
mod signposts;
mod slide;
mod switch;
mod target_highlight;
mod themes;
mod turn_order;
mod typed_moves;
mod valid_moves;

pub use banner::Banner;
pub use browse::Browse;
pub use castle_onto_rook::CastleOntoRook;
pub use check_alerts::CheckAlerts;
pub use click_to_move::ClickToMove;
pub use coverage::Coverage;
pub use cursor::Cursor;
pub use cursor_or_browse::CursorOrBrowse;
pub use drag::Drag;
pub use files::{Files, TypedFiles};
pub use flip::Flip;
pub use game_commands::GameCommands;
pub use game_over::GameOver;
pub use grasp::Grasp;
pub use last_move::LastMove;
#[cfg(feature = "online")]
pub use online::Online;
pub use opponent::Opponent;
pub use orbit::Orbit;
pub use promotion_picker::PromotionPicker;
pub use prompt::Prompt;
pub use race::Race;
#[cfg(feature = "online")]
pub use rehearsal::Rehearsal;
pub use reminders::Reminders;
pub use scorecard::Scorecard;
pub use shadow::Shadow;
pub use show_masks::ShowMasks;
pub use signposts::Signposts;
pub use slide::Slide;
pub use switch::Switch;
pub use target_highlight::TargetHighlight;
pub use themes::Themes;
pub use turn_order::TurnOrder;
pub use typed_moves::TypedMoves;
pub use valid_moves::ValidMoves;
