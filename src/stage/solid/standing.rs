//! A model, put somewhere on the board.

use super::{Model, Ray, Vec3};
use crate::board::{Color, Piece, Place};

/// One piece in space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solid<'a> {
    pub(crate) piece: Piece,
    /// What a click on it points at.
    pub(crate) place: Place,
    pub(crate) model: &'a Model,
    /// Where the middle of its underside is.
    pub(crate) foot: Vec3,
    /// How large it is, where 1 is life size.
    pub(crate) size: f64,
}

impl Solid<'_> {
    /// Black's pieces are White's turned right round. To turn one again is to turn it back.
    pub(crate) fn turned(&self, direction: Vec3) -> Vec3 {
        match self.piece.color {
            Color::White => direction,
            Color::Black => Vec3::new(-direction.x, -direction.y, direction.z),
        }
    }

    /// Where a point of the model is on the board.
    pub(crate) fn on_board(&self, point: Vec3) -> Vec3 {
        self.foot + self.turned(point) * self.size
    }

    /// Where a point on the board is to the model.
    pub(crate) fn in_model(&self, point: Vec3) -> Vec3 {
        self.turned(point - self.foot) * (1.0 / self.size)
    }

    /// It is less work to bring one ray to the model than the model's points to the ray.
    pub(super) fn is_hit_by(&self, ray: &Ray) -> bool {
        self.model.is_hit_by(&Ray {
            origin: self.in_model(ray.origin),
            direction: self.turned(ray.direction),
        })
    }
}
