use std::path::{Path, PathBuf};

use plimsoll_manifests::redact::Excerpt;
use plimsoll_manifests::{Found, Limits, Object, Problem, Reading};
use serde_json::Value;

pub fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(path)
}

pub fn read(bytes: impl Into<Vec<u8>>) -> Reading {
    plimsoll_manifests::read("in.yaml", bytes.into(), Found::Named, &Limits::default())
}

pub fn read_file(path: &Path) -> Reading {
    read(std::fs::read(path).unwrap())
}

pub fn values(reading: &Reading) -> Vec<Value> {
    reading.objects.iter().map(|object| serde_json::to_value(object.json()).unwrap()).collect()
}

/// Each problem as `line: message`.
pub fn said(problems: &[Problem]) -> Vec<String> {
    problems
        .iter()
        .map(|problem| format!("{}: {}", problem.line.unwrap_or(0), problem.message))
        .collect()
}

/// The first three lines of an object.
pub const THING: &str = "apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: a}\n";

/// A whole object on one line.
pub const JSON: &str = r#"{"apiVersion":"v1","kind":"Pod","metadata":{"name":"j"}}"#;

/// The one object of a text that has no error.
pub fn object(text: &str) -> Object {
    let mut reading = read(text);
    assert_eq!(said(&reading.errors), [""; 0], "in {text:?}");
    assert_eq!(reading.objects.len(), 1, "in {text:?}");
    reading.objects.remove(0)
}

pub fn value_at(object: &Object, pointer: &str) -> Value {
    serde_json::to_value(object.json().at(pointer)).unwrap()
}

pub fn names(reading: &Reading) -> Vec<&str> {
    reading.objects.iter().filter_map(Object::name).collect()
}

pub fn line_and_column(object: &Object, pointer: &str) -> (u32, u32) {
    let place = object.locate(pointer).unwrap();
    (place.line, place.column)
}

pub fn excerpt(object: &Object, pointer: &str, before: u32) -> Excerpt {
    object.source().unwrap().excerpt(&object.locate(pointer).unwrap(), before, &[])
}

/// The pointer of every value in an object.
pub fn pointers(object: &Object) -> Vec<String> {
    let (mut all, mut unvisited) = (Vec::new(), vec![object.json()]);
    while let Some(json) = unvisited.pop() {
        all.push(object.json().pointer_to(json));
        unvisited.extend(json.array().iter().chain(json.map().iter().map(|(_, value)| value)));
    }
    all
}
