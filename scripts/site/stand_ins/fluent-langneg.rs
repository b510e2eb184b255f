//! As much of fluent-langneg as druid calls. With no translations, there is nothing to choose.

/// How to match a reader's languages with a program's.
pub enum NegotiationStrategy {
    /// The one that druid asks for.
    Filtering,
}

/// No language at all.
pub fn negotiate_languages<'a, L>(
    _wanted: &[L],
    _offered: &'a [L],
    _fallback: Option<&'a L>,
    _strategy: NegotiationStrategy,
) -> Vec<&'a L> {
    Vec::new()
}
