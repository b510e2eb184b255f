//! Other sizes of board, other sets of pieces, and canvases of any size.

use rookbook::board::{Piece, Role};
use rookbook::stage::solid::{Model, PieceSet};
use rookbook::stage::{Pose, Sprite};

use super::*;

#[test]
fn a_small_board_has_trays_that_can_be_picked_from() {
    let mut scene = seen(Board::EMPTY, orbited(25.0, 0.0));
    scene.shape = Shape {
        files: 4,
        ranks: 4,
        trays: true,
    };
    let in_hand = |piece| Sprite {
        piece,
        place: Place::Hand(piece),
        pose: Pose::Standing,
    };
    let pieces = Piece::all().filter(|piece| !matches!(piece.role, Role::Queen | Role::King));
    scene.sprites = pieces.map(in_hand).collect();
    let hands = scene.sprites.iter().map(|sprite| sprite.place);
    let view = scene.view(CANVAS);
    for place in hands.chain(scene.shape.squares().map(Place::from)) {
        assert_eq!(view.pointer(view.aim(place)).place, Some(place));
    }
    assert_eq!(view.pointer(pixel(&scene, above("e5", 0.0))).square, None);
}

#[test]
fn another_set_is_both_painted_and_picked() {
    let mut scene = seen("8/8/8/8/4k3/8/8/8".parse().unwrap(), Camera::default());
    let crown = pixel(&scene, above("e4", 1.2));
    let look = |scene: &Scene| {
        let color = Picture::of(scene, CANVAS).unwrap().color_at(crown).unwrap();
        let is_dark = color.as_rgba8().0 < 150;
        (is_dark, scene.view(CANVAS).pointer(crown).place)
    };
    assert_eq!(look(&scene), (true, Some(sq("e4").into())));
    scene.models = Some(PieceSet::new(|_| {
        Model::turned("M40 0 V14 L36 18 H0").unwrap()
    }));
    assert_eq!(look(&scene), (false, Some(sq("e5").into())));
}

#[test]
fn a_profile_that_cannot_be_turned_is_refused() {
    for (profile, cause) in [
        ("", "start with M"),
        ("V10", "start with M"),
        ("M10 0", "must climb"),
        ("M10 20 V0", "must climb"),
        ("M10 0 L10 0", "must climb"),
        ("M60 0 V10", "radii go from 0 to 50"),
        ("M10 0 V200", "heights from 0 to 170"),
        ("M10 0 V", "M10 0 V"),
    ] {
        let error = Model::turned(profile).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_piece_carried_far_off_is_painted_on_any_canvas() {
    let scene = after(example::stage(), "orbit 0 -90; press e2; hover off");
    for size in [(1.0, 1.0), (3.0, 900.0), (900.0, 3.0)] {
        Picture::of(&scene, size.into()).unwrap();
    }
    assert_eq!(scene.view(Size::ZERO).pointer(Point::ZERO).place, None);
}
