//! TOML as JSON, with the line of every key.

use std::collections::HashMap;
use std::sync::Arc;

use plimsoll_abi::pointer;
use plimsoll_manifests::{Document, Problem};
use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A file's name, and the line of each key by its JSON pointer.
#[derive(Clone, Default)]
pub struct KeyLines {
    file: Option<String>,
    lines: HashMap<String, u32>,
    /// Keys that were read from other files, each with its pointer here and its pointer there.
    included: Vec<(String, String, Arc<KeyLines>)>,
}

impl KeyLines {
    /// Of a YAML or JSON file.
    pub fn of_document(file: &str, document: &Document) -> Self {
        let (mut lines, mut pending) = (HashMap::new(), vec![(String::new(), document.json())]);
        while let Some((path, json)) = pending.pop() {
            let items = json.array().iter().enumerate().map(|(at, item)| (at.to_string(), item));
            for (token, child) in json.map().iter().map(|(key, it)| (key.into(), it)).chain(items) {
                let mut below = path.clone();
                pointer::push(&mut below, &token);
                pending.push((below, child));
            }
            let line = document.locate(&path).line;
            lines.insert(path, line);
        }
        Self { file: Some(file.into()), lines, included: Vec::new() }
    }

    /// Says that `key` of the table at the pointer `table` is a top-level key of `other`.
    pub fn include(&mut self, table: &str, key: &str, other: Arc<Self>) {
        let mut there = String::new();
        pointer::push(&mut there, key);
        self.included.push((format!("{table}{there}"), there, other));
    }

    pub fn pointers(&self) -> impl Iterator<Item = &str> {
        self.lines.keys().map(String::as_str)
    }

    /// A message about the key that a JSON pointer such as `/waiver/0/rule` names.
    pub fn problem(&self, pointer: &str, message: impl Into<String>) -> Problem {
        for (here, there, other) in &self.included {
            let below = pointer.strip_prefix(here.as_str());
            if let Some(below) = below.filter(|it| it.is_empty() || it.starts_with('/')) {
                return other.problem(&format!("{there}{below}"), message.into());
            }
        }
        Problem { file: self.file.clone(), line: self.nearest(pointer), ..Problem::new(message) }
    }

    /// The line of `pointer`, or of its nearest ancestor.
    fn nearest(&self, mut pointer: &str) -> Option<u32> {
        loop {
            match self.lines.get(pointer) {
                Some(line) => return Some(*line),
                None => pointer = pointer.rsplit_once('/')?.0,
            }
        }
    }
}

pub fn parse_toml(file: &str, text: &str) -> Result<(Value, KeyLines), Problem> {
    let table = DeTable::parse(text).map_err(|error| toml_problem(file, text, &error))?;
    let newlines = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut converter = Converter { newlines, lines: HashMap::new() };
    let root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    let json = converter.convert("", 0, &root);
    Ok((json, KeyLines { file: Some(file.into()), lines: converter.lines, included: Vec::new() }))
}

pub fn toml_problem(file: &str, text: &str, error: &toml::de::Error) -> Problem {
    let offset = error.span().map_or(0, |span| span.start);
    let line = text.bytes().take(offset).filter(|byte| *byte == b'\n').count() as u32 + 1;
    Problem::new(error.message()).in_file(file).at_line(line)
}

struct Converter {
    newlines: Vec<usize>,
    lines: HashMap<String, u32>,
}

impl Converter {
    fn convert(&mut self, path: &str, offset: usize, value: &Spanned<DeValue>) -> Value {
        let line = self.newlines.partition_point(|newline| *newline < offset) + 1;
        self.lines.insert(path.to_owned(), line as u32);
        let below = |token: &str| {
            let mut path = path.to_owned();
            pointer::push(&mut path, token);
            path
        };
        match value.get_ref() {
            DeValue::String(text) => text.as_ref().into(),
            DeValue::Integer(number) => {
                i64::from_str_radix(number.as_str(), number.radix()).ok().into()
            }
            DeValue::Float(number) => number.as_str().parse::<f64>().ok().into(),
            DeValue::Boolean(flag) => (*flag).into(),
            DeValue::Datetime(date) => date.to_string().into(),
            DeValue::Array(items) => (items.iter().enumerate())
                .map(|(at, item)| self.convert(&below(&at.to_string()), item.span().start, item))
                .collect(),
            DeValue::Table(table) => (table.iter())
                .map(|(key, item)| {
                    let name: &str = key.get_ref();
                    (name, self.convert(&below(name), key.span().start, item))
                })
                .collect(),
        }
    }
}
