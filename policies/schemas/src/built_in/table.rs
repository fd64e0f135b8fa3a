//! The built-in kinds and their fields. A type is read from `table.txt` when it is first met.

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;

use super::areas;
use super::checks::{Check, Guarded};
use super::forms::Form;
use crate::version::{Span, Version};
use relations::text::{parts, split, words};

const TEXT: &str = include_str!("table.txt");

pub struct Table {
    pub version: Version,
    types: RefCell<FxHashMap<&'static str, &'static Type>>,
    checks: FxHashMap<&'static str, &'static [Check]>,
}

pub struct Kind {
    pub name: &'static str,
    pub api_version: &'static str,
    pub type_name: &'static str,
    pub span: Span,
}

pub struct Type {
    /// In the order of their names, as the keys of a mapping are.
    pub fields: Vec<Field>,
    pub checks: Vec<Guarded>,
    /// The fields that are served, a bit for each, by the lengths of their names.
    by_length: [u64; 32],
}

impl Type {
    /// The field that is served under this key, and its position.
    #[inline]
    pub fn field(&self, key: &str) -> Option<(usize, &Field)> {
        let mut candidates = self.by_length[key.len() % 32];
        while let Some(field) = self.fields.get(candidates.trailing_zeros() as usize) {
            if field.name.as_bytes().last() == key.as_bytes().last() && field.name == key {
                return Some((candidates.trailing_zeros() as usize, field));
            }
            candidates &= candidates - 1;
        }
        None
    }
}

pub struct Field {
    pub name: &'static str,
    pub shape: Shape,
    pub span: Span,
    pub is_served: bool,
    /// Otherwise the server decodes it, and then drops it or takes it as it is.
    pub is_validated: bool,
    /// The fields that tell the items of a list apart, with commas between them.
    pub list_keys: &'static str,
    /// Those that its type's checks demand of its own value.
    pub forms: Vec<&'static Form>,
}

pub enum Shape {
    Any,
    Bool,
    Bytes,
    Int32,
    Int64,
    IntOrString,
    Number,
    Quantity,
    String,
    Time,
    /// The values that are served.
    Enum(Vec<String>),
    List(Box<Shape>),
    Map(Box<Shape>),
    Named(&'static str, OnceCell<&'static Type>),
    /// A CRD's `items` or `additionalProperties`, which may also be what the other shape is.
    SchemaOr(Box<Shape>, Box<Shape>),
}

impl Table {
    pub fn new(version: Version) -> Self {
        Self { version, types: RefCell::default(), checks: areas::checks_by_type() }
    }

    pub fn resolve(&self, name: &'static str, known: &OnceCell<&'static Type>) -> &'static Type {
        known.get_or_init(|| self.get(name))
    }

    pub fn get(&self, name: &'static str) -> &'static Type {
        self.types.borrow_mut().entry(name).or_insert_with(|| Box::leak(Box::new(self.read(name))))
    }

    fn read(&self, name: &str) -> Type {
        let line = lines_from(name).next().expect("the table has each type that it names");
        let checks = self.checks.get(name).copied().unwrap_or_default();
        let mut fields: Vec<_> =
            words(line).skip(1).map(|it| self.read_field(it, checks)).collect();
        let mut by_length = [0; 32];
        for (index, field) in fields.iter().enumerate() {
            by_length[field.name.len() % 32] |= u64::from(field.is_served) << index;
        }
        Type { checks: Guarded::all(checks, &mut fields, self.version), fields, by_length }
    }

    fn read_field(&self, text: &'static str, checks: &[Check]) -> Field {
        let (head, tail) = split(text, b':');
        let ((name, span), (shape, list_keys)) = (Span::split_off(head), split(tail, b'#'));
        // The `status` of a condition is a string. That of an object is a type, which a create resets.
        let (mut is_validated, mut is_listed) = (name != "status" || !shape.contains('.'), true);
        for check in checks {
            let names_it = |names| words(names).any(|it| it == name);
            match *check {
                Check::Ignored(names) => is_validated &= !names_it(names),
                Check::Gated(minor, names) if self.version.is_known_to_be_before(minor) => {
                    is_validated &= !names_it(names);
                }
                Check::Unlisted(names) => is_listed &= !names_it(names),
                _ => {}
            }
        }
        let (shape, is_served) = (self.read_shape(shape, is_listed), self.version.is_within(span));
        Field { name, shape, span, is_served, is_validated, list_keys, forms: Vec::new() }
    }

    fn read_shape(&self, text: &'static str, is_listed: bool) -> Shape {
        let inner = |text| Box::new(self.read_shape(text, is_listed));
        let schema = || inner("apiextensions.JSONSchemaProps");
        match text.split_at(1) {
            ("[", item) => Shape::List(inner(item)),
            ("{", value) => Shape::Map(inner(value)),
            ("(", values) if is_listed => {
                let values = parts(values, b'|').map(Span::split_off);
                let served = values.filter(|(_, span)| self.version.is_within(*span));
                let values = served.map(|(value, _)| value.replace('+', " "));
                Shape::Enum(values.filter(|value| !value.is_empty()).collect())
            }
            ("(", _) => Shape::String,
            _ => match text {
                "any" => Shape::Any,
                "bool" => Shape::Bool,
                "bytes" => Shape::Bytes,
                "int32" => Shape::Int32,
                "int64" => Shape::Int64,
                "int-or-string" => Shape::IntOrString,
                "number" => Shape::Number,
                "quantity" => Shape::Quantity,
                "schema-or-bool" => Shape::SchemaOr(schema(), inner("bool")),
                "schema-or-list" => Shape::SchemaOr(schema(), inner("any")),
                "string" => Shape::String,
                "time" => Shape::Time,
                _ => Shape::Named(text, OnceCell::new()),
            },
        }
    }
}

/// Every version of every kind whose name starts with `prefix`.
pub fn kinds(prefix: &str) -> impl Iterator<Item = Kind> {
    let start = ["=", prefix].concat();
    lines_from(&start).take_while(move |line| line.starts_with(&start)).map(|line| {
        let (head, tail) = split(&line[1..], b' ');
        let ((name, api_version), (type_name, span)) = (split(head, b':'), Span::split_off(tail));
        Kind { name, api_version, type_name, span }
    })
}

pub fn has_group(group: &str) -> bool {
    kinds("").any(|kind| kind.api_version.rsplit_once('/').map_or("", |it| it.0) == group)
}

/// The lines from the first that does not sort before `start`.
fn lines_from(start: &str) -> impl Iterator<Item = &'static str> + use<> {
    let line_start = |at: usize| {
        TEXT.as_bytes()[..at].iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1)
    };
    let (mut low, mut high) = (0, TEXT.len());
    while low < high {
        let middle = low + (high - low) / 2;
        let line = line_start(middle);
        (low, high) = if &TEXT[line..] < start { (middle + 1, high) } else { (low, line) };
    }
    parts(&TEXT[low..], b'\n')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::version::{NEWEST, OLDEST};

    #[test]
    fn the_table_spans_the_versions_that_the_code_names() {
        assert!(TEXT.contains(&format!("# Minor versions: {OLDEST} to {NEWEST}\n")));
    }

    #[test]
    fn every_type_is_found_and_fits_a_mask() {
        let table = Table::new(Version(None));
        for line in TEXT.lines().filter(|line| !line.starts_with(['#', '='])) {
            let name = split(line, b' ').0;
            assert_eq!(lines_from(name).next(), Some(line));
            let fields = &table.get(name).fields;
            assert!(fields.len() <= 64 && fields.is_sorted_by_key(|it| it.name), "{name}");
        }
    }
}
