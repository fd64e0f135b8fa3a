//! Reads a field into serde types, and says where a value does not fit.

use std::fmt;
use std::ops::Deref;

use plimsoll_abi::indexed::{Json, Value};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Unexpected, Visitor};

use crate::{Node, Object, Report};

/// An object read into your own serde type, or one of k8s-openapi's.
///
/// An object that does not fit gets a finding at the offending field, and the rule is not called
/// for it.
///
/// ```
/// # use plimsoll_sdk::prelude::*;
/// #[derive(serde::Deserialize)]
/// struct Database { spec: Spec }
/// #[derive(serde::Deserialize)]
/// struct Spec { instances: u32 }
///
/// /// A database has no standby.
/// #[rule(severity = "warning", kinds = ["Database.example.com"])]
/// fn no_standby(database: Typed<Database>, report: &mut Report) {
///     if database.spec.instances < 2 {
///         report.at(database.object().at("/spec/instances"), "run at least two instances");
///     }
/// }
///
/// let yaml = "{apiVersion: example.com/v1, kind: Database, metadata: {name: a}, spec: {instances: two}}";
/// let finding = &no_standby.check(yaml)[0];
/// assert_eq!(finding.pointer, "/spec/instances");
/// assert_eq!(finding.message, "Database a: expected u32, but found a string");
/// ```
pub struct Typed<T> {
    object: Object,
    value: T,
}

impl<T> Typed<T> {
    pub(crate) fn new(object: Object, value: T) -> Self {
        Self { object, value }
    }

    /// The object itself, whose fields a finding can point at.
    pub fn object(&self) -> Object {
        self.object
    }
}

impl<T> Deref for Typed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// A value that does not fit the type that it was read into.
#[derive(Debug)]
#[non_exhaustive]
pub struct TypeError {
    /// The offending field.
    pub field: Node,
    /// What was expected.
    pub message: String,
}

impl Node {
    /// Reads this field into a serde type. If a value does not fit, reports it and gives `None`.
    pub fn parse<T: DeserializeOwned>(self, report: &mut Report) -> Option<T> {
        let refuse = |TypeError { field, message }| {
            report.at(field, format!("{}: {message}", field.object()));
        };
        self.try_parse().map_err(refuse).ok()
    }

    /// Reads this field into a serde type. Null fields count as absent.
    pub fn try_parse<T: DeserializeOwned>(self) -> Result<T, TypeError> {
        from_json(self.json()).map_err(|Mistake { message, place }| {
            let place = place.filter(|_| self.exists());
            TypeError { field: place.map_or(self, |it| Node::new(self.object(), it)), message }
        })
    }
}

pub(crate) fn from_json<T: DeserializeOwned>(json: Json<'static>) -> Result<T, Mistake> {
    T::deserialize(Reader(json))
}

#[derive(Debug)]
pub(crate) struct Mistake {
    message: String,
    /// The innermost value that was being read.
    pub place: Option<Json<'static>>,
}

impl de::Error for Mistake {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self { message: message.to_string(), place: None }
    }

    /// Names the type and not the value, which may be a credential.
    fn invalid_type(found: Unexpected, expected: &dyn de::Expected) -> Self {
        let found = match found {
            Unexpected::Bool(_) => "a boolean",
            Unexpected::Signed(_) | Unexpected::Unsigned(_) | Unexpected::Float(_) => "a number",
            Unexpected::Str(_) => "a string",
            Unexpected::Seq => "a list",
            Unexpected::Map => "a mapping",
            _ => "nothing",
        };
        Self::custom(format_args!("expected {expected}, but found {found}"))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Mistake {}

#[derive(Clone, Copy)]
struct Reader(Json<'static>);

impl Reader {
    fn entries<'de>(
        self,
    ) -> MapDeserializer<'de, impl Iterator<Item = (&'static str, Reader)>, Mistake> {
        let entries = self.0.map().iter().filter(|(_, value)| !value.is_null());
        MapDeserializer::new(entries.map(|(key, value)| (key, Reader(value))))
    }

    fn locate<T>(self, result: Result<T, Mistake>) -> Result<T, Mistake> {
        result.map_err(|mistake| Mistake { place: mistake.place.or(Some(self.0)), ..mistake })
    }
}

impl IntoDeserializer<'_, Mistake> for Reader {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Reader {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.locate(match self.0.value() {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(flag),
            Value::Int(integer) => visitor.visit_i64(integer),
            Value::Float(float) => visitor.visit_f64(float),
            Value::Str(text) => visitor.visit_borrowed_str(text),
            Value::Array(items) => {
                let items = items.iter().filter(|item| !item.is_null()).map(Reader);
                visitor.visit_seq(SeqDeserializer::new(items))
            }
            Value::Map(_) => visitor.visit_map(self.entries()),
        })
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        if self.0.is_null() { visitor.visit_none() } else { self.locate(visitor.visit_some(self)) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        let number = match (name, self.0.value()) {
            // `cpu: 1` is valid, but k8s-openapi's Quantity holds a string.
            ("Quantity", Value::Int(integer)) => Some(integer.to_string()),
            ("Quantity", Value::Float(float)) => Some(float.to_string()),
            _ => None,
        };
        self.locate(match number {
            Some(text) => visitor.visit_newtype_struct(text.into_deserializer()),
            None => visitor.visit_newtype_struct(self),
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        self.locate(match self.0.value() {
            Value::Str(variant) => visitor.visit_enum(variant.into_deserializer()),
            Value::Map(_) => visitor.visit_enum(MapAccessDeserializer::new(self.entries())),
            _ => self.deserialize_any(visitor),
        })
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map struct identifier
    }
}
