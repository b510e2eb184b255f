//! What a lathe cannot make: battlements, pearls, a cross, a horse's head.

use super::{Ray, Vec3};

/// How a surface is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    /// Darker, as a hollow or a mane is.
    Dim,
    /// A detail that is let into the surface, such as an eye.
    Inlay,
}

/// One small part of a model.
#[derive(Clone, Debug)]
pub(crate) enum Carving {
    Ball { centre: Vec3, radius: f64 },
    Face(Face),
}

/// A polygon on a model's surface.
#[derive(Clone, Debug)]
pub(crate) struct Face {
    /// Anticlockwise, as seen from outside.
    pub(crate) corners: Vec<Vec3>,
    /// Which way the surface faces at each corner. On a rounded surface they differ.
    pub(crate) normals: Vec<Vec3>,
    /// Which way the polygon itself faces.
    pub(crate) normal: Vec3,
    pub(crate) centre: Vec3,
    pub(crate) tone: Tone,
}

impl Face {
    pub(super) fn flat(corners: Vec<Vec3>, tone: Tone) -> Face {
        let sum = |a: Vec3, b: Vec3| a + b;
        let swept = edges(&corners).map(|(from, to)| from.cross(to));
        let normal = swept.fold(Vec3::default(), sum).unit();
        let total = corners.iter().copied().fold(Vec3::default(), sum);
        Face {
            normals: vec![normal; corners.len()],
            normal,
            centre: total * (1.0 / corners.len() as f64),
            corners,
            tone,
        }
    }
}

impl Carving {
    pub(crate) fn centre(&self) -> Vec3 {
        match self {
            Carving::Ball { centre, .. } => *centre,
            Carving::Face(face) => face.centre,
        }
    }

    pub(super) fn is_hit_by(&self, ray: &Ray) -> bool {
        match self {
            Carving::Ball { centre, radius } => ray.distance_to(*centre) <= *radius,
            // The ray goes through a convex face if it passes every edge on the same side.
            Carving::Face(face) => edges(&face.corners).all(|(from, to)| {
                let side = (from - ray.origin).cross(to - ray.origin);
                side.dot(ray.direction) <= 0.0
            }),
        }
    }
}

/// Each corner with the next, all the way round.
fn edges(corners: &[Vec3]) -> impl Iterator<Item = (Vec3, Vec3)> {
    let next = corners.iter().cycle().skip(1);
    corners.iter().copied().zip(next.copied())
}

/// Stretches a skin of flat faces over a row of hoops, and closes the far end. The hoops
/// have as many points as each other, which run anticlockwise as seen from that end.
pub(super) fn skin(hoops: &[Vec<Vec3>], tone: Tone) -> Vec<Face> {
    let mut faces = Vec::new();
    for pair in hoops.windows(2) {
        for ((a, b), (d, c)) in edges(&pair[0]).zip(edges(&pair[1])) {
            faces.push(Face::flat(vec![a, b, c, d], tone));
        }
    }
    faces.extend(hoops.last().map(|end| Face::flat(end.clone(), tone)));
    faces
}

/// Makes a skin look smooth: each corner faces the mean way of the faces that meet there.
pub(super) fn rounded(faces: Vec<Face>) -> Vec<Face> {
    let normal_at = |corner: &Vec3| {
        let meeting = faces.iter().filter(|face| face.corners.contains(corner));
        let sum = meeting.fold(Vec3::default(), |sum, face| sum + face.normal);
        sum.unit()
    };
    let round = |face: &Face| Face {
        normals: face.corners.iter().map(normal_at).collect(),
        ..face.clone()
    };
    faces.iter().map(round).collect()
}
