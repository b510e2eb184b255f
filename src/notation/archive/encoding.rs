//! From bytes to text. A file does not say how it is encoded, so it must be guessed.

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    /// UTF-8 or Windows-1252, decided afresh for each line: a collection is often
    /// joined from files of both kinds, and a stream cannot be read twice.
    Bytes,
    /// UTF-16, with the function that knows its byte order.
    Wide(fn([u8; 2]) -> u16),
}

/// Windows-1252 from 0x80 to 0x9f. Every other byte is its own code point. A crate of
/// encodings would bring the tables of all the others into each board on a web page.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

impl Encoding {
    /// UTF-16 shows by its byte order mark, or by the zeros in its ASCII.
    pub(super) fn of(head: &[u8]) -> Encoding {
        match head {
            [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => Encoding::Wide(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => Encoding::Wide(u16::from_be_bytes),
            _ => Encoding::Bytes,
        }
    }

    /// How many of these bytes can be decoded without seeing what follows.
    pub(super) fn whole_part(self, bytes: &[u8]) -> usize {
        match self {
            Encoding::Bytes => {
                let line_end = bytes.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
                // A line too long to wait for is cut before a byte that begins a character.
                let character = || bytes.iter().rposition(|byte| !matches!(byte, 0x80..=0xbf));
                line_end
                    .map(|at| at + 1)
                    .or_else(character)
                    .filter(|&at| at > 0)
                    .unwrap_or(bytes.len())
            }
            Encoding::Wide(unit) => {
                let (pairs, _) = bytes.as_chunks();
                let is_half = pairs
                    .last()
                    .is_some_and(|&last| (0xd800..0xdc00).contains(&unit(last)));
                2 * (pairs.len() - usize::from(is_half))
            }
        }
    }

    pub(super) fn decode(self, bytes: &[u8]) -> std::borrow::Cow<'_, str> {
        match self {
            Encoding::Bytes => match str::from_utf8(bytes) {
                Ok(text) => text.into(),
                Err(_) => bytes
                    .split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
                    .map(decode_line)
                    .collect(),
            },
            Encoding::Wide(unit) => {
                let symbols =
                    char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)));
                symbols
                    .map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER))
                    .collect()
            }
        }
    }
}

fn decode_line(line: &[u8]) -> String {
    let windows = |&byte: &u8| {
        let special = byte
            .checked_sub(0x80)
            .and_then(|index| WINDOWS_1252.chars().nth(index.into()));
        special.unwrap_or(char::from(byte))
    };
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    str::from_utf8(line).map_or_else(|_| line.iter().map(windows).collect(), str::to_owned)
}
