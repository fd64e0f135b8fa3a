use std::path::{Path, PathBuf};

use plimsoll_manifests::{Found, Limits, Problem, Reading};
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
