//! The shapes of the six pieces, as SVG path data.
//!
//! In a path, `M` moves the pen, `L` draws a line, `H` and `V` draw a horizontal and a vertical
//! one, `Q` and `C` draw curves with one and two control points, and `Z` closes the shape.
//!
//! Each body is one outline that starts at the left of the base and runs clockwise, so a symmetric
//! piece names its parts on the way up and again on the way down. The light comes from the left.
//! Inner lines stop just short of the edge, or a black piece's pale ones would cut its outline.
//! Stroking a curve is the slowest part of painting a board, so curves are few and long.

use crate::board::Role;

/// One piece, as SVG path data in a box 100 wide and 100 high, y pointing down.
pub(super) struct Drawing {
    /// The silhouette: filled with the body colour (non-zero rule), then, after `shade`, stroked
    /// with the outline colour.
    pub(super) body: &'static str,
    /// Filled with the shade colour (on a black piece, a lighter sheen), over the body and under
    /// the outline. May be empty.
    pub(super) shade: &'static str,
    /// Inner lines, stroked in the detail colour.
    pub(super) lines: &'static str,
    /// Small things filled in the detail colour, such as the knight's eye. May be empty.
    pub(super) spots: &'static str,
}

/// The width of the stroke around `body`, in the units of the box.
pub(super) const OUTLINE_WIDTH: f64 = 2.8;

/// The width of the stroke along `lines`, in the units of the box.
pub(super) const LINE_WIDTH: f64 = 2.2;

/// The drawing of a role. White and Black share it and differ only in colour.
pub(super) fn drawing(role: Role) -> &'static Drawing {
    match role {
        Role::Pawn => &PAWN,
        Role::Knight => &KNIGHT,
        Role::Bishop => &BISHOP,
        Role::Rook => &ROOK,
        Role::Queen => &QUEEN,
        Role::King => &KING,
    }
}

const PAWN: Drawing = Drawing {
    body: concat!(
        "M25 90 V86 Q25 81 31 80 ",               // base
        "Q41 70 42 54 ",                          // stem
        "H35 Q32 48 42 45 ",                      // collar
        "C32 37 37 22 50 22 C63 22 68 37 58 45 ", // head
        "Q68 48 65 54 H58 ",                      // collar
        "Q59 70 69 80 ",                          // stem
        "Q75 81 75 86 V90 Z",                     // base
    ),
    shade: concat!(
        "M51 22 C63 23 68 37 58 45 H49 C59 40 60 29 51 22 Z ", // head
        "M42 54 H58 Q59 70 69 80 H59 Q53 70 52 59 Z ",         // stem
        "M63 80 H69 Q75 81 75 86 V90 H66 Q67 83 63 80 Z",      // base
    ),
    lines: "M43.5 54 H56.5 M32.5 80 H67.5",
    spots: "",
};

const KNIGHT: Drawing = Drawing {
    body: concat!(
        "M21 90 V86 Q21 81 28 80 ",                 // base
        "C26 66 42 62 46 51 ",                      // chest
        "Q40 55 33 53 ",                            // jaw
        "C28 55 28 63 21 62 ",                      // chin
        "C14 61 9 56 12 50 ",                       // muzzle
        "C16 44 21 37 24 31 Q26 25 31 22 ",         // face
        "Q28 17 29.5 11.5 Q35 14 37 18 ",           // far ear
        "Q37.5 13 42 9.5 Q47 13 48 18 ",            // near ear
        "Q60 15 70 23 L67 25 Q77 29 81 40 L77 39 ", // mane
        "Q83 48 82 58 L78.5 55 Q81 67 73 80 ",      // mane
        "Q79 81 79 86 V90 Z",                       // base
    ),
    shade: concat!(
        "M48 18 Q60 15 70 23 L67 25 Q77 29 81 40 L77 39 ", // mane
        "Q83 48 82 58 L78.5 55 Q81 67 73 80 ",             // mane
        "H61 C74 53 67 31 48 26 Z ",                       // crest of the neck
        "M46 51 Q54 46 52 37 C59 47 53 57 39 61 Z ",       // under the cheek
        "M67 80 H73 Q79 81 79 86 V90 H70 Q71 83 67 80 Z",  // base
    ),
    lines: concat!(
        "M47 50.2 Q54 45 51.5 37 ",   // cheek
        "M19 60 L24 55 ",             // mouth
        "M48 26 C67 31 74 53 61 80 ", // crest of the neck
        "M29.5 80 H71.5",             // base
    ),
    spots: concat!(
        "M29.5 36.5 Q30 29.5 38 30.5 Q37.5 37.5 29.5 36.5 Z ", // eye
        "M15.5 54 Q15 49 20 48.5 Q21 53 15.5 54 Z",            // nostril
    ),
};

const BISHOP: Drawing = Drawing {
    body: concat!(
        "M21 90 V86 Q21 81 28 80 ",               // base
        "Q39 76 41 66 ",                          // stem
        "H33 Q30 60 39 58 ",                      // collar
        "C23 49 32 32 47 20 ",                    // mitre
        "C42 17 44 10 50 10 C56 10 58 17 53 20 ", // knob
        "C68 32 77 49 61 58 ",                    // mitre
        "Q70 60 67 66 H59 ",                      // collar
        "Q61 76 72 80 ",                          // stem
        "Q79 81 79 86 V90 Z",                     // base
    ),
    shade: concat!(
        "M53 20 C68 32 77 49 61 58 H52 C66 51 64 36 53 20 Z ", // mitre
        "M41 66 H59 Q61 76 72 80 H60 Q55 77 53 70 Z ",         // stem
        "M67 80 H72 Q79 81 79 86 V90 H70 Q71 83 67 80 Z",      // base
    ),
    lines: "M40.5 58 H59.5 M42.5 66 H57.5 M30 80 H70",
    spots: "M57.7 26 L61 29.8 Q54 37 50.5 46.5 L47 45.3 Q50 34 57.7 26 Z", // the slit
};

const ROOK: Drawing = Drawing {
    body: concat!(
        "M21 90 V86 Q21 81 27 80 ",                 // base
        "V76 L32 71 ",                              // plinth
        "Q36 56 36 40 ",                            // tower
        "L27 33 L26 16 ",                           // turret
        "H36 V24 H44.5 V16 H55.5 V24 H64 V16 H74 ", // battlements
        "L73 33 L64 40 ",                           // turret
        "Q64 56 68 71 ",                            // tower
        "L73 76 V80 ",                              // plinth
        "Q79 81 79 86 V90 Z",                       // base
    ),
    shade: concat!(
        "M68 16 H74 L73 33 L64 40 H57 L67 33 Z ",         // turret
        "M36 40 H64 Q64 56 68 71 H59 L57 45 Z ",          // tower
        "M59 71 H68 L73 76 V80 H65 V76 Z ",               // plinth
        "M67 80 H73 Q79 81 79 86 V90 H70 Q71 83 67 80 Z", // base
    ),
    lines: "M29 32.5 H71 M37.5 40 H62.5 M33.5 71 H66.5 M28.5 80 H71.5",
    spots: "",
};

const QUEEN: Drawing = Drawing {
    body: concat!(
        "M21 90 V86 Q21 81 28 80 ",                        // base
        "Q32 77 32 73 L29 65 ",                            // band
        "Q25 50 15 32 ",                                   // coronet
        "C9 32 9 23 15 23 C20 23 21 29 18 31 ",            // first pearl
        "L33 49 L30.5 22.5 ",                              // dip
        "C24 21 26 13 31 13 C37 13 38 21 33 22.5 ",        // second pearl
        "L43 46 L48.5 18 ",                                // dip
        "C43 16 44.5 8.5 50 8.5 C55.5 8.5 57 16 51.5 18 ", // middle pearl
        "L57 46 L67 22.5 ",                                // dip
        "C62 21 63 13 69 13 C74 13 76 21 69.5 22.5 ",      // fourth pearl
        "L67 49 L82 31 ",                                  // dip
        "C79 29 80 23 85 23 C91 23 91 32 85 32 ",          // fifth pearl
        "Q75 50 71 65 ",                                   // coronet
        "L68 73 Q68 77 72 80 ",                            // band
        "Q79 81 79 86 V90 Z",                              // base
    ),
    shade: concat!(
        "M85 32 Q75 50 71 65 L62 63 Q69 48 85 32 Z ", // coronet
        "M62 63 L71 65 L68 73 Q68 77 72 80 H63 Q59 73 62 63 Z ", // band
        "M67 80 H72 Q79 81 79 86 V90 H70 Q71 83 67 80 Z", // base
    ),
    lines: "M30.7 64.5 Q50 58 69.3 64.5 M33.7 72.5 Q50 68 66.3 72.5 M30 80 H70",
    spots: "",
};

const KING: Drawing = Drawing {
    body: concat!(
        "M21 90 V86 Q21 81 28 80 ",                   // base
        "Q32 77 32 73 L29 65 ",                       // band
        "C26 57 16 53 16 44 C16 34 29 31 40 36 ",     // arch
        "Q41 30 46 28 ",                              // dome
        "L47 21 L39 22 V13.5 L47 14.5 L45.5 7.5 ",    // cross
        "H54.5 L53 14.5 L61 13.5 V22 L53 21 L54 28 ", // cross
        "Q59 30 60 36 ",                              // dome
        "C71 31 84 34 84 44 C84 53 74 57 71 65 ",     // arch
        "L68 73 Q68 77 72 80 ",                       // band
        "Q79 81 79 86 V90 Z",                         // base
    ),
    shade: concat!(
        "M70 34 Q84 34 84 44 C84 53 74 57 71 65 L62 63 C66 53 82 44 70 34 Z ", // arch
        "M62 63 L71 65 L68 73 Q68 77 72 80 H63 Q59 73 62 63 Z ",               // band
        "M67 80 H72 Q79 81 79 86 V90 H70 Q71 83 67 80 Z",                      // base
    ),
    lines: concat!(
        "M40 37.5 Q40 49 44 61 M60 37.5 Q60 49 56 61 ", // dome
        "M30.7 64.5 Q50 58 69.3 64.5 M33.7 72.5 Q50 68 66.3 72.5 ", // band
        "M30 80 H70",                                   // base
    ),
    spots: "M50 38 L54 44 L50 51 L46 44 Z", // a jewel
};
