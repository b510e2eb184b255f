//! Painting what was turned on a lathe: one outline and one gradient for each section.

use std::f64::consts::PI;

use kurbo::{BezPath, Shape, Vec2};
use piet::{FixedGradient, FixedLinearGradient, RenderContext};

use super::carved::bulb;
use super::light::stop;
use super::piece::Sitter;
use super::polygon;
use crate::stage::solid::{Ring, Section, Tone, Vec3};

/// The most that an outline goes round the axis in one straight line, in radians.
const STRIDE: f64 = 0.22;

pub(super) fn paint_section(
    rc: &mut impl RenderContext,
    sitter: &Sitter,
    section: &Section,
    above: Option<&Section>,
) {
    let outline = outline(sitter, section);
    if section.is_bulb {
        return rc.fill(&outline, &bulb(sitter, outline.bounding_box()));
    }
    let waist = section.waist();
    // A shelf is much the same colour all over, and a plain fill costs far less.
    if waist.facing.y > 0.85 {
        return rc.fill(&outline, &sitter.shade(section.tone, Vec3::UP));
    }
    rc.fill(&outline, &across(sitter, waist, section.tone));
    if let Some(ledge) = above.map(Section::waist)
        && ledge.height > waist.height + 0.15
        && ledge.radius > 1.05 * waist.radius
    {
        rc.fill(&outline, &beneath(sitter, ledge));
    }
}

/// How far round a ring the eye can see, to either side of its nearest point.
///
/// The edge is where the line of sight grazes the surface. A surface that faces well
/// upwards is seen all the way round, and one that faces well downwards not at all.
fn edge_angle(eye: Vec3, ring: Ring) -> f64 {
    let (away, above) = (eye.spot().to_vec2().hypot(), eye.z - ring.height);
    let outwards = ring.facing.x.max(1e-9);
    let cosine = (ring.radius - above * ring.facing.y / outwards) / away;
    cosine.clamp(-1.0, 1.0).acos()
}

/// The level direction that is this far round from the one towards the eye.
fn bearing(sitter: &Sitter, angle: f64) -> Vec2 {
    Vec2::from_angle(sitter.eye.y.atan2(sitter.eye.x) + angle)
}

fn on_ring(ring: Ring, bearing: Vec2) -> Vec3 {
    Vec3::above((bearing * ring.radius).to_point(), ring.height)
}

/// Goes from the front of the lowest ring, up the edge and round to the back of the
/// highest. The other half is its mirror image.
fn outline(sitter: &Sitter, section: &Section) -> BezPath {
    let rings = &section.rings;
    let edges = rings
        .iter()
        .map(|&ring| (ring, edge_angle(sitter.eye, ring)));
    let mut half = vec![(rings[0], 0.0)];
    for (ring, angle) in edges.chain([(rings[rings.len() - 1], PI)]) {
        let (last, last_angle) = half[half.len() - 1];
        let steps = ((angle - last_angle).abs() / STRIDE) as u8 + 1;
        for step in 1..=steps {
            let part = f64::from(step) / f64::from(steps);
            half.push((
                last.towards(ring, part),
                last_angle + (angle - last_angle) * part,
            ));
        }
    }
    let mirrored = half.iter().rev().map(|&(ring, angle)| (ring, -angle));
    let whole = half.iter().copied().chain(mirrored);
    polygon(whole.map(|(ring, angle)| sitter.pixel(on_ring(ring, bearing(sitter, angle)))))
}

/// The colours of a ring, from its left to its right.
fn across(sitter: &Sitter, ring: Ring, tone: Tone) -> FixedGradient {
    let sample = |sideways: f64| {
        let level = bearing(sitter, sideways.asin()) * ring.facing.x;
        let normal = Vec3::above(level.to_point(), ring.facing.y);
        stop(0.5 + sideways / 2.0, sitter.shade(tone, normal))
    };
    let samples = [-1.0, -0.88, -0.7, -0.52, -0.3, 0.0, 0.35, 0.65, 0.85, 1.0];
    FixedGradient::Linear(FixedLinearGradient {
        start: sitter.pixel(on_ring(ring, bearing(sitter, -PI / 2.0))),
        end: sitter.pixel(on_ring(ring, bearing(sitter, PI / 2.0))),
        stops: samples.map(sample).into(),
    })
}

/// The shade that a ledge throws on what is under it.
fn beneath(sitter: &Sitter, ledge: Ring) -> FixedGradient {
    let lip = on_ring(ledge, bearing(sitter, 0.0));
    let dark = sitter.material.shade(Tone::Plain, 0.14);
    FixedGradient::Linear(FixedLinearGradient {
        start: sitter.pixel(lip),
        end: sitter.pixel(lip - Vec3::UP * 0.26),
        stops: vec![
            stop(0.0, dark.with_alpha(0.85)),
            stop(1.0, dark.with_alpha(0.0)),
        ],
    })
}
