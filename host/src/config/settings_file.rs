//! Reads a rule's `settings-file`.

use std::path::Path;

use plimsoll_engine::config::{KeyLines, parse_toml};
use plimsoll_manifests::{Limits, Problem, read_documents};
use serde_json::{Map, Value, json};

/// A file is TOML by its extension, and else YAML or JSON.
pub fn parse(
    path: &Path,
    bytes: Vec<u8>,
    limits: &Limits,
) -> Result<(Map<String, Value>, KeyLines), Problem> {
    let name = path.display().to_string();
    let (settings, lines) = if path.extension().is_some_and(|it| it == "toml") {
        parse_toml(&name, &encoding_rs::UTF_8.decode(&bytes).0)?
    } else {
        match &read_documents(&name, bytes, limits)?[..] {
            [only] => (json!(only.json()), KeyLines::of_document(&name, only)),
            // A rule with no settings may allow everything, and pass.
            [] => return Err(Problem::new("this settings file is empty").in_file(name)),
            [_, second, ..] => {
                let problem = Problem::new("a settings file holds one document");
                return Err(problem.in_file(name).at_line(second.locate("").line));
            }
        }
    };
    match settings {
        Value::Object(settings) => Ok((settings, lines)),
        _ => Err(lines.problem("", "a settings file is a mapping, with a key for each setting")),
    }
}
