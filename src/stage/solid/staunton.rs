//! Our own set, in the Staunton pattern. Lengths are in hundredths of a square.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use kurbo::{Affine, BezPath, Vec2};

use super::carving::{rounded, skin};
use super::model::UNIT;
use super::{Face, Model, PieceSet, Tone, Vec3, knight};
use crate::board::Role;

/// The foot that every piece stands on, for a radius of 100.
const FOOT: &str = "M100 0 V16 Q100 27 90 32 L79 36 Q82 42 76 47 L58 55";

const PAWN: &str = concat!(
    "M16.8 15.9 Q9.5 27 8.5 51 ",    // stem
    "M15.5 51 Q18 53 16 55.5 L6 60", // collar
);

const KNIGHT: &str = "H0";

const BISHOP: &str = concat!(
    "M18.5 17.6 Q9.5 32 8.5 65 ",        // stem
    "M18 65 Q20.5 67 18.5 69.5 L11 72 ", // collar
    "Q13.5 74 11.5 76.5 L8 78 ",         // bead
    "C24 86 17 104 2.5 119",             // mitre
);

const ROOK: &str = concat!(
    "M21 17 Q16.5 32 15.5 66 ", // tower
    "L23 73 V84 H16 ",          // turret
    "H0",                       // its floor
);

const QUEEN: &str = concat!(
    "M20.3 19.2 Q10 38 9.5 82 ",           // stem
    "M20 82 Q22.5 84 20.5 86.5 L12.5 89 ", // collar
    "Q15 91 13 93.5 L10 95 ",              // bead
    "Q10.5 110 18.5 122 H12 ",             // coronet
    "C12 128 7 131 0 132",                 // cap
);

const KING: &str = concat!(
    "M20.9 19.8 Q11 40 10.5 87 ",           // stem
    "M21 87 Q23.5 89 21.5 91.5 L13.5 94 ",  // collar
    "Q16 96 14 98.5 L11 100 ",              // bead
    "Q12 114 19.5 125 Q20.5 127.5 17 129 ", // crown
    "C14 133 8 135 0 135.5",                // dome
);

impl PieceSet {
    /// The set that is used unless a scene names another.
    pub fn staunton() -> &'static PieceSet {
        static SET: LazyLock<PieceSet> = LazyLock::new(|| PieceSet::new(model));
        &SET
    }
}

fn model(role: Role) -> Model {
    match role {
        Role::Pawn => turn(29.0, PAWN).with_ball(at(0.0, 0.0, 72.0), 15.5 * UNIT),
        Role::Knight => turn(33.0, KNIGHT).with_faces(knight::head()),
        Role::Bishop => bishop(),
        Role::Rook => rook(),
        Role::Queen => queen(),
        Role::King => turn(36.0, KING).with_faces(cross()),
    }
}

/// Turns a body on a foot of this radius.
fn turn(radius: f64, body: &str) -> Model {
    let foot = BezPath::from_svg(FOOT).expect("the foot is valid path data");
    let foot = (Affine::scale(radius / 100.0) * foot).to_svg();
    Model::turned(&format!("{foot} {body}")).expect("our profiles can be turned")
}

fn at(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3::new(x, y, z) * UNIT
}

/// The point at this radius and height, so many whole turns round the axis.
fn around(turns: f64, radius: f64, height: f64) -> Vec3 {
    let level = Vec2::from_angle(turns * TAU) * radius;
    at(level.x, level.y, height)
}

fn rook() -> Model {
    let mut rook = turn(33.0, ROOK);
    if let Some(floor) = rook.sections.last_mut() {
        floor.tone = Tone::Dim;
    }
    let merlon = |index: u8| {
        let start = (f64::from(index) + 0.17) / 6.0;
        let plan = [
            (0.0, 23.0),
            (0.055, 23.0),
            (0.11, 23.0),
            (0.11, 16.0),
            (0.0, 16.0),
        ];
        let hoop = |z| plan.map(|(turns, radius)| around(start + turns, radius, z));
        skin(&[hoop(84.0).into(), hoop(95.0).into()], Tone::Plain)
    };
    rook.with_faces((0..6).flat_map(merlon))
}

fn queen() -> Model {
    let mut queen = turn(35.0, QUEEN).with_ball(at(0.0, 0.0, 137.0), 5.5 * UNIT);
    for index in 0..8 {
        let point = |turns, radius, z| around((f64::from(index) + turns) / 8.0, radius, z);
        let root = vec![
            point(-0.5, 18.5, 122.0),
            point(0.5, 18.5, 122.0),
            point(0.0, 13.5, 122.0),
        ];
        let tip = vec![
            point(-0.06, 22.0, 132.0),
            point(0.06, 22.0, 132.0),
            point(0.0, 21.0, 132.0),
        ];
        queen = queen
            .with_faces(skin(&[root, tip], Tone::Plain))
            .with_ball(point(0.0, 22.0, 134.0), 3.2 * UNIT);
    }
    queen
}

/// Four arms that widen from the middle, as on the flat king.
fn cross() -> Vec<Face> {
    let arm = |out: Vec2, length: f64| {
        let hoop = |reach: f64, half: f64| {
            let corner = |(side, y): (f64, f64)| {
                let point = out * reach + Vec2::new(out.y, -out.x) * side * half;
                at(point.x, y, 151.0 + point.y)
            };
            Vec::from([(-1.0, -3.0), (1.0, -3.0), (1.0, 3.0), (-1.0, 3.0)].map(corner))
        };
        skin(&[hoop(0.0, 2.2), hoop(length, 5.5)], Tone::Plain)
    };
    let arms = [
        (0.0, -1.0, 16.0),
        (-1.0, 0.0, 12.5),
        (1.0, 0.0, 12.5),
        (0.0, 1.0, 13.0),
    ];
    let each = arms.map(|(x, z, length)| arm(Vec2::new(x, z), length));
    each.concat()
}

fn bishop() -> Model {
    let bishop = turn(32.0, BISHOP);
    let slit = slit(&bishop);
    bishop
        .with_faces(slit)
        .with_ball(at(0.0, 0.0, 122.0), 4.8 * UNIT)
}

/// The strip of the mitre's surface that a slanting saw would take away.
fn slit(bishop: &Model) -> Vec<Face> {
    let mitre = bishop.sections.last().map_or(&[][..], |top| &top.rings);
    let edge = |ring: &super::Ring, offset: f64, side: f64| {
        let x = (0.75 * (ring.height - 0.96) + offset).min(ring.radius);
        Vec3::new(x, side * (ring.radius.powi(2) - x * x).sqrt(), ring.height)
    };
    let is_cut =
        |pair: &&[super::Ring]| pair[0].height > 0.9 && edge(&pair[0], -0.022, 1.0).y > 0.0;
    let mut faces = Vec::new();
    for pair in mitre.windows(2).filter(is_cut) {
        for side in [-1.0, 1.0] {
            let corners = [(0, 0.022), (0, -0.022), (1, -0.022), (1, 0.022)];
            let corners = corners.map(|(ring, offset)| edge(&pair[ring], offset * side, side));
            faces.push(Face::flat(corners.into(), Tone::Inlay));
        }
    }
    rounded(faces)
}
