//! Where the terminal's lines come from: a person at a keyboard, or a pipe.

use std::io::{self, BufRead, IsTerminal, Write};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::Conversation;

/// Holds a conversation on the standard streams, until `quit` or the end of input.
///
/// # Errors
/// If a stream cannot be read or written.
pub fn converse(mut conversation: Conversation) -> io::Result<()> {
    let mut editor = if io::stdin().is_terminal() {
        writeln!(io::stderr(), "Type a move such as e4, or help.")?;
        Some(DefaultEditor::new().map_err(io::Error::other)?)
    } else {
        None
    };
    writeln!(io::stdout(), "{}", conversation.show())?;
    while let Some(text) = editor.as_mut().map_or_else(piped_line, edited_line)? {
        // Text that is pasted into the editor arrives all at once, line ends and all.
        for line in text.lines() {
            let Some(reply) = conversation.hear(line) else {
                return Ok(());
            };
            if !reply.result.is_empty() {
                writeln!(io::stdout(), "{}", reply.result)?;
            }
            if let Some(message) = reply.message {
                writeln!(io::stderr(), "{message}")?;
            }
        }
    }
    Ok(())
}

/// The next line that a person types, with the arrow keys for editing and history.
fn edited_line(editor: &mut DefaultEditor) -> io::Result<Option<String>> {
    match editor.readline("> ") {
        Ok(line) => {
            editor.add_history_entry(&line).map_err(io::Error::other)?;
            Ok(Some(line))
        }
        // As in a shell, Ctrl+C drops the line and Ctrl+D leaves.
        Err(ReadlineError::Interrupted) => {
            writeln!(io::stderr(), "To leave, type quit or press Ctrl+D.")?;
            Ok(Some(String::new()))
        }
        Err(ReadlineError::Eof) => Ok(Some("quit".to_owned())),
        Err(error) => Err(io::Error::other(error)),
    }
}

/// The next line of a pipe. Bytes that are not UTF-8 spoil that line, and no other.
fn piped_line() -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = io::stdin().lock().read_until(b'\n', &mut bytes)?;
    Ok((length > 0).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}
