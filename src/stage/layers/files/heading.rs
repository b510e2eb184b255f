//! A game's tags, put into words.

/// Gives the value of a tag.
pub(super) type Tags<'a> = &'a dyn Fn(&str) -> Option<&'a str>;

/// PGN has question marks for what nobody knows, even within a date: `1858.??.??`.
fn known<'a>(tags: Tags<'a>, name: &str) -> Option<String> {
    let value = tags(name)?.trim_end_matches(".??").trim();
    let is_known = !value.chars().all(|symbol| "?-".contains(symbol));
    is_known.then(|| value.replace(char::is_control, " "))
}

/// `Morphy – Anderssen`.
pub(super) fn players(tags: Tags) -> String {
    let [white, black] = ["White", "Black"].map(|side| known(tags, side).unwrap_or(side.into()));
    format!("{white} – {black}")
}

/// `Linares · round 3 · 2002.02.24`, or as much of that as is known.
pub(super) fn occasion(tags: Tags) -> String {
    let round = known(tags, "Round").map(|round| format!("round {round}"));
    let parts = [known(tags, "Event"), round, known(tags, "Date")];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}
