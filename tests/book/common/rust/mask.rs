//! Hiding the text in which a bracket is not a bracket.

/// `source` with its comments, strings and characters turned into spaces, line for line.
pub fn hide_comments_and_literals(source: &str) -> String {
    let mut masked = String::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let hidden = comment(rest)
            .or_else(|| raw_string(rest))
            .or_else(|| string(rest))
            .or_else(|| character(rest));
        let (taken, after) = rest.split_at(hidden.unwrap_or(first.len_utf8()));
        match hidden {
            Some(_) => masked.extend(taken.chars().map(|c| if c == '\n' { c } else { ' ' })),
            None => masked.push(first),
        }
        rest = after;
    }
    masked
}

// Each function below gives the length in bytes of its kind of token, if `text` starts with one.

fn comment(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let mut rest = text.strip_prefix("/*")?;
    while !rest.starts_with("*/") {
        let nested = rest.starts_with("/*").then(|| comment(rest)).flatten();
        rest = &rest[nested.unwrap_or(rest.chars().next()?.len_utf8())..];
    }
    Some(text.len() - rest.len() + 2)
}

fn raw_string(text: &str) -> Option<usize> {
    let after_r = text.strip_prefix('r')?;
    let inside = after_r.trim_start_matches('#').strip_prefix('"')?;
    let closing = format!("\"{}", "#".repeat(after_r.len() - inside.len() - 1));
    Some(text.len() - inside.len() + inside.find(&closing)? + closing.len())
}

fn string(text: &str) -> Option<usize> {
    let mut chars = text.strip_prefix('"')?.chars();
    loop {
        match chars.next()? {
            '\\' => drop(chars.next()),
            '"' => return Some(text.len() - chars.as_str().len()),
            _ => {}
        }
    }
}

/// A lifetime starts like a character, but has no closing quote.
fn character(text: &str) -> Option<usize> {
    let mut chars = text.strip_prefix('\'')?.chars();
    let after = if chars.next()? == '\\' {
        chars.next();
        chars.as_str().split_once('\'')?.1
    } else {
        chars.as_str().strip_prefix('\'')?
    };
    Some(text.len() - after.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_brackets_are_left() {
        let source = r##"f<'a>('{', '\'', '♘', "}\"", r#"{"\"#) /* { /* } */ { */ // }"##;
        assert_eq!(
            hide_comments_and_literals(source).replace(' ', ""),
            "f<'a>(,,,,)"
        );
    }

    #[test]
    fn lines_keep_their_numbers() {
        assert_eq!(hide_comments_and_literals("\"a\nb\";"), "  \n  ;");
    }
}
