//! The files that bear on the verdict of every set: the configuration, policies, schemas and the like.

use std::path::PathBuf;

use super::changed::ChangedPaths;
use super::reads::Reads;
use crate::bundle::LOCK_FILE;
use crate::config::Config;
use crate::input::path::working_folder;

/// These keys name manifests, which each set accounts for by itself.
const KEYS_OF_SETS: [&str; 4] = ["exclude", "namespace", "target", "waiver"];

pub fn are_among(changed: &ChangedPaths, config: &Config, named_by_flags: &[PathBuf]) -> bool {
    let mut written = vec![LOCK_FILE.to_owned()];
    let text = config.path.iter().flat_map(std::fs::read).next().unwrap_or_default();
    let keys = encoding_rs::UTF_8.decode(&text).0.parse::<toml::Table>().unwrap_or_default();
    for (_, value) in keys.iter().filter(|(key, _)| !KEYS_OF_SETS.contains(&key.as_str())) {
        add_strings(value, &mut written);
    }

    let in_config = written.iter().filter(|it| !it.is_empty()).map(|it| config.root().join(it));
    let mut paths = in_config.chain(config.path.clone()).chain(named_by_flags.iter().cloned());
    paths.any(|path| {
        let mut links = Reads::default();
        changed.include(&links.follow(&working_folder(), &path)) || links.may_be_among(changed)
    })
}

/// Any string may be a path.
fn add_strings(value: &toml::Value, strings: &mut Vec<String>) {
    match value {
        toml::Value::String(text) => strings.push(text.clone()),
        toml::Value::Array(items) => items.iter().for_each(|item| add_strings(item, strings)),
        toml::Value::Table(table) => table.values().for_each(|item| add_strings(item, strings)),
        _ => {}
    }
}
