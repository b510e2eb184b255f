//! Keeps the book true: its code, diffs, output, figures and links are checked against the project.
//!
//! `docs/contributing.md` describes the markers that ask for generated blocks.

mod checks;
mod common;
mod generate;

use std::{env, process};

use common::Result;
use common::page::Page;
use common::project::{Project, STARTER_NOTE};
use common::stage::Stage;

/// Lists what is wrong with one page or stage.
type Check<T> = fn(&Project, &T) -> Result<Vec<String>>;

#[test]
fn generated_blocks_and_figures_are_fresh() {
    if !is_starter() {
        assert_none(on_pages(generate::stale));
    }
}

#[test]
fn links_lead_somewhere() {
    assert_none(on_pages(checks::links::broken));
}

#[test]
fn folders_import_only_from_those_above_them() {
    assert_none(checks::imports::upside_down(&project()));
}

#[test]
fn every_stage_has_all_its_parts() {
    assert_none(on_stages(checks::stages::missing_parts));
}

#[test]
fn code_in_chapters_comes_from_the_source() {
    assert_none(on_stages(checks::stages::unmarked_code));
}

#[test]
fn every_body_blanked_is_printed_in_its_chapter() {
    if !is_starter() {
        assert_none(on_stages(checks::stages::unprinted_bodies));
    }
}

#[test]
fn chapters_name_their_steps_in_order() {
    assert_none(on_stages(checks::stages::misnamed_steps));
}

/// The work of `scripts/refresh`, which is here because only tests may use dev-dependencies.
#[test]
#[ignore = "rewrites the book when scripts/refresh runs it"]
fn refresh() {
    if env::var_os("ROOKBOOK_REFRESH").is_none() {
        return;
    }
    let problems = on_pages(generate::refresh).unwrap_or_else(|cause| vec![cause]);
    if !problems.is_empty() {
        eprintln!("{}", problems.join("\n"));
        process::exit(1);
    }
}

fn project() -> Project {
    Project::at(env!("CARGO_MANIFEST_DIR"))
}

/// In a working copy the code is the reader's own, and need not match the chapters.
fn is_starter() -> bool {
    project().has(STARTER_NOTE)
}

/// The pages in `ROOKBOOK_PAGES`, one to a line, or else all of them.
fn pages() -> Result<Vec<String>> {
    let chosen = env::var("ROOKBOOK_PAGES").unwrap_or_default();
    if !chosen.is_empty() {
        return Ok(chosen.lines().map(String::from).collect());
    }
    let mut pages = project().files("docs")?;
    pages.retain(|file| file.ends_with(".md"));
    pages.push("README.md".into());
    Ok(pages)
}

fn on_pages(check: Check<Page>) -> Result<Vec<String>> {
    let project = project();
    let check = |file: &String| check(&project, &Page::read(&project, file)?);
    Ok(gather(pages()?.iter().map(check)))
}

/// A stage whose chapter is not among the pages chosen is passed over.
fn on_stages(check: Check<Stage>) -> Result<Vec<String>> {
    let project = project();
    let chosen = env::var("ROOKBOOK_PAGES").unwrap_or_default();
    let mut stages = Stage::all(&project)?;
    stages.retain(|stage| chosen.is_empty() || chosen.contains(&stage.chapter()));
    Ok(gather(stages.iter().map(|stage| check(&project, stage))))
}

/// A check that could not be made is one more problem, and does not stop the others.
fn gather(outcomes: impl Iterator<Item = Result<Vec<String>>>) -> Vec<String> {
    outcomes
        .flat_map(|outcome| outcome.unwrap_or_else(|cause| vec![cause]))
        .collect()
}

#[track_caller]
fn assert_none(outcome: Result<Vec<String>>) {
    let problems = gather([outcome].into_iter());
    assert!(problems.is_empty(), "\n{}\n", problems.join("\n"));
}
