//! `--exclude-failing`: adds to a configuration's `exclude` until a check of it is complete.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use plimsoll_manifests::Problem;
use serde::Deserialize;

use super::exclusion::Exclusion;
use crate::config::{Config, FILE_NAME};
use crate::input::{self, RenderGate, Request};

pub struct Amended {
    pub text: String,
    pub added: usize,
    /// What no exclusion helps against, such as a target that names a broken chart.
    pub remaining: Vec<Problem>,
}

/// `flags` says how to render. Its own configuration is not used.
pub fn exclude(text: &str, flags: &Request, gate: &RenderGate) -> Result<Amended> {
    let mut config = Config::parse(Path::new(FILE_NAME), text)?;
    let mut tried = Vec::new();
    // Without an overlay its base is rendered, and that may fail in turn.
    let remaining = loop {
        let request =
            Request { config: &config, gate: Some(gate), is_second_reading: true, ..*flags };
        let loaded = input::load(&request)?;
        let mut found = Exclusion::all_of(&loaded, |_| true);
        found.retain(|(exclusion, _)| !config.exclude.contains(&exclusion.pattern));
        if found.is_empty() {
            break loaded.errors;
        }
        config.file.exclude.extend(found.iter().map(|(exclusion, _)| exclusion.pattern.clone()));
        tried.extend(found);
    };
    // What a target names is read whatever `exclude` says.
    let helpful = tried.into_iter().filter(|(_, error)| !remaining.contains(error));
    let exclusions: BTreeSet<_> = helpful.map(|(exclusion, _)| exclusion).collect();
    Ok(Amended { text: insert(text, &exclusions)?, added: exclusions.len(), remaining })
}

/// All else in the file stays as it is.
fn insert(text: &str, exclusions: &BTreeSet<Exclusion>) -> Result<String> {
    #[derive(Deserialize)]
    struct File {
        exclude: Option<toml::Spanned<Vec<String>>>,
    }

    if exclusions.is_empty() {
        return Ok(text.into());
    }
    let lines: String = exclusions.iter().map(|exclusion| format!("\n    {exclusion}")).collect();
    let (at, addition) = match toml::from_str::<File>(text)?.exclude {
        Some(list) => {
            let at = list.span().start + 1;
            let ends_the_line = text[at..].starts_with(['\r', '\n']);
            (at, if ends_the_line { lines } else { lines + "\n" })
        }
        // A key must come before the first table, and an editor's `#:schema` before all else.
        None => {
            let comments = text.split_inclusive('\n').take_while(|line| line.starts_with("#:"));
            (comments.map(str::len).sum(), format!("exclude = [{lines}\n]\n\n"))
        }
    };
    let addition = if text.contains("\r\n") { addition.replace('\n', "\r\n") } else { addition };
    Ok([&text[..at], &addition, &text[at..]].concat())
}
