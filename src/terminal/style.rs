//! How the board looks in a terminal.

use std::io::IsTerminal;

use crate::board::{Color, Piece, Place, Role, Square};
use crate::stage::{Figure, Ink, Scene, caption, diagram};

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Letters for the pieces, in place of figurines.
    pub ascii: bool,
    /// Coloured squares.
    pub color: bool,
}

/// Entries in the 256-colour palette that nearly every terminal has.
#[derive(Clone, Copy)]
struct Shade(u8);

const WHITE: Shade = Shade(231);
const BLACK: Shade = Shade(16);

/// The light square's shade and the dark square's, when bare and under each ink.
/// All are middling, so that white and black pieces both stand out.
const fn shades(ink: Option<Ink>) -> (Shade, Shade) {
    match ink {
        Some(Ink::Choice) => (Shade(108), Shade(65)),
        Some(Ink::Danger) => (Shade(167), Shade(167)),
        Some(Ink::Memory) => (Shade(143), Shade(100)),
        Some(Ink::Triumph) => (Shade(214), Shade(214)),
        _ => (Shade(180), Shade(137)),
    }
}

impl Style {
    /// The style for standard output: in colour if that is a terminal, unless
    /// `NO_COLOR` is set to anything but the empty string.
    pub fn for_stdout(ascii: bool) -> Style {
        let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let color = std::io::stdout().is_terminal() && !is_refused && !is_dumb;
        Style { ascii, color }
    }

    /// The board, and under it the state of the game.
    pub fn show(self, scene: &Scene) -> String {
        let caption = caption(scene).replace('·', if self.ascii { "-" } else { "·" });
        format!("{}{caption}\n", self.diagram(scene))
    }

    /// The board alone.
    pub fn diagram(self, scene: &Scene) -> String {
        diagram(scene, |place, cell| self.dress(scene, place, cell))
    }

    /// Restyles one square of a snapshot's diagram.
    fn dress(self, scene: &Scene, place: Place, [left, middle, right]: [char; 3]) -> String {
        let piece = Piece::from_letter(middle);
        let symbol = piece.map_or(middle, |piece| self.symbol(piece));
        if !self.color {
            return format!("{left}{symbol}{right}");
        }
        // Colour shows the squares and the last move better than `.` and `~` do.
        let [left, symbol] = [left, symbol].map(|c| if "~.".contains(c) { ' ' } else { c });
        let is_white = piece.is_some_and(|piece| piece.color == Color::White);
        let (Shade(back), Shade(fore)) = (
            background(scene, place),
            if is_white { WHITE } else { BLACK },
        );
        format!("\x1b[48;5;{back};38;5;{fore}m{left}{symbol}{right}\x1b[0m")
    }

    fn symbol(self, piece: Piece) -> char {
        // The white figurines are hollow. Where we can paint a solid one white, that is clearer.
        let solid = |role: Role| Piece::new(Color::Black, role).figurine();
        match (self.ascii, self.color) {
            (true, _) => piece.letter(),
            (false, true) => solid(piece.role),
            (false, false) => piece.figurine(),
        }
    }
}

/// A square takes its shade from its topmost mark. A dot shows well enough without.
fn background(scene: &Scene, place: Place) -> Shade {
    let mut marks = scene.marks.iter().filter(|mark| mark.figure != Figure::Dot);
    let top = marks.rfind(|mark| mark.place == place);
    let (light, dark) = shades(top.map(|mark| mark.ink));
    let is_dark = place.square().is_some_and(Square::is_dark);
    if is_dark { dark } else { light }
}
