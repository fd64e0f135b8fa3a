//! The fields of a custom resource, with the defaults and types of its schema.

use std::borrow::Cow;

use base64::prelude::{BASE64_STANDARD, Engine};
use cel::common::types::{CelBytes, CelDouble, CelDuration, CelInt, CelTimestamp};
use chrono::{DateTime, TimeDelta};
use plimsoll_sdk::{Duration, Node, Value};
use relations::text::settled;

use super::{Typing, null, of_node};
use crate::language::{Boxed, Failure};

/// How a CRD's rule spells what no identifier may hold.
const ESCAPES: [(&str, &str); 4] =
    [("__dot__", "."), ("__dash__", "-"), ("__slash__", "/"), ("__underscores__", "__")];

/// One level of a schema. It is absent where there is none.
#[derive(Clone, Copy)]
pub struct Schema {
    pub node: Node,
    /// A CRD's own rules see times, bytes and sets. Admission policies see JSON.
    pub is_typed: bool,
}

impl Schema {
    pub fn member(self, key: &str) -> Self {
        Self {
            node: self.node.get("properties").get(key).or(self.node.get("additionalProperties")),
            ..self
        }
    }

    pub fn item(self) -> Self {
        Self { node: self.node.get("items"), ..self }
    }

    pub fn list_type(self) -> &'static str {
        self.node.get("x-kubernetes-list-type").as_str().unwrap_or_default()
    }

    pub fn is_unordered(self) -> bool {
        self.is_typed && matches!(self.list_type(), "map" | "set")
    }

    /// What is written, or else the default.
    pub fn value_of(self, holder: Node, key: &str) -> Node {
        let (field, member) = (holder.get(key), self.member(key).node);
        let is_kept_null = member.get("nullable").is_true() && holder.has_key(key);
        let default = member.get("default");
        if field.exists() || is_kept_null || !default.exists() { field } else { default }
    }

    pub fn keys(self, holder: Node) -> Vec<&'static str> {
        let declared =
            self.node.get("properties").entries().filter(|(_, it)| it.get("default").exists());
        let keys = holder.entries_with_nulls().chain(declared).map(|(key, _)| key);
        keys.filter(|key| self.value_of(holder, key).exists() || self.keeps_null(holder, key))
            .collect()
    }

    pub fn field(self, holder: Node, key: &str, is_judged: bool) -> Option<Result<Boxed, Failure>> {
        let value = self.value_of(holder, key);
        if !value.exists() {
            return self.keeps_null(holder, key).then(|| Ok(null()));
        }
        Some(of_node(
            value,
            Typing::Custom(self.member(key)),
            is_judged && holder.get(key).exists(),
        ))
    }

    /// To a CRD's own rules, a field that is null is absent.
    fn keeps_null(self, holder: Node, key: &str) -> bool {
        !self.is_typed && holder.has_key(key) && self.member(key).node.get("nullable").is_true()
    }

    pub fn unescape(self, key: &str) -> Cow<'_, str> {
        let properties = self.node.get("properties");
        if !self.is_typed || !key.contains("__") || !properties.exists() || properties.has_key(key)
        {
            return key.into();
        }
        let reserved = key.strip_prefix("__").and_then(|it| it.strip_suffix("__"));
        match reserved.filter(|word| properties.has_key(word)) {
            Some(word) => word.into(),
            None => ESCAPES
                .iter()
                .fold(key.to_owned(), |key, (escape, text)| key.replace(escape, text))
                .into(),
        }
    }

    /// `None` for a value that is what JSON makes it.
    pub fn convert(self, field: Node) -> Option<Result<Boxed, Failure>> {
        let type_name = self.node.get("type").as_str().filter(|_| self.is_typed)?;
        let converted: Option<Boxed> = match (type_name, field.value()) {
            ("number", Value::Int(whole)) => Some(Box::new(CelDouble::from(whole as f64))),
            ("integer", Value::Float(number)) => Some(Box::new(CelInt::from(number as i64))),
            ("string", _) => {
                let text = settled(field)?;
                let time = |text: &str| {
                    Some(Box::new(CelTimestamp::from(DateTime::parse_from_rfc3339(text).ok()?))
                        as Boxed)
                };
                match self.node.get("format").as_str()? {
                    "byte" => BASE64_STANDARD
                        .decode(text)
                        .ok()
                        .map(|it| Box::new(CelBytes::from(it)) as Boxed),
                    "date" => time(&format!("{text}T00:00:00Z")),
                    "date-time" => time(text),
                    "duration" => duration(text).map(|it| Box::new(CelDuration::from(it)) as Boxed),
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(converted.ok_or(Failure::Unknown(
            "it reads a value that plimsoll cannot convert to its format".into(),
        )))
    }
}

/// In Go's form, or in days or weeks.
fn duration(text: &str) -> Option<TimeDelta> {
    let whole = |unit: char| text.strip_suffix(unit)?.parse().ok();
    let in_gos_form = || {
        Some(TimeDelta::nanoseconds((Duration::parse(text)?.as_secs_f64() * 1e9).round() as i64))
    };
    whole('d')
        .and_then(TimeDelta::try_days)
        .or_else(|| TimeDelta::try_weeks(whole('w')?))
        .or_else(in_gos_form)
}
