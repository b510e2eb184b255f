//! The board's behaviours, one to a file.

mod banner;
mod castle_onto_rook;
mod check_alerts;
mod click_to_move;

mod coverage;
mod cursor;
mod drag;
mod flip;
mod game_commands;
mod game_over;
mod last_move;
mod promotion_picker;
mod prompt;
mod target_highlight;
mod turn_order;
mod typed_moves;
mod valid_moves;

pub use banner::Banner;
pub use castle_onto_rook::CastleOntoRook;
pub use check_alerts::CheckAlerts;
pub use click_to_move::ClickToMove;
pub use coverage::Coverage;
pub use cursor::Cursor;
pub use drag::Drag;
pub use flip::Flip;
pub use game_commands::GameCommands;
pub use game_over::GameOver;
pub use last_move::LastMove;
pub use promotion_picker::PromotionPicker;
pub use prompt::Prompt;
pub use target_highlight::TargetHighlight;
pub use turn_order::TurnOrder;
pub use typed_moves::TypedMoves;
pub use valid_moves::ValidMoves;
