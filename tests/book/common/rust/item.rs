//! One item of Rust, and what its first line says about it.

use std::ops::Range;

/// What sort of thing an item is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ItemKind {
    /// A function or method.
    Function,
    /// A struct or enum.
    Data,
    /// A trait.
    Trait,
    /// An `impl` block, of the trait named if it has one. The item's name is the type's.
    Impl(Option<String>),
    /// A module, or a macro that holds items as `proptest!` does.
    Module,
    /// A constant, static or type alias.
    Definition,
    /// A `macro_rules!`.
    Macro,
    /// A `use`.
    Import,
    /// A struct's field or an enum's variant.
    Part,
}

/// An item and where it stands. Lines count from 0.
#[derive(Clone, Debug)]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// What it is called.
    pub name: String,
    /// All of its lines, comments and attributes included.
    pub lines: Range<usize>,
    /// The first line after its comments and attributes.
    pub head: usize,
    /// The lines between its braces, if they have lines between them.
    pub body: Option<Range<usize>>,
    /// Its methods, fields, variants or inner items.
    pub members: Vec<Item>,
}

/// The kind and name of the item whose code starts with `head`.
pub fn identify(head: &str) -> (ItemKind, String) {
    let mut words = identifiers(without_visibility(head)).peekable();
    while let Some(word) = words.next() {
        let kind = match word {
            "async" | "unsafe" | "extern" => continue,
            "const" if words.peek() == Some(&"fn") => continue,
            "impl" => return identify_impl(head),
            "fn" => ItemKind::Function,
            "struct" | "enum" => ItemKind::Data,
            "trait" => ItemKind::Trait,
            "const" | "static" | "type" => ItemKind::Definition,
            "macro_rules" => ItemKind::Macro,
            "use" => ItemKind::Import,
            "mod" => ItemKind::Module,
            _ => break,
        };
        return (kind, words.next().unwrap_or_default().into());
    }
    (ItemKind::Module, String::new())
}

/// The kind and name of the field or variant whose code starts with `head`.
pub fn identify_part(head: &str) -> (ItemKind, String) {
    let name = identifiers(without_visibility(head)).next();
    (ItemKind::Part, name.unwrap_or_default().into())
}

fn identify_impl(head: &str) -> (ItemKind, String) {
    let head = head.split('{').next().unwrap_or(head);
    let head = head.split_once("impl").map_or(head, |(_, rest)| rest);
    let head = without_generics(head);
    let head = head.split(" where ").next().unwrap_or(&head);
    let last_name = |path| identifiers(path).last().unwrap_or_default().to_owned();
    match head.split_once(" for ") {
        Some((of, target)) => (ItemKind::Impl(Some(last_name(of))), last_name(target)),
        None => (ItemKind::Impl(None), last_name(head)),
    }
}

/// The names and keywords in `code`.
fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}

fn without_visibility(code: &str) -> &str {
    let code = code.trim_start();
    match code.strip_prefix("pub(") {
        Some(rest) => rest.split_once(')').map_or(rest, |(_, after)| after),
        None => code.strip_prefix("pub ").unwrap_or(code),
    }
}

fn without_generics(code: &str) -> String {
    let mut depth = 0;
    let mut outside = String::new();
    for c in code.replace("->", "").chars() {
        match c {
            '<' => depth += 1,
            '>' => depth -= 1,
            _ if depth == 0 => outside.push(c),
            _ => {}
        }
    }
    outside
}
