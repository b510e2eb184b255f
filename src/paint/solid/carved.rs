//! Painting balls and faces.

use kurbo::{Circle, Point, Rect, Shape, Vec2};
use piet::{FixedGradient, FixedLinearGradient, FixedRadialGradient, RenderContext};

use super::light::stop;
use super::piece::Sitter;
use super::polygon;
use crate::stage::solid::{Carving, Face, Tone};

/// Paints the carvings that face the eye, from far to near.
pub(super) fn paint_carvings(rc: &mut impl RenderContext, sitter: &Sitter, carvings: &[Carving]) {
    let mut seen = Vec::new();
    for carving in carvings {
        let sight = sitter.eye - carving.centre();
        match carving {
            Carving::Face(face) if face.normal.dot(sight) <= 0.0 => {}
            // An inlay is no nearer than the surface around it, but must be painted after.
            Carving::Face(face) if face.tone == Tone::Inlay => {
                seen.push((sight.length() - 0.1, carving));
            }
            _ => seen.push((sight.length(), carving)),
        }
    }
    seen.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, carving) in seen {
        match *carving {
            Carving::Face(ref face) => paint_face(rc, sitter, face),
            Carving::Ball { centre, radius } => {
                let disc = Circle::new(sitter.pixel(centre), sitter.pixels(radius, centre));
                rc.fill(disc, &bulb(sitter, disc.bounding_box()));
            }
        }
    }
}

/// The colours of anything round that fills this box, outwards from its gleam.
pub(super) fn bulb(sitter: &Sitter, bounds: Rect) -> FixedGradient {
    let half = bounds.size().to_vec2() / 2.0;
    let levels = [
        (0.0, 1.0),
        (0.1, 0.93),
        (0.26, 0.75),
        (0.6, 0.52),
        (0.92, 0.2),
        (1.0, 0.18),
    ];
    let shade = |(part, brightness)| stop(part, sitter.material.shade(Tone::Plain, brightness));
    FixedGradient::Radial(FixedRadialGradient {
        center: bounds.center() - half * 0.12,
        origin_offset: half * -0.28,
        radius: 0.6 * (half.x + half.y),
        stops: levels.map(shade).into(),
    })
}

/// Blends between the brightnesses at the corners, so that a few faces look like a curve.
fn paint_face(rc: &mut impl RenderContext, sitter: &Sitter, face: &Face) {
    let pixels: Vec<Point> = face.corners.iter().map(|&at| sitter.pixel(at)).collect();
    let levels: Vec<f64> = face
        .normals
        .iter()
        .map(|&n| sitter.light.brightness(n))
        .collect();
    let mean = levels.iter().sum::<f64>() / levels.len() as f64;
    let range = levels
        .iter()
        .map(|level| (level - mean).abs())
        .fold(0.0, f64::max);
    let shade = |level| sitter.material.shade(face.tone, level);
    let shape = polygon(swollen(&pixels));
    match slope(&pixels, &levels).filter(|_| range > 0.015) {
        None => rc.fill(shape, &shade(mean)),
        Some(slope) => {
            let (middle, reach) = (sitter.pixel(face.centre), slope * (range / slope.hypot2()));
            let blend = |part: f64| stop(0.5 + part / 2.0, shade(mean + part * range));
            let gradient = FixedGradient::Linear(FixedLinearGradient {
                start: middle - reach,
                end: middle + reach,
                stops: [-1.0, 0.0, 1.0].map(blend).into(),
            });
            rc.fill(shape, &gradient);
        }
    }
}

/// Which way a four-cornered face gets brighter, and by how much in a pixel.
fn slope(pixels: &[Point], levels: &[f64]) -> Option<Vec2> {
    let (&[a, b, c, d], &[at_a, at_b, at_c, at_d]) = (pixels, levels) else {
        return None;
    };
    // We know the change along each diagonal: two equations, for the two unknowns.
    let (first, second) = (c - a, d - b);
    let mixed = second * (at_c - at_a) - first * (at_d - at_b);
    let slope = Vec2::new(mixed.y, -mixed.x) / first.cross(second);
    (slope.is_finite() && slope.hypot() > 1e-6).then_some(slope)
}

/// Two faces that share an edge each cover half of its pixels, and what is behind shows
/// through as a seam. So every edge is pushed out by part of a pixel.
fn swollen(corners: &[Point]) -> impl Iterator<Item = Point> {
    let count = corners.len();
    let outwards = move |from: usize| {
        let edge = corners[(from + 1) % count] - corners[from % count];
        Vec2::new(-edge.y, edge.x) * (0.45 / edge.hypot().max(0.5))
    };
    (0..count).map(move |index| corners[index] + outwards(index) + outwards(index + count - 1))
}
