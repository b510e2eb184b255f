//! Bytes that are text in some encoding, and bytes that are something else.

use super::*;

const GAME: &str = "[White \"Søren Šimon\"]\n\n1. e4 {good\nmove 🙂} e5 *\n\n";

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// Long enough for games, characters and line ends to straddle the reader's chunks.
#[test]
fn every_encoding_and_line_end_reads_alike() {
    let (text, expected) = (GAME.repeat(6_000), only(GAME));
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        text.replace('\n', "\r").into_bytes(),
        marked.into_bytes(),
    ] {
        let games = games(bytes);
        assert_eq!(games.len(), 6_000);
        assert!(games.iter().all(|game| game.text() == expected.text()));
    }
}

#[test]
fn a_file_on_one_long_line_is_read() {
    let line = GAME.replace('\n', " ");
    let games = games(line.repeat(6_000));
    assert_eq!(games.len(), 6_000);
    assert!(games.iter().all(|game| game.text() == line.trim()));
}

#[test]
fn a_line_that_is_not_utf_8_is_windows_1252() {
    let record = record(
        b"[White \"S\xf8ren \x8aimon\"]\n[Black \"J\xc3\xb6rg\"]\n[Site \"\x84gro\xdf\x93\"]",
    );
    assert_eq!(
        ["White", "Black", "Site"].map(|name| record.tag(name).unwrap()),
        ["Søren Šimon", "Jörg", "„groß“"]
    );
}

#[test]
fn a_file_of_something_else_is_called_what_it_is() {
    let cases: [(&[u8], &str); 11] = [
        (b"", "it is empty"),
        (b"\xef\xbb\xbf \r\n", "it is empty"),
        (b"PK\x03\x04\x14\0", "a zip archive"),
        (b"\x89PNG\r\n\x1a\n", "a PNG picture"),
        (b"\xff\xd8\xff\xe0", "a JPEG picture"),
        (b"\x7fELF\x02\x01\0\0", "binary data"),
        (b"<!DOCTYPE html><html>", "a web page"),
        (b"8/8/8/8/8/8/8/K6k w - - 0 1", "a position in FEN"),
        (
            b"```json\n{\"format\": \"rookbook\"",
            "a save with other text above it",
        ),
        (b"Eggs\nMilk\n", "no game in it"),
        (b"{\"name\": \"x\"}", "not that of a Rookbook save"),
    ];
    for (bytes, kind) in cases {
        says(refusal(bytes), kind);
    }
}
