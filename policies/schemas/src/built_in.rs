//! Decodes and validates a built-in kind, as the server does.

mod areas;
mod checks;
mod forms;
pub mod table;
mod validation;

use plimsoll_sdk::prelude::*;
use relations::destination::is_filled_in_later;

use crate::faults::{Faults, Stray};
use checks::Written;
use relations::text;
use table::{Shape, Table, Type};
use validation::Validation;

/// How much the server demands of a part of an object.
#[derive(Clone, Copy, PartialEq)]
pub enum Rigour {
    Validated,
    /// Only fields and types.
    Decoded,
    /// Unknown fields are dropped without a word, as below a CRD's `items`.
    Lenient,
}

pub struct Walk<'a> {
    pub table: &'a Table,
    pub faults: &'a mut Faults,
}

impl Walk<'_> {
    /// What the server demands of the `metadata` of an object of any kind.
    pub fn check_own_metadata(&mut self, object: Object) {
        let metadata = object.get("metadata");
        for check in areas::OWN_METADATA.iter().filter(|it| metadata.get(it.paths()).exists()) {
            self.validation(self.table.get("meta.ObjectMeta")).run(check, metadata);
        }
    }

    /// For the metadata of an object that is embedded in another.
    pub fn check_labels(&mut self, metadata: Node) {
        let mut validation = self.validation(self.table.get("meta.ObjectMeta"));
        areas::LABELS.iter().for_each(|check| validation.run(check, metadata));
    }

    fn validation(&mut self, owner: &'static Type) -> Validation<'_> {
        Validation { faults: self.faults, version: self.table.version, owner, condition: None }
    }

    pub fn mapping(&mut self, holder: Node, owner: &'static Type, rigour: Rigour) {
        let mut written = Written::default();
        for (key, node) in holder.entries_with_nulls() {
            let Some((index, field)) = owner.field(key) else {
                if rigour != Rigour::Lenient {
                    self.faults.strays.push(Stray { holder, key });
                }
                continue;
            };
            match (&field.shape, node.value()) {
                (_, Value::Absent) => continue,
                (Shape::String | Shape::IntOrString, Value::Str(_))
                | (Shape::Bool, Value::Bool(_)) => {}
                (shape, _) => {
                    let is_spared = rigour == Rigour::Validated && !field.is_validated;
                    self.value(node, shape, if is_spared { Rigour::Decoded } else { rigour });
                }
            }
            if field.is_validated {
                written.note(index, field, node);
            }
        }
        if rigour == Rigour::Validated {
            let mut validation = self.validation(owner);
            for guarded in owner.checks.iter().filter(|it| it.may_fail(written)) {
                validation.run(guarded.check, holder);
            }
        }
    }

    /// An empty value in a list is not an unset field, and gets no default.
    fn item(&mut self, node: Node, shape: &Shape, rigour: Rigour) {
        match (shape, node.value()) {
            (Shape::Enum(_), Value::Absent | Value::Str("")) if rigour == Rigour::Validated => {
                self.faults.not_a(node, "a value, or remove the item");
            }
            _ => self.value(node, shape, rigour),
        }
    }

    /// A null in a list or a mapping is decoded as an empty value.
    fn value(&mut self, node: Node, shape: &Shape, rigour: Rigour) {
        let wanted = match (shape, node.value()) {
            (Shape::String | Shape::IntOrString, Value::Str(_)) => return,
            (Shape::Named(name, known), Value::Map | Value::Absent) => {
                return self.mapping(node, self.table.resolve(name, known), rigour);
            }
            (Shape::List(item), Value::List) => {
                return node.items_with_nulls().for_each(|it| self.item(it, item, rigour));
            }
            (Shape::Map(inner), Value::Map) => {
                return node.entries().for_each(|(_, it)| self.value(it, inner, rigour));
            }
            (Shape::Bool, Value::Bool(_)) | (Shape::Any, _) | (_, Value::Absent) => return,
            (Shape::Int32 | Shape::IntOrString, Value::Int(number)) => {
                if i32::try_from(number).is_err() {
                    self.faults.not_a(node, "a number that fits in 32 bits");
                }
                return;
            }
            (Shape::Int64, Value::Int(_)) => return,
            (Shape::Number | Shape::Quantity, Value::Int(_) | Value::Float(_)) => return,
            (Shape::Enum(values), Value::Str(text)) if values.iter().any(|it| it == text) => return,
            (Shape::Quantity, Value::Str(text)) if Quantity::parse(text).is_some() => return,
            (Shape::SchemaOr(schema, _), Value::Map) => {
                return self.value(node, schema, Rigour::Lenient);
            }
            (Shape::SchemaOr(_, other), _) => return self.value(node, other, rigour),
            (_, Value::Str(text)) if is_filled_in_later(text) || text == "<redacted>" => return,
            (Shape::Enum(values), Value::Str(text)) => {
                if rigour == Rigour::Validated && !text.is_empty() {
                    let is_certain = !self.table.version.is_newer_than_table();
                    let values: Vec<_> = values.iter().map(String::as_str).collect();
                    self.faults.not_among(node, &values).is_certain = is_certain;
                }
                return;
            }
            (Shape::Bytes | Shape::Time | Shape::Quantity, Value::Str(text)) => {
                return self.encoded_text(node, shape, text);
            }
            (Shape::Bool, _) => "a boolean",
            (Shape::Int32 | Shape::Int64, _) => "a whole number",
            (Shape::Number, _) => "a number",
            (Shape::IntOrString, _) => "a whole number or a string",
            (Shape::Quantity, _) => "a quantity",
            (Shape::List(_), _) => "a list",
            (Shape::Map(_) | Shape::Named(..), _) => "a mapping",
            (Shape::Bytes | Shape::Enum(_) | Shape::String | Shape::Time, _) => "a string",
        };
        self.faults.wrong_type(node, wanted);
    }

    fn encoded_text(&mut self, node: Node, shape: &Shape, text: &str) {
        match shape {
            // A Secret's values are judged where they are redacted.
            Shape::Bytes if text::is_base64(text) || node.object().kind() == "Secret" => {}
            Shape::Bytes => {
                _ = self.faults.invalid(node, "is not base64", "encode it with `base64`")
            }
            Shape::Time if text::is_time(text) => {}
            Shape::Time => _ = self.faults.not_a(node, "a time such as `2025-01-31T12:00:00Z`"),
            _ => _ = self.faults.not_a(node, "a quantity such as `250m`, `2` or `512Mi`"),
        }
    }
}
