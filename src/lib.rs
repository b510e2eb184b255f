//! The library behind Rookbook, a book that builds a chess game in Rust.
//!
//! # Play a game
//!
//! ```
//! use rookbook::board::{Ending, Game, Rules};
//! use rookbook::chess::FastPosition;
//! use rookbook::notation::Notation;
//!
//! let mut game = Game::new(FastPosition::start());
//! for text in ["f3", "e5", "g4", "Qh4#"] {
//!     let mv = game.read_move(text)?;
//!     game.play(mv);
//! }
//! assert_eq!(game.outcome().map(|outcome| outcome.score()), Some("0-1"));
//! # Ok::<(), rookbook::notation::MoveError>(())
//! ```
//!
//! # List the moves in a position
//!
//! ```
//! use rookbook::board::Turns;
//! use rookbook::chess::FastPosition;
//! use rookbook::notation::{FromFen, Notation};
//!
//! let position = FastPosition::from_fen("7k/8/8/8/8/8/1q6/K7 w")?;
//! let moves = position.legal_moves();
//! assert_eq!(moves.len(), 1);
//! assert_eq!(position.write_move(moves[0]), "Kxb2");
//! # Ok::<(), rookbook::notation::FenError>(())
//! ```
//!
//! # Find a good move
//!
//! See [`search`], whose thinker works in slices and needs no thread.
//!
//! # Make a board that can be played on
//!
//! Put some rules on a [`stage::Stage`] and add [`stage::layers`]. The `window`
//! module shows a stage in druid, and [`terminal`] shows it as text.
//!
//! # Open and save games
//!
//! A [`files::Document`] is a PGN file or a save, opened whole. For a file of any
//! size, [`notation::GameReader`] gives one game at a time. A [`files::Desk`] decides
//! what to ask before work is dropped or a file is replaced.
//!
//! For a game with variations, and a side panel to browse it in, use a
//! [`notation::Scorebook`] as the rules.
//!
//! # See it in three dimensions
//!
//! Add the layers [`Grasp`](stage::layers::Grasp) and [`Orbit`](stage::layers::Orbit).
//! The camera and the pieces' models are in [`stage::solid`].
//!
//! # Play another game
//!
//! [`tic_tac_chec`] has other rules for the same board, and a [`games::AnyPosition`]
//! is a position of either game.
//!
//! # Play on a server
//!
//! With the `online` feature, `online::client` is a player's end of the protocol, with
//! no I/O, and `online::wires` has the socket and the storage to go with it.
//!
//! # Features
//!
//! `gui`, on by default, brings windows and PNG files. Without it, no system
//! library is needed.

pub mod board;
pub mod chess;
pub mod files;
pub mod games;
pub mod notation;
#[cfg(feature = "online")]
pub mod online;
#[cfg(target_arch = "wasm32")]
mod page;
pub mod paint;
pub mod run;
pub mod search;
pub mod stage;
pub mod terminal;
pub mod tic_tac_chec;
#[cfg(feature = "gui")]
pub mod window;
