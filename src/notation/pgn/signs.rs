//! The signs that annotators write in place of a glyph's number.

use crate::board::Glyph;

#[rustfmt::skip]
const SIGNS: [(&str, u8); 43] = [
    ("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6),
    ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7),
    ("=", 10), ("∞", 13), ("~", 13),
    ("⩲", 14), ("+=", 14), ("+/=", 14), ("⩱", 15), ("=+", 15), ("=/+", 15),
    ("±", 16), ("+/-", 16), ("∓", 17), ("-/+", 17),
    ("+-", 18), ("+--", 18), ("-+", 19), ("--+", 19),
    ("⨀", 22), ("⊙", 22), ("⟳", 32), ("↑", 36), ("→", 40), ("=/∞", 44), ("=∞", 44),
    ("⇆", 132), ("⊕", 138), ("∆", 140), ("Δ", 140), ("⌓", 142),
    ("N", 146), ("TN", 146), ("RR", 145),
];

/// The glyph whose sign begins `text`, and the length of that sign. Of `!` and
/// `!?` the longer wins, and any dash will do for a hyphen.
pub(super) fn leading_sign(text: &str) -> Option<(Glyph, usize)> {
    let length = |sign: &str| {
        let mut symbols = text.chars();
        let fits = sign
            .chars()
            .all(|wanted| symbols.next().map(undash) == Some(wanted));
        fits.then(|| text.len() - symbols.as_str().len())
    };
    let fitting = SIGNS
        .iter()
        .filter_map(|&(sign, number)| Some((Glyph(number), length(sign)?)));
    fitting.max_by_key(|&(_, length)| length)
}

/// A hyphen for any of the dashes that word processors make of one.
pub(super) fn undash(symbol: char) -> char {
    if matches!(symbol, '‐' | '‑' | '–' | '—' | '−') {
        '-'
    } else {
        symbol
    }
}
