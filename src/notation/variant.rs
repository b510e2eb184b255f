//! The names of the games.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// One of the games that files and flags can name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Variant {
    /// Ordinary chess.
    #[default]
    Chess,
    /// [Tic Tac Chec](crate::tic_tac_chec).
    TicTacChec,
}

/// What else PGN's `Variant` tag may call ordinary chess.
const CHESS: [&str; 5] = ["", "standard", "normal", "classical", "fromposition"];

impl Variant {
    /// Every game, chess first.
    pub const ALL: &[Variant] = &[Variant::Chess, Variant::TicTacChec];

    /// What a save and the command line call it.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Chess => "chess",
            Variant::TicTacChec => "tic-tac-chec",
        }
    }

    /// What people call it, and PGN's `Variant` tag.
    pub const fn title(self) -> &'static str {
        match self {
            Variant::Chess => "Chess",
            Variant::TicTacChec => "Tic Tac Chec",
        }
    }

    /// The game with exactly this [`name`](Variant::name).
    pub(super) fn from_name(name: &str) -> Option<Variant> {
        Variant::ALL
            .iter()
            .copied()
            .find(|game| game.name() == name)
    }

    /// The game that a `Variant` tag names, whatever its case and spacing.
    pub(super) fn from_tag(tag: &str) -> Option<Variant> {
        let is = |name: &str| letters(name).eq(letters(tag));
        if CHESS.into_iter().any(is) {
            return Some(Variant::Chess);
        }
        Variant::ALL.iter().copied().find(|game| is(game.name()))
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    let letters = text.chars().filter(|c| c.is_alphanumeric());
    letters.map(|c| c.to_ascii_lowercase())
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Text that names no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a game: there are chess and tic-tac-chec")]
pub struct ParseVariantError(String);

impl FromStr for Variant {
    type Err = ParseVariantError;

    fn from_str(text: &str) -> Result<Variant, ParseVariantError> {
        let game = Variant::from_tag(text).filter(|_| letters(text).next().is_some());
        game.ok_or_else(|| ParseVariantError(text.to_owned()))
    }
}
