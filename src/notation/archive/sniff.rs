//! Telling from its first bytes that a file is something other than games.

const SIGNATURES: [(&[u8], &str); 14] = [
    (b"PK\x03\x04", "a zip archive. Unpack it first"),
    (b"PK\x05\x06", "a zip archive. Unpack it first"),
    (b"\x1f\x8b", "compressed with gzip. Unpack it first"),
    (
        b"\x28\xb5\x2f\xfd",
        "compressed with Zstandard. Unpack it first",
    ),
    (b"BZh9", "compressed with bzip2. Unpack it first"),
    (b"\xfd7zXZ", "compressed with xz. Unpack it first"),
    (b"7z\xbc\xaf", "a 7-Zip archive. Unpack it first"),
    (b"Rar!\x1a", "a RAR archive. Unpack it first"),
    (b"\x89PNG", "a PNG picture, not a file of games"),
    (b"\xff\xd8\xff", "a JPEG picture, not a file of games"),
    (b"GIF8", "a GIF picture, not a file of games"),
    (b"%PDF-", "a PDF document, not a file of games"),
    (
        b"{\\rtf",
        "a rich text document. Save it as plain text first",
    ),
    (b"\xff\xfe\0\0", "UTF-32 text. Save it as UTF-8 first"),
];

/// What these bytes begin, if that is well known and not for us.
pub(super) fn by_signature(head: &[u8]) -> Option<&'static str> {
    if head.starts_with(b"RIFF") && head.get(8..12) == Some(b"WEBP") {
        return Some("a WebP picture, not a file of games");
    }
    let (_, kind) = SIGNATURES
        .iter()
        .find(|(start, _)| head.starts_with(start))?;
    Some(kind)
}

/// The same for text, once it is decoded.
pub(super) fn by_text(text: &str) -> Option<&'static str> {
    let head = text[..text.floor_char_boundary(512)].to_ascii_lowercase();
    let begins = |starts: &[&str]| starts.iter().any(|start| head.starts_with(start));
    if head.is_empty() {
        Some("empty")
    } else if head.contains('\0') {
        Some("binary data, not PGN or a Rookbook save")
    } else if begins(&["<!doctype html", "<html"]) {
        Some("a web page, not a file of games")
    } else if begins(&["<svg"]) || begins(&["<?xml"]) && head.contains("<svg") {
        Some("an SVG picture, not a file of games")
    } else if !begins(&["{", "["]) && head.contains("\"format\": \"rookbook\"") {
        Some("a save with other text above it. Remove what comes before the first {")
    } else if head.split_whitespace().next().is_some_and(is_placement) {
        Some("a position in FEN, not a game")
    } else {
        None
    }
}

fn is_placement(word: &str) -> bool {
    word.matches('/').count() == 7 && word.chars().all(|c| "/12345678kqrbnp".contains(c))
}

/// PGN may begin with `{` too, but a comment does not go on with `"name":`.
pub(super) fn is_json(text: &str) -> bool {
    let field = text
        .strip_prefix('{')
        .and_then(|rest| rest.trim_start().strip_prefix('"'));
    match field.map(|field| field.split_once('"')) {
        Some(Some((_, rest))) => rest
            .trim_start()
            .chars()
            .next()
            .is_none_or(|next| next == ':'),
        Some(None) => !text.contains('}'),
        None => matches!(text.trim_end(), "{" | "{}"),
    }
}
