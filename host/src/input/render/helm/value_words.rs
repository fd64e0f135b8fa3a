//! Which words of a chart's output its values spell out.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::{Object, ValueWords};

use super::Chart;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::render::options::RenderOptions;

/// These hold the application's own name, and never that of something that it refers to.
const NAMING_KEYS: [&str; 4] = ["fullnameOverride", "image", "nameOverride", "repository"];

/// The words of some values.
#[derive(Default)]
struct Written {
    words: HashSet<String>,
    /// What follows a template action, as in `{{ .Release.Name }}-db`.
    endings: HashSet<String>,
}

/// Only words that modules can read in the objects anyway are kept, so no password is among them.
pub fn mark(objects: &mut [Object], chart: &Chart, options: &RenderOptions, reader: &Reader) {
    let defaults = Written::in_files(&[chart.folder.child("values.yaml".as_ref())], reader);
    let mut supplied = Written::in_files(&options.values, reader);
    for assignment in options.set.iter().chain(&options.set_json) {
        let (key, value) = assignment.split_once('=').unwrap_or_default();
        if !NAMING_KEYS.iter().any(|it| key.ends_with(it)) {
            match serde_json::from_str(value) {
                Ok(json) => supplied.add_all(Json::new(&plimsoll_abi::indexed::encode(&json))),
                Err(_) => supplied.add(value),
            }
        }
    }

    let mut rendered = HashSet::new();
    for object in &*objects {
        if !matches!(object.kind(), "CustomResourceDefinition" | "Secret") {
            each_text(object.json(), &mut |text| rendered.extend(words(text)));
        }
    }
    let among = |written: Written| -> BTreeSet<String> {
        rendered.iter().filter(|it| written.spells(it)).map(|it| (*it).to_owned()).collect()
    };
    let found = Arc::new(ValueWords { supplied: among(supplied), defaults: among(defaults) });
    objects.iter_mut().for_each(|object| object.value_words = Some(found.clone()));
}

impl Written {
    /// helm has read these files already, and has reported one that is broken.
    fn in_files(files: &[SourcePath], reader: &Reader) -> Self {
        let mut written = Self::default();
        for document in files.iter().flat_map(|it| reader.documents(it).unwrap_or_default()) {
            written.add_all(document.json());
        }
        written
    }

    fn add_all(&mut self, values: Json) {
        each_text(values, &mut |text| self.add(text));
    }

    fn add(&mut self, text: &str) {
        self.words.extend(words(text).map(str::to_owned));
        let endings = text.split("}}").skip(1).filter(|rest| rest.starts_with('-'));
        self.endings.extend(endings.filter_map(|rest| words(rest).next()).map(str::to_owned));
    }

    fn spells(&self, word: &str) -> bool {
        self.words.contains(word)
            || word.match_indices('-').any(|(at, _)| self.endings.contains(&word[at..]))
    }
}

fn each_text<'a>(json: Json<'a>, visit: &mut dyn FnMut(&'a str)) {
    json.as_str().into_iter().for_each(&mut *visit);
    let fields = json.map().iter().filter(|(key, _)| !NAMING_KEYS.contains(key));
    for member in fields.map(|(_, value)| value).chain(json.array().iter()) {
        each_text(member, visit);
    }
}

/// Each run of the characters of a name, in its parts between dots and then whole.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|it: char| !it.is_ascii_alphanumeric() && !"-_.".contains(it));
    runs.flat_map(|run| run.split('.').chain([run])).filter(|word| !word.is_empty())
}
