//! How well each quiet move has done so far, in whatever position.

use std::cell::Cell;
use std::rc::Rc;

use crate::board::{Move, Rules};

/// A kind of piece, of one side, arriving on a square. The default is no move at all.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrival(usize);

const ARRIVALS: usize = 1 + 2 * 6 * 64;

impl Arrival {
    /// What this move of the position comes to.
    pub(super) fn of(position: &impl Rules, mv: Move) -> Arrival {
        let piece = position.piece_at(mv.from);
        let kind = piece.map_or(0, |piece| piece.color as usize * 6 + piece.role as usize);
        Arrival(1 + kind * 64 + mv.to.index())
    }
}

/// No record grows beyond this, so that old news fades.
const BEST_RECORD: i32 = 1024;

/// A record for each arrival.
type Row = Cell<[i16; ARRIVALS]>;

/// A row for what has worked after each arrival, and a last one for what has worked at
/// all. A clone shares them.
#[derive(Clone)]
pub(super) struct Records(Rc<Vec<Row>>);

impl Records {
    pub(super) fn new() -> Records {
        Records(Rc::new(vec![Cell::new([0; ARRIVALS]); ARRIVALS + 1]))
    }

    /// The records that count when these two moves have just been made.
    pub(super) fn after(&self, [last, before]: [Arrival; 2]) -> Rows<'_> {
        Rows([last.0, before.0, ARRIVALS].map(|row| self.0[row].as_array_of_cells()))
    }
}

/// The records that count in one position.
pub(super) struct Rows<'a>([&'a [Cell<i16>; ARRIVALS]; 3]);

impl Rows<'_> {
    pub(super) fn of(&self, arrival: Arrival) -> i32 {
        self.0
            .iter()
            .map(|row| i32::from(row[arrival.0].get()))
            .sum()
    }

    pub(super) fn credit(&self, arrival: Arrival, points: i32) {
        let points = points.clamp(-BEST_RECORD, BEST_RECORD);
        for row in self.0 {
            let record = i32::from(row[arrival.0].get());
            row[arrival.0].set((record + points - record * points.abs() / BEST_RECORD) as i16);
        }
    }
}
