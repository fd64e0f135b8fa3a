//! A value in an object, and its place there.

use std::fmt;

use plimsoll_abi::bytes::is_same;
use plimsoll_abi::indexed::{self, Json};

use crate::place::Place;
use crate::{Duration, Image, Object, Quantity};

/// A field of an object, read in place.
///
/// Reading never fails. A field that is null, or is not there, is *absent*, and so is everything
/// below it. A value of another type than the one asked for gives `None`, or no items. A finding at
/// an absent field is shown at its nearest ancestor.
///
/// ```
/// # use plimsoll_sdk::prelude::*;
/// /// A Service opens a port on every node.
/// #[rule(severity = "warning", kinds = ["Service"])]
/// fn node_port(service: Object, report: &mut Report) {
///     for port in service.at("/spec/ports").items() {
///         if let Some(number) = port.get("nodePort").as_i64() {
///             report.at(port.get("nodePort"), format!("{service} opens port {number}"));
///         }
///     }
/// }
/// # let yaml = "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: [{nodePort: 30080}]}}";
/// # assert_eq!(node_port.check(yaml)[0].pointer, "/spec/ports/0/nodePort");
/// ```
#[derive(Clone, Copy)]
pub struct Node {
    object: Object,
    place: Place,
}

/// What a [`Node`] holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// Null, or not there.
    Absent,
    /// `true` or `false`.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// Any other number.
    Float(f64),
    /// A string.
    Str(&'static str),
    /// A list: see [`Node::items`].
    List,
    /// A mapping: see [`Node::entries`].
    Map,
}

impl Node {
    #[inline]
    pub(crate) fn new(object: Object, json: Json<'static>) -> Self {
        Self::in_place(object, Place::new(json))
    }

    #[inline]
    pub(crate) fn in_place(object: Object, place: Place) -> Self {
        Self { object, place }
    }

    #[inline]
    pub(crate) fn json(self) -> Json<'static> {
        self.place.json()
    }

    /// The field `key` of a mapping. The key may hold dots and slashes.
    #[inline(always)]
    pub fn get(self, key: &str) -> Node {
        Node { place: self.place.get(key), ..self }
    }

    /// The field at a JSON pointer below this one, such as `/spec/ports/0`.
    ///
    /// # Panics
    /// If `pointer` is neither empty nor starts with `/`, since the rule would never fire.
    #[inline]
    #[track_caller]
    pub fn at(self, pointer: &str) -> Node {
        assert!(
            pointer.is_empty() || pointer.starts_with('/'),
            "`{pointer}` is not a JSON pointer such as `/spec/replicas`"
        );
        Node { place: self.place.at(pointer), ..self }
    }

    /// The items of a list, without the null ones.
    #[inline]
    pub fn items(self) -> impl Iterator<Item = Node> + Clone {
        let items = self.json().array().iter().filter(|item| !item.is_null());
        items.map(move |item| Node::new(self.object, item))
    }

    /// The keys and fields of a mapping, without the null ones, in the order of their keys.
    #[inline]
    pub fn entries(self) -> impl Iterator<Item = (&'static str, Node)> + Clone {
        let entries = self.json().map().iter().filter(|(_, value)| !value.is_null());
        entries.map(move |(key, value)| (key, Node::new(self.object, value)))
    }

    /// As [`Self::items`], and each null item as an absent field.
    #[inline]
    pub fn items_with_nulls(self) -> impl Iterator<Item = Node> + Clone {
        self.json().array().iter().map(move |item| Node::new(self.object, item))
    }

    /// As [`Self::entries`], and each null as an absent field.
    #[inline]
    pub fn entries_with_nulls(self) -> impl Iterator<Item = (&'static str, Node)> + Clone {
        self.json().map().iter().map(move |(key, value)| (key, Node::new(self.object, value)))
    }

    /// The strings in a list.
    pub fn strings(self) -> impl Iterator<Item = &'static str> + Clone {
        self.json().array().iter().filter_map(Json::as_str)
    }

    /// Whether this is a list with the string `text` in it.
    pub fn contains(self, text: &str) -> bool {
        self.items().any(|item| item == text)
    }

    /// Whether this is a mapping with `key` in it, even if its value is null.
    pub fn has_key(self, key: &str) -> bool {
        self.place.get(key).is_there()
    }

    /// Whether the field is there and is not null.
    #[inline]
    pub fn exists(self) -> bool {
        !self.json().is_null()
    }

    /// Whether the field is absent, `""`, `[]` or `{}`.
    pub fn is_empty(self) -> bool {
        match self.value() {
            Value::Absent | Value::Str("") => true,
            Value::List => self.items().next().is_none(),
            Value::Map => self.entries().next().is_none(),
            _ => false,
        }
    }

    /// Whether this is a string that has a [placeholder](crate::is_placeholder), such as `${…}`.
    pub fn is_placeholder(self) -> bool {
        self.as_str().is_some_and(crate::is_placeholder)
    }

    /// This field if it exists, else `other`.
    #[inline]
    pub fn or(self, other: Node) -> Node {
        if self.exists() { self } else { other }
    }

    /// The value, whatever its type.
    #[inline]
    pub fn value(self) -> Value {
        match self.json().value() {
            indexed::Value::Null => Value::Absent,
            indexed::Value::Bool(flag) => Value::Bool(flag),
            indexed::Value::Int(integer) => Value::Int(integer),
            indexed::Value::Float(float) => Value::Float(float),
            indexed::Value::Str(text) => Value::Str(text),
            indexed::Value::Array(_) => Value::List,
            indexed::Value::Map(_) => Value::Map,
        }
    }

    /// A string.
    #[inline]
    pub fn as_str(self) -> Option<&'static str> {
        self.json().as_str()
    }

    /// A string that is not empty. For most fields, Kubernetes takes `""` as unset.
    #[inline]
    pub fn text(self) -> Option<&'static str> {
        self.as_str().filter(|text| !text.is_empty())
    }

    /// A boolean.
    #[inline]
    pub fn as_bool(self) -> Option<bool> {
        if let Value::Bool(flag) = self.value() { Some(flag) } else { None }
    }

    /// Whether this is the boolean `true`.
    #[inline]
    pub fn is_true(self) -> bool {
        self.json().is_true()
    }

    /// A whole number.
    #[inline]
    pub fn as_i64(self) -> Option<i64> {
        if let Value::Int(integer) = self.value() { Some(integer) } else { None }
    }

    /// Any number.
    pub fn as_f64(self) -> Option<f64> {
        if let Value::Float(float) = self.value() {
            return Some(float);
        }
        self.as_i64().map(|integer| integer as f64)
    }

    /// A quantity, written as a string or as a number.
    pub fn as_quantity(self) -> Option<Quantity> {
        match self.value() {
            Value::Str(text) => Quantity::parse(text),
            Value::Int(_) | Value::Float(_) => Quantity::parse(&self.to_string()),
            _ => None,
        }
    }

    /// A duration such as `1h30m`.
    pub fn as_duration(self) -> Option<Duration> {
        Duration::parse(self.as_str()?)
    }

    /// An image reference: any string that is not empty.
    pub fn as_image(self) -> Option<Image<'static>> {
        self.text().map(Image::new)
    }

    /// The object that this is a field of.
    pub fn object(self) -> Object {
        self.object
    }

    /// The JSON pointer of the field or, if it is not there, of its nearest ancestor.
    pub fn pointer(self) -> String {
        self.object.node().json().pointer_to(self.place.nearest)
    }
}

/// Equal values, wherever they are. The order of keys does not count, and neither does a null field.
impl PartialEq for Node {
    fn eq(&self, other: &Node) -> bool {
        self.json() == other.json()
            || match (self.value(), other.value()) {
                (Value::List, Value::List) => self.items().eq(other.items()),
                (Value::Map, Value::Map) => self.entries().eq(other.entries()),
                _ => false,
            }
    }
}

impl PartialEq<&str> for Node {
    #[inline]
    fn eq(&self, text: &&str) -> bool {
        self.json().as_str_bytes().is_some_and(|own| is_same(own, text.as_bytes()))
    }
}

/// A string as it is, and any other value in YAML's flow style.
impl fmt::Display for Node {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index: usize| if index == 0 { "" } else { ", " };
        match self.value() {
            Value::Absent => out.write_str("null"),
            Value::Bool(flag) => write!(out, "{flag}"),
            Value::Int(integer) => write!(out, "{integer}"),
            Value::Float(float) => write!(out, "{float}"),
            Value::Str(text) => out.write_str(text),
            Value::List => {
                out.write_str("[")?;
                for (index, item) in self.items().enumerate() {
                    write!(out, "{}{item}", comma(index))?;
                }
                out.write_str("]")
            }
            Value::Map => {
                out.write_str("{")?;
                for (index, (key, value)) in self.entries().enumerate() {
                    write!(out, "{}{key}: {value}", comma(index))?;
                }
                out.write_str("}")
            }
        }
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
