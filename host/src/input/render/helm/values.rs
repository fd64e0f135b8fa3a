//! The values of one render, as far as plimsoll needs to know them itself.

use std::sync::Arc;

use plimsoll_abi::pointer;
use plimsoll_manifests::provenance::{Layer, Values, Written};
use plimsoll_manifests::{Document, read_documents};
use serde_json::{Value, json};

use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::render::options::RenderOptions;

pub const DEFAULTS_FILE: &str = "values.yaml";

/// None for a file that is empty, or that helm will refuse.
pub fn of_file(file: &SourcePath, reader: &Reader) -> Option<Layer> {
    let document = reader.documents(file).ok()?.into_iter().next()?;
    Some(Layer { document: Arc::new(document), written: Written::File })
}

pub fn of_files(files: &[SourcePath], reader: &Reader) -> Values {
    Values(files.iter().filter_map(|file| of_file(file, reader)).collect())
}

/// The document of a `--set` of `key`, which is as in `a.b\.c[0]`.
pub fn of_assignment(key: &str, value: &str, reader: &Reader) -> Option<Document> {
    let typed = serde_json::from_str(value).unwrap_or_else(|_| Value::from(value));
    let nest = |inner: Value, key: &String| match key.split_once('[') {
        Some((list, _)) => json!({list: [inner]}),
        None => json!({key: inner}),
    };
    let nested = keys(key).iter().rev().fold(typed, nest);
    read_documents("", nested.to_string().into(), &reader.limits).ok()?.pop()
}

/// What the `set` of a `[[target]]` assigns.
pub fn of_target(options: &RenderOptions, reader: &Reader) -> Vec<Layer> {
    let single = options.set.iter().flat_map(|assignments| assignments.split(','));
    let assignments = options.set_json.iter().map(String::as_str).chain(single);
    let documents = assignments
        .filter_map(|it| it.split_once('='))
        .filter_map(|(key, value)| of_assignment(key, value, reader));
    documents.map(|it| Layer { document: Arc::new(it), written: Written::File }).collect()
}

/// The JSON pointer of a path such as `cache.enabled`.
pub fn pointer_of(path: &str) -> String {
    let mut result = String::new();
    keys(path.trim()).iter().for_each(|key| pointer::push(&mut result, key));
    result
}

fn keys(path: &str) -> Vec<String> {
    path.replace("\\.", "\0").split('.').map(|key| key.replace('\0', ".")).collect()
}
