use super::*;
use crate::common::words;

const SOURCE: &str = r#"//! A header.
use std::fmt::{self, Debug};

/// A kind.
#[derive(
    Clone,
)]
pub enum Kind {
    /// Slides.
    Rook,
    Pawn {
        moved: bool,
    },
    King(u8),
}

const BRACE: [char; 1] = [
    '}',
];

impl<F: Fn() -> u8> Piece<F>
where
    F: Clone,
{
    /// One.
    pub(crate) const fn one() -> &'static str {
        "}"
    }

    fn two() {}

    fn three() {}
}

impl fmt::Display for Kind {
    fn fmt(&self) {}
}

impl Debug for Kind {
    fn fmt(&self) {}
}

trait Rules {
    fn moves(&self);

    fn play(&self);
}

#[cfg(test)]
mod tests {
    #[test]
    fn works() {}
}
"#;

fn shown(items: &str) -> Result<String> {
    let lines = excerpt(&Source::parse("a.rs", SOURCE), &words::split(items)?)?;
    Ok(lines.join("\n"))
}

#[test]
fn methods_of_one_impl_share_its_header() {
    let expected = "\
impl<F: Fn() -> u8> Piece<F>
where
    F: Clone,
{
    /// One.
    pub(crate) const fn one() -> &'static str {
        \"}\"
    }

    fn three() {}
}

const BRACE: [char; 1] = [
    '}',
];";
    assert_eq!(shown("Piece::one Piece::three BRACE").unwrap(), expected);
}

#[test]
fn members_left_out_become_an_ellipsis() {
    let expected = "\
/// A kind.
#[derive(
    Clone,
)]
pub enum Kind {
    /// Slides.
    Rook,
    // …
}";
    assert_eq!(shown("Kind{Rook}").unwrap(), expected);
    let expected = "trait Rules {\n    // …\n\n    fn play(&self);\n}";
    assert_eq!(shown("Rules{play}").unwrap(), expected);
}

#[test]
fn an_impl_is_found_by_its_trait() {
    let expected = "impl fmt::Display for Kind {\n    fn fmt(&self) {}\n}";
    for selector in [
        "impl:Display",
        "impl:Display:Kind",
        "impl:Display:Kind::fmt",
    ] {
        assert_eq!(shown(selector).unwrap(), expected);
    }
}

#[test]
fn a_test_can_be_named_but_is_no_part_of_the_whole_file() {
    assert_eq!(shown("works").unwrap(), "#[test]\nfn works() {}");
    let whole = without_tests(&Source::parse("a.rs", SOURCE)).join("\n");
    assert!(whole.ends_with("fn play(&self);\n}"));
}

#[test]
fn a_wrong_name_gets_a_reason() {
    let reason = |items| shown(items).unwrap_err();
    assert_eq!(reason("two"), "a.rs has no `two`, but it has `Piece::two`");
    assert_eq!(reason("Kind{Queen}"), "`Kind` has no `Queen`");
    assert!(reason("Kind::fmt").starts_with("`Kind::fmt` is ambiguous in a.rs"));
}
