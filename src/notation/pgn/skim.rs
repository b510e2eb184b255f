//! Passing over plain moves sixteen bytes at a time, when only a game's end is wanted.

const STRIDE: usize = 16;

/// How far `text` surely holds nothing but moves and their numbers: no tag, comment,
/// bracket, result or blank line. The length ends at a space, and so between tokens.
pub(super) fn plain_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let (strides, _) = bytes.as_chunks::<STRIDE>();
    let (following, _) = bytes.get(1..).unwrap_or_default().as_chunks::<STRIDE>();
    let is_all_plain = |(stride, next): &(&[u8; STRIDE], &[u8; STRIDE])| {
        (0..STRIDE).fold(true, |all, at| all & is_plain(stride[at], next[at]))
    };
    let plain = strides.iter().zip(following).take_while(is_all_plain);
    // A result such as `1 - 0` begins a little before the first byte that gives it away.
    let sure = (plain.count() * STRIDE).saturating_sub(4);
    bytes[..sure]
        .iter()
        .rposition(|&byte| byte == b' ')
        .unwrap_or(0)
}

/// With `&` and `|`, which do not branch, the compiler tests a whole stride at once.
#[inline]
fn is_plain(byte: u8, next: u8) -> bool {
    let is_in_word = |byte: u8| ((byte | 0x20).wrapping_sub(b'a') < 26) | byte.is_ascii_digit();
    let is_sign = (byte == b' ') | (byte == b'.') | (byte == b'+') | (byte == b'=');
    let joins = ((byte == b'\n') & is_in_word(next)) | ((byte == b'-') & (next == b'O'));
    let wins = (byte == b'1') & (next == b'-');
    (is_in_word(byte) | is_sign | joins) & !wins
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOVES: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5\n4. O-O Nf6 5. d3 O-O 6. Bxf7+ Rxf7 ";

    #[test]
    fn plain_moves_are_passed_over() {
        assert!(plain_length(MOVES) > MOVES.len() - 2 * STRIDE);
    }

    #[test]
    fn nothing_that_could_end_a_game_is_passed_over() {
        let stops = [
            "1-0",
            "1 - 0",
            "1-O",
            "O-1",
            "0.5-0.5",
            "1/2 - 1/2",
            "½",
            "*",
            "{",
            "(",
            ";",
            "[",
            "\n\n1.",
            "\n \n1.",
        ];
        for stop in stops {
            for padding in 0..STRIDE {
                let before = " ".repeat(padding) + MOVES;
                let length = plain_length(&format!("{before}{stop} {MOVES}"));
                assert!(length < before.len(), "{stop:?} after {padding} spaces");
            }
        }
    }
}
