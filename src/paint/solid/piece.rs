//! Painting one solid piece, and its shadow.

use kurbo::{Affine, Circle, Point, Vec2};
use piet::{Color as Paint, FixedGradient, FixedRadialGradient, RenderContext};

use super::carved::paint_carvings;
use super::light::{Light, Material, stop};
use super::turned::paint_section;
use crate::stage::solid::{Lens, Solid, Tone, Vec3};

/// All that it takes to paint the parts of one piece, in its model's own space.
pub(super) struct Sitter<'a> {
    lens: &'a Lens,
    solid: &'a Solid<'a>,
    /// Where the eye is, as the model sees it.
    pub(super) eye: Vec3,
    pub(super) light: Light,
    pub(super) material: Material,
}

impl Sitter<'_> {
    /// The pixel at which a point of the model is seen.
    pub(super) fn pixel(&self, point: Vec3) -> Point {
        self.lens.project(self.solid.on_board(point))
    }

    /// How many pixels a length covers, at this point of the model.
    pub(super) fn pixels(&self, length: f64, point: Vec3) -> f64 {
        length * self.solid.size * self.lens.scale_at(self.solid.on_board(point))
    }

    /// The colour of a surface that faces this way.
    pub(super) fn shade(&self, tone: Tone, normal: Vec3) -> Paint {
        self.material.shade(tone, self.light.brightness(normal))
    }
}

/// The eye is above every piece, so what is higher on the axis hides what is lower.
pub(super) fn paint_solid(rc: &mut impl RenderContext, lens: &Lens, solid: &Solid) {
    let sitter = Sitter {
        lens,
        solid,
        eye: solid.in_model(lens.eye),
        light: Light::at(lens, solid.foot, |direction| solid.turned(direction)),
        material: Material::of(solid.piece.color),
    };
    let sections = &solid.model.sections;
    for (index, section) in sections.iter().enumerate() {
        paint_section(rc, &sitter, section, sections.get(index + 1));
    }
    paint_carvings(rc, &sitter, &solid.model.carvings);
}

/// A soft oval that is darkest under the foot, and fades away from the lamp.
pub(super) fn paint_shadow(rc: &mut impl RenderContext, lens: &Lens, solid: &Solid) {
    let lamp = Light::at(lens, solid.foot, |direction| direction).lamp;
    let fall = Vec2::new(-lamp.x, -lamp.y).atan2();
    let foot = solid.model.sections.first();
    let width = 1.35 * foot.map_or(0.0, |foot| foot.rings[0].radius);
    let reach = 0.2 * solid.model.height;
    let oval = lens.patch(Vec3::above(solid.foot.spot(), 0.0))
        * Affine::rotate(fall)
        * Affine::scale(solid.size)
        * Affine::translate((reach, 0.0))
        * Affine::scale_non_uniform(width + reach, width);
    let dark = |part, alpha| stop(part, Paint::rgb8(0x1C, 0x0E, 0x04).with_alpha(alpha));
    let fading = FixedGradient::Radial(FixedRadialGradient {
        center: Point::ZERO,
        origin_offset: Vec2::new(-reach / (width + reach), 0.0),
        radius: 1.0,
        stops: vec![
            dark(0.3, 0.7),
            dark(0.66, 0.38),
            dark(0.87, 0.1),
            dark(1.0, 0.0),
        ],
    });
    // A transform that squashes everything to a line is an error to some back ends.
    if oval.determinant().abs() > 1e-6 {
        let _ = rc.with_save(|rc| {
            rc.transform(oval);
            rc.fill(Circle::new(Point::ZERO, 1.0), &fading);
            Ok(())
        });
    }
}
