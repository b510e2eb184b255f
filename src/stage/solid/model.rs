//! The solid shape of a piece, and a set of six of them.

use std::sync::Arc;

use kurbo::{Affine, BezPath};

use super::{Carving, Face, Ray, Section, Vec3};
use crate::board::Role;

/// Profiles are measured in hundredths of a square, as the flat drawings are.
pub(super) const UNIT: f64 = 0.01;

/// A piece's shape, standing at the origin, as White's pieces stand.
#[derive(Clone, Debug)]
pub struct Model {
    /// What was turned, from the bottom up.
    pub(crate) sections: Vec<Section>,
    /// What was carved on top of that.
    pub(crate) carvings: Vec<Carving>,
    /// How high its top is.
    pub(crate) height: f64,
}

/// A profile that a lathe cannot follow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot turn the profile {profile:?}: {cause}")]
pub struct ProfileError {
    profile: String,
    cause: String,
}

impl Model {
    /// The tallest that a model may be, in squares.
    pub(crate) const TALLEST: f64 = 1.7;

    /// Turns a piece from SVG path data, in which `x` is the radius and `y` the height,
    /// in hundredths of a square. The path climbs from the foot, and each segment is
    /// shaded by itself: a `C` curve as an egg, and any other as a cone.
    ///
    /// ```
    /// let draughtsman = rookbook::stage::solid::Model::turned("M40 0 V14 L36 18 H0")?;
    /// # Ok::<(), rookbook::stage::solid::ProfileError>(())
    /// ```
    ///
    /// # Errors
    /// If the data is not a path, or it turns downwards, or it does not fit on a square.
    pub fn turned(profile: &str) -> Result<Model, ProfileError> {
        let refuse = |cause: &str| ProfileError {
            profile: profile.to_owned(),
            cause: cause.to_owned(),
        };
        if !profile.trim_start().starts_with(['M', 'm']) {
            return Err(refuse("it must start with M"));
        }
        let path = BezPath::from_svg(profile).map_err(|error| refuse(&error.to_string()))?;
        let path = Affine::scale(UNIT) * path;
        let sections: Vec<Section> = path.segments().map(Section::spin).collect();
        let rings = || sections.iter().flat_map(|section| &section.rings);
        if sections.is_empty() || !rings().all(|ring| ring.facing.x > -0.01) {
            return Err(refuse("every segment must climb or run level"));
        }
        let fits = |x: f64, most: f64| (0.0..=most + 1e-9).contains(&x);
        if !rings().all(|ring| fits(ring.radius, 0.5) && fits(ring.height, Model::TALLEST)) {
            return Err(refuse("radii go from 0 to 50, and heights from 0 to 170"));
        }
        Ok(Model {
            height: rings().map(|ring| ring.height).fold(0.0, f64::max),
            sections,
            carvings: Vec::new(),
        })
    }

    pub(super) fn with_ball(mut self, centre: Vec3, radius: f64) -> Model {
        self.height = self.height.max(centre.z + radius);
        self.carvings.push(Carving::Ball { centre, radius });
        self
    }

    pub(super) fn with_faces(mut self, faces: impl IntoIterator<Item = Face>) -> Model {
        for face in faces {
            let heights = face.corners.iter().map(|corner| corner.z);
            self.height = heights.fold(self.height, f64::max);
            self.carvings.push(Carving::Face(face));
        }
        self
    }

    /// Whether a ray touches any part of it.
    pub(crate) fn is_hit_by(&self, ray: &Ray) -> bool {
        // Most rays are nowhere near, and a ball around the whole model tells them so.
        let middle = Vec3::UP * (self.height / 2.0);
        ray.distance_to(middle) <= middle.z.hypot(0.5)
            && (self.sections.iter().any(|part| part.is_hit_by(ray))
                || self.carvings.iter().any(|part| part.is_hit_by(ray)))
    }
}

/// A model for each role. It is cheap to clone, and equal only to its clones.
#[derive(Clone, Debug)]
pub struct PieceSet(Arc<[Model; 6]>);

impl PieceSet {
    /// The set of whatever `model` makes for each role.
    pub fn new(model: impl FnMut(Role) -> Model) -> PieceSet {
        PieceSet(Arc::new(Role::ALL.map(model)))
    }

    /// The model of a role.
    pub(crate) fn model(&self, role: Role) -> &Model {
        &self.0[role as usize]
    }
}

impl PartialEq for PieceSet {
    fn eq(&self, other: &PieceSet) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
