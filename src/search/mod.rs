//! The computer opponent: a search that looks ahead, and an opinion of what it finds.
//!
//! A [`Thinker`] works in slices, as short as you like. It starts no thread and reads
//! no clock, so it runs as well in a test or a browser as anywhere else. It can play any
//! game that is [`Searchable`].
//!
//! ```
//! use rookbook::board::Game;
//! use rookbook::chess::FastPosition;
//! use rookbook::notation::{FromFen, Notation};
//! use rookbook::search::{Effort, Situation, Thinker};
//!
//! let game = Game::new(FastPosition::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w")?);
//! let mut thinker = Thinker::new(Situation::of(&game), Effort::to_depth(4));
//! while !thinker.is_done() {
//!     thinker.think(1_000); // and paint a frame, or look at the clock
//! }
//! let thought = thinker.thought().expect("White has a move");
//! assert_eq!(game.write_move(thought.best), "Ra8#");
//! # Ok::<(), rookbook::notation::FenError>(())
//! ```

mod alpha_beta;
mod chess;
mod deepen;
mod effort;
mod level;
mod memory;
mod meter;
mod ordering;
mod records;
mod score;
mod searchable;
mod shortcuts;
mod situation;
mod thinker;
mod tic_tac_chec;
mod window;

pub use effort::{Effort, Seed};
pub use level::{Level, ParseLevelError};
pub use memory::Memory;
pub use score::Score;
pub use searchable::Searchable;
pub use situation::Situation;
pub use thinker::{Thinker, Thought};
