//! `plimsoll.toml`: finding it, checking it, and pointing at its lines.

mod file;
mod limits;
mod settings_file;

use std::collections::BTreeSet;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
pub use file::*;
pub use limits::Limits;
use plimsoll_engine::config::{KeyLines, RulesConfig, parse_toml, toml_problem};
use plimsoll_engine::json_schema::first_mistake;
use plimsoll_manifests::Problem;

pub const FILE_NAME: &str = "plimsoll.toml";
pub const FORMAT_VERSION: u32 = 1;

/// A configuration file, and where it came from.
#[derive(Clone, Default)]
pub struct Config {
    pub file: ConfigFile,
    /// Relative to the working folder, unless the user gave an absolute path.
    pub path: Option<PathBuf>,
    lines: KeyLines,
    is_rooted_in_working_folder: bool,
}

impl Config {
    /// Reads `explicit`, or else the nearest file from the working folder up to the checkout's root.
    pub fn load(explicit: Option<&Path>) -> Result<Self> {
        Self::load_for(explicit, &[])
    }

    /// As [`Self::load`]. Failing that, the file that all of `paths` have in or above them.
    pub fn load_for(explicit: Option<&Path>, paths: &[PathBuf]) -> Result<Self> {
        if let Some(path) = explicit {
            return Self::read(path);
        }
        let here = std::env::current_dir().context("cannot find the working folder")?;
        if let Some(folder) = nearest_folder_with_file(&here) {
            let levels_up = here.components().count() - folder.components().count();
            return Self::read(Path::new(&("../".repeat(levels_up) + FILE_NAME)));
        }
        let own_folder = |path: &PathBuf| {
            let real = path.canonicalize().ok()?;
            // A folder above the working folder would have been found, unless it is outside the checkout.
            nearest_folder_with_file(&real)
                .filter(|it| !here.starts_with(it) || *it == real)
                .map(PathBuf::from)
        };
        match Vec::from_iter(paths.iter().map(own_folder).collect::<BTreeSet<_>>()).as_slice() {
            [Some(folder)] => {
                Self::read(&folder.strip_prefix(&here).unwrap_or(folder).join(FILE_NAME))
            }
            _ => Ok(Self::default()),
        }
    }

    pub fn read(path: &Path) -> Result<Self> {
        crate::files_read::note(path);
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut config = Self::parse(path, &encoding_rs::UTF_8.decode(&bytes).0)?;
        config.read_settings_files()?;
        Ok(config)
    }

    /// Adds each rule's `settings-file` to its settings, and makes that path relative to the working folder.
    fn read_settings_files(&mut self) -> Result<(), Problem> {
        let (root, limits) = (self.root().to_owned(), self.limits.for_reading());
        for (id, rule) in &mut self.file.rules {
            let Some(path) = &mut rule.settings_file else { continue };
            *path = root.join(&path);
            crate::files_read::note(&*path);
            let bytes = std::fs::read(&path).map_err(|error| {
                let message = format!("cannot read {}: {error}", path.display());
                self.lines.problem(&format!("/rules/{id}/settings-file"), message)
            })?;
            let (settings, lines) = settings_file::parse(path, bytes, &limits)?;
            let lines = Arc::new(lines);
            for (key, value) in settings {
                if !rule.settings.contains_key(&key) {
                    self.lines.include(&format!("/rules/{id}/settings"), &key, lines.clone());
                    rule.settings.insert(key, value);
                }
            }
        }
        Ok(())
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let (json, lines) = parse_toml(&name, text)?;
        let mut config = Self { path: Some(path.into()), lines, ..Self::default() };

        if let Some(version) = json["version"].as_u64().filter(|v| *v > FORMAT_VERSION.into()) {
            let message = format!(
                "this file has format version {version}, and this plimsoll reads up to \
                 {FORMAT_VERSION}; upgrade plimsoll"
            );
            return Err(config.problem("/version", message));
        }
        if let Some((pointer, message)) = first_mistake(Self::schema().as_value(), &json) {
            return Err(config.problem(&pointer, message));
        }
        config.file = toml::from_str(text).map_err(|error| toml_problem(&name, text, &error))?;
        match config.file.first_mistake() {
            Some((pointer, message)) => Err(config.problem(&pointer, message)),
            None => Ok(config),
        }
    }

    pub fn schema() -> schemars::Schema {
        schemars::schema_for!(ConfigFile)
    }

    /// The folder that the file's paths and globs are relative to. Empty for the working folder.
    pub fn root(&self) -> &Path {
        let path = self.path.as_deref().filter(|_| !self.is_rooted_in_working_folder);
        path.and_then(Path::parent).unwrap_or(Path::new(""))
    }

    /// For a file that is kept apart from the repository whose paths it names.
    pub fn rooted_in_working_folder(self) -> Self {
        Self { is_rooted_in_working_folder: true, ..self }
    }

    pub fn for_engine(&self) -> RulesConfig {
        RulesConfig {
            rules: self.rules.clone(),
            waivers: self.waivers.clone(),
            refuses_inline_waivers: self.inline_waivers == Some(false),
            lines: self.lines.clone(),
        }
    }

    /// The top-level keys that the file has, in no order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.lines.pointers().filter_map(|pointer| pointer.split('/').nth(1))
    }

    /// A message about the place that a JSON pointer such as `/waiver/0/rule` names.
    pub fn problem(&self, pointer: &str, message: impl Into<String>) -> Problem {
        self.lines.problem(pointer, message)
    }
}

/// What lies above a checkout, such as a home folder, is not the same for every clone.
fn nearest_folder_with_file(start: &Path) -> Option<&Path> {
    let is_last = |folder: &&Path| folder.join(FILE_NAME).exists() || folder.join(".git").exists();
    start.ancestors().find(is_last).filter(|folder| folder.join(FILE_NAME).exists())
}

impl Deref for Config {
    type Target = ConfigFile;

    fn deref(&self) -> &ConfigFile {
        &self.file
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> String {
        Config::parse(Path::new("p.toml"), text).err().expect("is refused").to_string()
    }

    #[test]
    fn mistakes_name_their_line() {
        for (text, expected) in [
            ("\nfail_on = 'note'", "p.toml:2: unknown key `fail_on`; did you mean `fail-on`?"),
            (
                "[[target]]\npaths = ['a']\n[[target]]\npaths = 'b'",
                "p.toml:4: `paths` must be a list",
            ),
            ("[rules.x]\nseverity = 'warn'", "p.toml:2: `severity` cannot be \"warn\""),
            ("[[waiver]]\nrule = 'x'\nobject = 'Pod/a'", "p.toml:1: `reason` is missing"),
            (
                "[[waiver]]\nrule = 'x'\nobject = 'Pod/a'\nreason = ' '",
                "p.toml:4: a waiver needs a reason",
            ),
            ("[limits]\nmodule-memory = 'lots'", "p.toml:2: `lots` is not a size"),
            (
                "[[waiver]]\nrule = 'x'\nlabels = ''\nreason = 'r'",
                "p.toml:1: a waiver needs `object`",
            ),
            ("[rules.x]\n\nmatch.labels = 'a: b'", "p.toml:3: `a: b` is not a label selector"),
            (
                "[rules.x.match]\nnamespace = ['a']",
                "p.toml:2: unknown key `namespace`; did you mean `namespaces`?",
            ),
            ("version = 2\nnew = 1", "p.toml:1: this file has format version 2"),
            ("exclude = ['a', '[']", "p.toml:1: error parsing glob"),
            ("external = ['db']", "p.toml:1: `db` does not name an object"),
            ("\n\nexclude = [", "p.toml:3: "),
        ] {
            assert!(refusal(text).starts_with(expected), "{text}\n{}", refusal(text));
        }
    }

    #[test]
    fn dates_may_be_quoted_and_sizes_have_units() {
        let text = "[limits]\nmodule-memory = '1GiB'\n\
            [[waiver]]\nrule = 'x'\nobject = 'Pod/a'\nreason = 'r'\nexpires = 2027-06-30\n\
            [[waiver]]\nrule = 'x'\nobject = 'Pod/b'\nreason = 'r'\nexpires = '2027-06-30'\n";
        let config = Config::parse(Path::new("p.toml"), text).unwrap();
        assert_eq!(config.limits.for_modules().memory.0, 1 << 30);
        assert!(config.waivers.iter().all(|w| w.expires == Some(jiff::civil::date(2027, 6, 30))));
    }
}
