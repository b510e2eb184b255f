//! Between SQLite's values and ours. What is read is checked as a client's words are.

use std::error::Error;
use std::str::FromStr;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Result, Row};

use crate::board::Color;
use crate::online::protocol::End;

/// A column of text, read as the type that it spells.
struct Parsed<T>(T);

impl<T: FromStr<Err: Error + Send + Sync + 'static>> FromSql for Parsed<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Parsed<T>> {
        let parsed = value.as_str()?.parse().map(Parsed);
        parsed.map_err(|error| FromSqlError::Other(Box::new(error)))
    }
}

pub fn word<T: FromStr<Err: Error + Send + Sync + 'static>>(row: &Row, column: &str) -> Result<T> {
    row.get(column).map(|Parsed(word)| word)
}

pub fn optional_word<T: FromStr<Err: Error + Send + Sync + 'static>>(
    row: &Row,
    column: &str,
) -> Result<Option<T>> {
    Ok(row.get::<_, Option<_>>(column)?.map(|Parsed(word)| word))
}

pub fn side_name(side: Color) -> &'static str {
    match side {
        Color::White => "white",
        Color::Black => "black",
    }
}

pub fn side(row: &Row, column: &str) -> Result<Option<Color>> {
    let name: Option<String> = row.get(column)?;
    Ok(Color::ALL
        .into_iter()
        .find(|&side| name.as_deref() == Some(side_name(side))))
}

pub fn end(row: &Row) -> Result<Option<End>> {
    let winner = side(row, "winner")?;
    Ok(row
        .get::<_, Option<_>>("reason")?
        .map(|reason| End { winner, reason }))
}
