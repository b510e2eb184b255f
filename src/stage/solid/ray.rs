//! A line of sight.

use super::Vec3;
use crate::stage::Spot;

/// Half a line: it starts somewhere and goes on for ever.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// Which way it goes. The length does not matter.
    pub direction: Vec3,
}

impl Ray {
    /// The spot that the ray is above when it is at this height, if it ever is.
    pub fn spot_at(&self, height: f64) -> Option<Spot> {
        let steps = (height - self.origin.z) / self.direction.z;
        let point = self.origin + self.direction * steps;
        (steps.is_finite() && steps > 0.0).then_some(point.spot())
    }

    /// By how much the ray's line misses a point.
    pub(super) fn distance_to(&self, point: Vec3) -> f64 {
        (point - self.origin).cross(self.direction.unit()).length()
    }
}
