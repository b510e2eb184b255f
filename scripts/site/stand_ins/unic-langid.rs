//! As much of unic-langid as druid calls. With no translations, all languages are alike.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

/// Any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageIdentifier;

impl FromStr for LanguageIdentifier {
    type Err = Infallible;

    fn from_str(_tag: &str) -> Result<LanguageIdentifier, Infallible> {
        Ok(LanguageIdentifier)
    }
}

/// The standard's tag for a language that is undetermined.
impl fmt::Display for LanguageIdentifier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("und")
    }
}
