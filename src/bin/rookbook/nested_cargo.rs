//! Starting cargo from a program that cargo started.

use std::env;
use std::process::Command;

/// A command for this cargo, without the variables that the cargo above us has set.
/// Build scripts watch those, and would run again.
pub fn nested_cargo(program: &str) -> Command {
    let mut cargo = Command::new(program);
    let is_ours =
        |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_ours)) {
        cargo.env_remove(name);
    }
    cargo
}
