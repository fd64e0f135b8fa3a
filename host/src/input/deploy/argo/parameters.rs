//! What a generator gives an ApplicationSet's template.

use std::collections::BTreeMap;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::provenance::Layer;
use serde_json::Value;

/// Those of one Application. They nest, as Go templates get them.
#[derive(Clone, Default)]
pub struct Parameters {
    pub values: Value,
    /// The files and the fields that they are written in.
    pub layers: Vec<Layer>,
}

impl Parameters {
    pub fn new(values: Value) -> Self {
        Self { values, layers: Vec::new() }
    }

    /// With `other` laid over them.
    pub fn under(&self, other: &Self) -> Self {
        let mut both = self.clone();
        merge(&mut both.values, &other.values);
        both.layers.extend(other.layers.iter().cloned());
        both
    }

    /// By their dotted names, as plain templates and selectors get them.
    pub fn flattened(&self) -> BTreeMap<String, String> {
        let (mut flat, mut pending) = (BTreeMap::new(), vec![(String::new(), &self.values)]);
        while let Some((name, value)) = pending.pop() {
            let below =
                |key: &str| if name.is_empty() { key.into() } else { format!("{name}.{key}") };
            match value {
                Value::Object(fields) => {
                    pending.extend(fields.iter().map(|(key, it)| (below(key), it)))
                }
                Value::Array(items) => pending
                    .extend(items.iter().enumerate().map(|(at, it)| (below(&at.to_string()), it))),
                Value::String(text) => _ = flat.insert(name, text.clone()),
                other => _ = flat.insert(name, other.to_string()),
            }
        }
        flat
    }
}

/// A JSON merge patch.
pub fn merge(base: &mut Value, patch: &Value) {
    let (Value::Object(fields), Value::Object(changes)) = (&mut *base, patch) else {
        return base.clone_from(patch);
    };
    for (key, change) in changes {
        match change {
            Value::Null => _ = fields.remove(key),
            _ => merge(fields.entry(key).or_insert(Value::Null), change),
        }
    }
}

/// Whether a label selector, which may be absent, selects these labels.
pub fn selects(selector: Json, labels: &BTreeMap<String, String>) -> bool {
    let holds = |expression: Json| {
        let own = labels.get(expression.get("key").as_str().unwrap_or_default());
        let is_listed = expression
            .get("values")
            .array()
            .iter()
            .any(|it| own.is_some() && it.as_str() == own.map(String::as_str));
        match expression.get("operator").as_str() {
            Some("In") => is_listed,
            Some("NotIn") => !is_listed,
            Some("Exists") => own.is_some(),
            _ => own.is_none(),
        }
    };
    selector
        .get("matchLabels")
        .map()
        .iter()
        .all(|(key, value)| labels.get(key).is_some_and(|own| value.as_str() == Some(own)))
        && selector.get("matchExpressions").array().iter().all(holds)
}

/// Argo CD's `normalize`.
pub fn normalized(name: &str) -> String {
    let valid = |it: char| if it.is_ascii_alphanumeric() || it == '.' { it } else { '-' };
    String::from_iter(name.to_lowercase().chars().map(valid).take(253))
        .trim_matches(['-', '.'])
        .into()
}
