//! The knight's head. It is drawn from the side, looking left, in hundredths of a square.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::carving::{rounded, skin};
use super::model::UNIT;
use super::{Face, Tone, Vec3};

/// A cut through the horse: one end, the other, and half its thickness.
type Rib = ((f64, f64), (f64, f64), f64);

/// From the throat to the crest: up the neck, over the poll and down the face.
const BODY: [Rib; 15] = [
    ((-20.0, 16.0), (20.0, 16.0), 18.5),
    ((-23.5, 26.0), (20.5, 27.0), 18.0), // chest
    ((-21.0, 38.0), (22.5, 42.0), 16.0),
    ((-13.0, 50.0), (24.0, 57.0), 14.0),
    ((-5.5, 60.0), (22.5, 73.0), 11.5),
    ((-2.0, 67.0), (17.0, 87.0), 10.5), // throat
    ((-3.5, 67.0), (8.0, 97.0), 11.5),
    ((-8.0, 63.5), (-3.0, 101.0), 15.0), // cheek
    ((-15.0, 63.0), (-13.0, 98.0), 15.0),
    ((-20.5, 65.0), (-21.5, 90.0), 12.0), // brow
    ((-25.0, 63.5), (-30.0, 80.5), 8.5),
    ((-28.5, 59.0), (-37.5, 73.0), 8.5), // muzzle
    ((-32.0, 56.0), (-42.0, 67.5), 9.0),
    ((-36.5, 55.5), (-43.0, 62.5), 7.5),
    ((-40.0, 57.0), (-42.0, 59.5), 4.0),
];

const EAR: [Rib; 3] = [
    ((-9.0, 96.0), (1.0, 96.5), 3.2),
    ((-10.0, 105.0), (-0.5, 105.0), 3.4),
    ((-8.5, 116.0), (-7.5, 116.0), 0.4),
];

/// The horse looks a little towards the other side, so that both players see its profile.
const TURN: f64 = -0.15;

/// All of the horse that is above the foot.
pub(super) fn head() -> Vec<Face> {
    let mut faces = limb(&BODY, 12, 0.0);
    faces.extend(mane());
    for side in [-1.0, 1.0] {
        faces.extend(limb(&EAR, 5, 7.0 * side));
        faces.push(spot((-16.0, 87.0), 12.4 * side, Vec2::new(3.4, 2.2))); // eye
        faces.push(spot((-38.0, 66.5), 7.8 * side, Vec2::new(1.7, 2.0))); // nostril
    }
    faces
}

/// A point of the drawing, this far to the horse's right.
fn place(point: Point, aside: f64) -> Vec3 {
    let level = Vec2::from_angle(TURN) * point.x + Vec2::from_angle(TURN + TAU / 4.0) * aside;
    Vec3::new(level.x, level.y, point.y) * UNIT
}

/// A smooth skin over ribs. Each rib is an oval with this many corners, a little squared off.
fn limb(ribs: &[Rib], corners: u8, aside: f64) -> Vec<Face> {
    let hoop = |&(front, back, half): &Rib| {
        let corner = |index: u8| {
            let round = Vec2::from_angle(TAU * (f64::from(index) + 0.5) / f64::from(corners));
            let squared = |x: f64| x.abs().powf(0.8).copysign(x);
            let point = Point::from(front).lerp(back.into(), 0.5 + 0.5 * squared(round.x));
            place(point, aside + half * squared(round.y))
        };
        (0..corners).map(corner).collect()
    };
    let hoops: Vec<_> = ribs.iter().map(hoop).collect();
    rounded(skin(&hoops, Tone::Plain))
}

/// A ridge along the crest, cut into locks.
fn mane() -> Vec<Face> {
    let hoop = |root: Point, tip: Point| {
        let corners = [(root, -4.5), (tip, -2.0), (tip, 2.0), (root, 4.5)];
        Vec::from(corners.map(|(point, aside)| place(point, aside)))
    };
    let mut hoops = Vec::new();
    for pair in BODY[1..8].windows(2) {
        let (low, high) = (Point::from(pair[0].1), Point::from(pair[1].1));
        let along = (high - low).normalize();
        let out = Vec2::new(along.y, -along.x);
        for (part, length) in [(0.0, 4.5), (0.2, 8.5), (0.999, 4.5)] {
            let crest = low.lerp(high, part);
            hoops.push(hoop(crest - out, crest + out * length));
        }
    }
    skin(&hoops, Tone::Dim)
}

/// A small oval on the side of the head, which narrows towards the muzzle.
fn spot(centre: (f64, f64), aside: f64, size: Vec2) -> Face {
    let corner = |index: u8| {
        let round = Vec2::from_angle(-aside.signum() * TAU * f64::from(index) / 8.0);
        let offset = Vec2::new(round.x * size.x, round.y * size.y + 0.3 * round.x * size.x);
        let inward = 0.4 * (offset.y - offset.x);
        place(
            Point::from(centre) + offset,
            aside - inward * aside.signum(),
        )
    };
    Face::flat((0..8).map(corner).collect(), Tone::Inlay)
}
