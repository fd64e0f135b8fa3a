//! Finds the value that a chart, or an ApplicationSet's template, was given for a rendered field.
//!
//! helm does not say which value went where, so a field is held against all of them: by what it
//! holds, and by how alike the keys that lead to each are.

use std::sync::Arc;

use plimsoll_abi::indexed::{Json, Value};
use plimsoll_abi::pointer;

use super::trace::Trace;
use crate::{Document, Object};

/// The later layer wins.
#[derive(Clone, Default)]
pub struct Values(pub Vec<Layer>);

#[derive(Clone)]
pub struct Layer {
    pub document: Arc<Document>,
    pub written: Written,
}

/// Where the document of a [`Layer`] is written. Each string is a JSON pointer into the object.
#[derive(Clone)]
pub enum Written {
    /// It is a file of the repository.
    File,
    /// It is a copy of this field.
    Field(Object, String),
    /// This field holds it as a string.
    Text(Object, String),
    /// This field stands for all of it.
    Whole(Object, String),
}

/// The greater of two is the likelier source.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_equal: bool,
    shared_keys: usize,
    has_related_key: bool,
    /// Of the parts of an image, this one changes most.
    is_tag: bool,
}

impl Values {
    /// The value that holds at `pointer`, and its layer.
    pub fn get(&self, pointer: &str) -> Option<(Json<'_>, &Layer)> {
        self.0.iter().rev().find_map(|layer| {
            let mut tokens = pointer::tokens(pointer);
            Some((tokens.try_fold(layer.document.json(), |json, it| json.member(&it))?, layer))
        })
    }

    /// Where the value at `pointer` is written, or else the nearest value above it.
    pub fn trace(&self, mut pointer: &str) -> Option<Trace> {
        loop {
            if let Some((_, layer)) = self.get(pointer) {
                return Some(layer.trace(pointer));
            }
            pointer = pointer.rsplit_once('/')?.0;
        }
    }

    /// Where the value is written that became the field at `pointer` of a rendered object.
    pub(super) fn source_of(&self, object: Json, pointer: &str) -> Option<Trace> {
        let mut keys: Vec<String> = pointer::tokens(pointer).map(String::from).collect();
        let last: Vec<&str> = keys.iter().rev().take(3).map(String::as_str).collect();
        match last[..] {
            // A finding at a name is about the whole object or container.
            [] | ["name", "metadata", ..] | ["name", _, "containers" | "initContainers"] => {
                return None;
            }
            // Values often list variables as a mapping.
            ["value", _, "env"] => {
                let name = object.at(pointer.strip_suffix("/value")?).get("name").as_str();
                keys.extend(name.map(String::from));
            }
            _ => {}
        }
        let mut search = Search { rendered: object.at(pointer), keys: &keys, best: None };
        for layer in &self.0 {
            search.visit(layer, layer.document.json(), &mut Vec::new());
        }
        let (_, layer, value) = search.best?;
        Some(layer.trace(&layer.document.json().pointer_to(value)))
    }
}

impl Layer {
    fn trace(&self, pointer: &str) -> Trace {
        let place = self.document.locate(pointer);
        match &self.written {
            Written::File => {
                let file = self.document.source().name().into();
                Trace { file, line: Some(place.line), column: Some(place.column) }
            }
            Written::Field(object, field) => object.trace(&format!("{field}{pointer}")),
            Written::Whole(object, field) => object.trace(field),
            Written::Text(object, field) => {
                let key = object.trace(field);
                match object.provenance().and_then(|it| it.values()) {
                    // A template wrote the text, from values of its own.
                    Some(values) => values.source_of(self.document.json(), pointer).unwrap_or(key),
                    None if self.document.source().text().contains('\n') => {
                        Trace { line: key.line.map(|line| line + place.line), column: None, ..key }
                    }
                    None => key,
                }
            }
        }
    }
}

struct Search<'a> {
    rendered: Json<'a>,
    keys: &'a [String],
    best: Option<(Likeness, &'a Layer, Json<'a>)>,
}

impl<'a> Search<'a> {
    /// `path` has the keys that lead to `value`, without the indexes of lists.
    fn visit(&mut self, layer: &'a Layer, value: Json<'a>, path: &mut Vec<&'a str>) {
        if let Some(likeness) = self.likeness(value, path)
            && self.best.is_none_or(|(best, ..)| likeness >= best)
        {
            self.best = Some((likeness, layer, value));
        }
        value.array().iter().for_each(|item| self.visit(layer, item, path));
        for (key, member) in value.map().iter() {
            path.push(key);
            self.visit(layer, member, path);
            path.pop();
        }
    }

    fn likeness(&self, value: Json, path: &[&str]) -> Option<Likeness> {
        let (own, rendered) = (text(value), text(self.rendered));
        let has_members = !value.map().is_empty() || !value.array().is_empty();
        let is_equal =
            if has_members { value == self.rendered } else { own.is_some() && own == rendered };
        let is_part =
            own.as_ref().zip(rendered).is_some_and(|(own, all)| own.len() > 1 && all.contains(own));
        if !is_equal && !is_part {
            return None;
        }
        let keys = || self.keys.iter().rev().filter(|key| key.parse::<usize>().is_err());
        let field = keys().next()?;
        let likeness = Likeness {
            is_equal,
            shared_keys: keys().zip(path.iter().rev()).take_while(|(a, b)| a == b).count(),
            has_related_key: path.iter().rev().take(2).any(|key| are_related(key, field)),
            is_tag: path.last() == Some(&"tag"),
        };
        // `true` and `1` are everywhere, and say nothing without their key.
        let is_telling =
            has_members || own.is_some_and(|it| it.len() > 3 && it != "true" && it != "false");
        (likeness.has_related_key || is_equal && is_telling).then_some(likeness)
    }
}

/// As `replicaCount` and `replicas` are, or `port` and `containerPort`.
fn are_related(left: &str, right: &str) -> bool {
    let [left, right] = [left, right].map(|key| key.trim_end_matches('s').to_lowercase());
    left == right
        || left.len().min(right.len()) > 3 && (left.contains(&right) || right.contains(&left))
}

/// A scalar as a template prints it. `None` for an empty one.
pub(super) fn text(json: Json) -> Option<String> {
    match json.value() {
        Value::Str(text) => Some(text.to_owned()).filter(|text| !text.is_empty()),
        Value::Int(number) => Some(number.to_string()),
        Value::Float(number) => Some(number.to_string()),
        Value::Bool(flag) => Some(flag.to_string()),
        Value::Null | Value::Map(_) | Value::Array(_) => None,
    }
}
