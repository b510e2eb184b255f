//! Asking what a pawn should become.

use crate::board::{Move, Piece, Rules, Square, Step};
use crate::stage::{Flow, Input, Layer, Overlay, Scene, Table};

/// Holds back a move that could be several promotions, and offers the pieces on
/// the promotion file. Until one is picked, nothing has been played.
#[derive(Clone, Debug, Default)]
pub struct PromotionPicker {
    /// Empty while the picker is closed.
    choices: Vec<Choice>,
    lit: Option<Square>,
}

/// One of the promotions, and how it is offered.
#[derive(Clone, Copy, Debug)]
struct Choice {
    mv: Move,
    piece: Piece,
    square: Square,
}

/// Lays a move's promotions out from its destination towards the middle of the
/// board. If the move is not a legal promotion, there are none.
fn choices(rules: &impl Rules, proposed: Move) -> Vec<Choice> {
    let inward = if proposed.to.rank().index() == 0 {
        1
    } else {
        -1
    };
    let squares = std::iter::successors(Some(proposed.to), |at| at.step(Step::new(0, inward)));
    let offer = |(mv, square): (Move, Square)| {
        let piece = Piece::new(rules.piece_at(mv.from)?.color, mv.promotes_to()?);
        Some(Choice { mv, piece, square })
    };
    let moves = rules.moves_from(proposed.from).into_iter();
    moves
        .filter(|mv| mv.to == proposed.to)
        .zip(squares)
        .filter_map(offer)
        .collect()
}

impl PromotionPicker {
    /// Plays the choice on this square, if there is one, and closes either way.
    fn pick(&mut self, square: Option<Square>, table: &mut Table<impl Rules>) {
        let picked = self
            .choices
            .drain(..)
            .find(|choice| Some(choice.square) == square);
        table.selected = None;
        if let Some(choice) = picked {
            table.send(Input::Play(choice.mv));
        }
    }
}

impl<R: Rules> Layer<R> for PromotionPicker {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        match *input {
            Input::Propose { from, to } => {
                self.choices = choices(&table.rules, Move::plain(from, to));
                self.lit = Some(to);
                if !self.choices.is_empty() {
                    return Flow::Stop;
                }
            }
            // An open picker is modal: no press gets past it to the board.
            Input::Press(pointer) if !self.choices.is_empty() => {
                self.pick(pointer.square, table);
                return Flow::Stop;
            }
            Input::Hover(pointer) => self.lit = pointer.square,
            Input::Cancel | Input::Played(_) => self.choices.clear(),
            _ => {}
        }
        Flow::Pass
    }

    fn draw(&self, _table: &Table<R>, scene: &mut Scene) {
        if self.choices.is_empty() {
            return;
        }
        let choices: Vec<_> = self.choices.iter().map(|c| (c.square, c.piece)).collect();
        let named = |(square, piece): &(Square, Piece)| format!("{square}={}", piece.role.letter());
        scene.state(
            "picker",
            choices.iter().map(named).collect::<Vec<_>>().join(" "),
        );
        scene.overlays.push(Overlay::Picker {
            choices,
            lit: self.lit,
        });
    }
}
