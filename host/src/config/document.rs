//! TOML as JSON, with the line of every key.

use std::collections::HashMap;

use plimsoll_abi::pointer;
use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Lines by JSON pointer.
#[derive(Clone, Default)]
pub struct Lines(HashMap<String, u32>);

impl Lines {
    pub fn pointers(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The line of `pointer`, or of its nearest ancestor.
    pub fn nearest(&self, mut pointer: &str) -> Option<u32> {
        loop {
            match self.0.get(pointer) {
                Some(line) => return Some(*line),
                None => pointer = pointer.rsplit_once('/')?.0,
            }
        }
    }
}

pub fn parse(text: &str) -> Result<(Value, Lines), toml::de::Error> {
    let table = DeTable::parse(text)?;
    let newlines = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut converter = Converter { newlines, lines: Lines::default() };
    let root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    Ok((converter.convert("", 0, &root), converter.lines))
}

pub fn line_at(text: &str, offset: usize) -> u32 {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count() as u32 + 1
}

struct Converter {
    newlines: Vec<usize>,
    lines: Lines,
}

impl Converter {
    fn convert(&mut self, path: &str, offset: usize, value: &Spanned<DeValue>) -> Value {
        let line = self.newlines.partition_point(|newline| *newline < offset) + 1;
        self.lines.0.insert(path.to_owned(), line as u32);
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
