//! Objects as expressions see them: with the server's defaults, and read in place.

mod built_in;
mod custom;
mod mapping;
mod objects;
mod unordered;

use cel::common::types::*;
pub use custom::Schema;
pub use mapping::{Entry, Mapping};
pub use objects::{definitions, namespace_of, of_object, pod_of, version_in};
use plimsoll_sdk::{Node, Value};
use relations::destination::is_filled_in_later;
pub use unordered::Unordered;

use crate::language::{Boxed, Failure};

/// What gives a field its defaults and its type.
#[derive(Clone, Copy)]
pub enum Typing {
    /// It is this field, or an item of it.
    BuiltIn {
        name: &'static str,
        is_in_pod: bool,
    },
    Custom(Schema),
}

/// `is_judged` if a finding may point at it.
pub fn of_node(node: Node, typing: Typing, is_judged: bool) -> Result<Boxed, Failure> {
    if let Typing::Custom(schema) = typing
        && let Some(converted) = schema.convert(node)
    {
        return converted;
    }
    match node.value() {
        Value::Map => Ok(Box::new(Mapping::of(node, typing, is_judged))),
        Value::List => {
            let (of_item, is_unordered) = match typing {
                Typing::Custom(schema) => (Typing::Custom(schema.item()), schema.is_unordered()),
                other => (other, false),
            };
            let items = node.items_with_nulls().map(|it| of_node(it, of_item, is_judged));
            let list = CelList::from(items.collect::<Result<Vec<_>, _>>()?);
            Ok(if is_unordered { Box::new(Unordered(list)) } else { Box::new(list) })
        }
        scalar => of_scalar(scalar),
    }
}

pub fn of_scalar(value: Value) -> Result<Boxed, Failure> {
    Ok(match value {
        Value::Str("<redacted>") => {
            return Err(Failure::Unknown("it reads a Secret's value".into()));
        }
        Value::Str(text) if is_filled_in_later(text) => {
            return Err(Failure::Unknown("it reads a value that is filled in later".into()));
        }
        Value::Str(text) => Box::new(CelString::from(text)),
        Value::Bool(flag) => Box::new(CelBool::from(flag)),
        Value::Int(number) => Box::new(CelInt::from(number)),
        Value::Float(number) => Box::new(CelDouble::from(number)),
        _ => null(),
    })
}

pub fn of_json(json: &serde_json::Value) -> Boxed {
    use serde_json::Value as Json;
    match json {
        Json::Null => null(),
        Json::Bool(flag) => Box::new(CelBool::from(*flag)),
        Json::String(text) => of_text(text),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => Box::new(CelInt::from(whole)),
            None => Box::new(CelDouble::from(number.as_f64().unwrap_or_default())),
        },
        Json::Array(items) => Box::new(CelList::from(Vec::from_iter(items.iter().map(of_json)))),
        Json::Object(fields) => Box::new(mapping_of_json(fields)),
    }
}

pub fn mapping_of_json(fields: &serde_json::Map<String, serde_json::Value>) -> Mapping {
    Mapping::default().with(fields.iter().map(|(key, value)| Entry::new(key, Ok(of_json(value)))))
}

pub fn of_text(text: &str) -> Boxed {
    Box::new(CelString::from(text.to_owned()))
}

pub fn null() -> Boxed {
    Box::new(CelNull)
}
