//! What a lathe makes: a profile, spun round an upright axis.

use kurbo::{ParamCurve, PathSeg, Vec2};

use super::{Ray, Tone};

/// A level circle round the axis.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ring {
    pub(crate) radius: f64,
    pub(crate) height: f64,
    /// Which way the surface faces here: `x` is outwards and `y` upwards.
    pub(crate) facing: Vec2,
}

/// One smooth stretch of a turned piece, such as its stem or the edge of its collar.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    /// At least two, from the bottom up.
    pub(crate) rings: Vec<Ring>,
    pub(crate) tone: Tone,
    /// Whether it curves every way, like an egg, and so is shaded as a ball is.
    pub(crate) is_bulb: bool,
}

impl Ring {
    /// The ring that is this part of the way to another.
    pub(crate) fn towards(self, other: Ring, part: f64) -> Ring {
        Ring {
            radius: self.radius + (other.radius - self.radius) * part,
            height: self.height + (other.height - self.height) * part,
            facing: self.facing.lerp(other.facing, part),
        }
    }
}

impl Section {
    /// Spins one segment of a profile, in which `x` is the radius and `y` the height.
    pub(super) fn spin(segment: PathSeg) -> Section {
        let steps: u8 = match segment {
            PathSeg::Line(_) => 1,
            _ if segment.start().distance(segment.end()) < 0.1 => 4,
            _ => 12,
        };
        let ring = |step: u8| {
            let t = f64::from(step) / f64::from(steps);
            let along = segment.eval(t + 0.001) - segment.eval(t - 0.001);
            Ring {
                radius: segment.eval(t).x,
                height: segment.eval(t).y,
                facing: Vec2::new(along.y, -along.x).normalize(),
            }
        };
        Section {
            rings: (0..=steps).map(ring).collect(),
            tone: Tone::Plain,
            is_bulb: matches!(segment, PathSeg::Cubic(_)),
        }
    }

    /// The ring halfway up.
    pub(crate) fn waist(&self) -> Ring {
        let last = self.rings.len() - 1;
        self.rings[last / 2].towards(self.rings[last.div_ceil(2)], 0.5)
    }

    pub(super) fn is_hit_by(&self, ray: &Ray) -> bool {
        let mut cones = self.rings.windows(2);
        cones.any(|pair| hits_cone(ray, pair[0], pair[1]))
    }
}

/// Whether a ray passes through the slice of a cone between two rings.
fn hits_cone(ray: &Ray, low: Ring, high: Ring) -> bool {
    let (Some(start), Some(end)) = (ray.spot_at(low.height), ray.spot_at(high.height)) else {
        return false;
    };
    // A part `t` of the way up, the ray is inside if it is nearer the axis than the wall is.
    let is_inside = |t| start.lerp(end, t).to_vec2().hypot() <= low.towards(high, t).radius;
    // Distance² - radius² is a parabola in `t`. It is least at an end, or where it turns.
    let (drift, flare) = (end - start, high.radius - low.radius);
    let turn = (low.radius * flare - start.to_vec2().dot(drift)) / (drift.hypot2() - flare * flare);
    is_inside(0.0) || is_inside(1.0) || is_inside(turn.clamp(0.0, 1.0))
}
