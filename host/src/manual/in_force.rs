//! What is in force for a rule, and which file or bundle said so.

use std::collections::BTreeMap;

use plimsoll_engine::config::{RuleConfig, RulesConfig};
use plimsoll_engine::{ConfiguredRule, EnabledRule, Layer, Severity};
use serde_json::{Value, json};

/// A rule as a check with the same flags would run it.
pub struct RuleInForce<'p> {
    pub enabled: EnabledRule<'p>,
    pub is_on: bool,
    /// The file that enforces it.
    pub enforced_by: Option<String>,
    /// What overrides its module, by key: `from`, `cel`, `severity`, `settings.NAME` and `match.NAME`.
    pub choices: BTreeMap<String, Choice>,
}

pub struct Choice {
    pub value: Value,
    /// A bundle, or a file and its line.
    pub source: String,
}

impl<'p> RuleInForce<'p> {
    pub fn new(rule: ConfiguredRule<'p>, config: &RulesConfig) -> Self {
        let mut choices = BTreeMap::new();
        for layer in &rule.layers {
            for (table, key, value) in keys_of(&layer.table) {
                let path = Vec::from_iter(table.into_iter().chain([&*key]));
                choices
                    .insert(path.join("."), Choice { value, source: source(layer, config, &path) });
            }
        }
        Self { enabled: rule.enabled, is_on: rule.is_on, enforced_by: None, choices }
    }

    /// A repository may raise an enforced rule's severity, as `own` does.
    pub fn raise(&mut self, severity: Severity, own: &RulesConfig) {
        let found = self.enabled.ids().find_map(|id| own.rules.get_key_value(id));
        let Some((id, table)) = found else { return };
        if severity > self.enabled.severity {
            let layer = Layer::own(id, table);
            let choice =
                Choice { value: json!(severity), source: source(&layer, own, &["severity"]) };
            self.enabled.severity = severity;
            self.choices.insert("severity".into(), choice);
        }
    }

    /// Each as `key = value (source)`, with at most `longest` bytes of the value.
    pub fn lines(&self, longest: usize) -> Vec<String> {
        let enforced = self.enforced_by.iter().map(|file| format!("enforced by {file}"));
        let choices = self.choices.iter().map(|(key, Choice { value, source })| {
            let value = value.to_string();
            let (shown, rest) = value.split_at(value.floor_char_boundary(longest));
            format!("{key} = {shown}{} ({source})", if rest.is_empty() { "" } else { "…" })
        });
        enforced.chain(choices).collect()
    }

    pub fn to_json(&self) -> Value {
        let EnabledRule { severity, settings, matching, .. } = &self.enabled;
        let sources = BTreeMap::from_iter(self.choices.iter().map(|(key, it)| (key, &it.source)));
        json!({
            "severity": if self.is_on { json!(severity) } else { json!("off") },
            "settings": settings,
            "match": matching,
            "enforcedBy": self.enforced_by,
            "sources": sources,
        })
    }
}

/// Each key that a table sets, with the inner table that it is in.
fn keys_of(table: &RuleConfig) -> Vec<(Option<&'static str>, String, Value)> {
    let json = json!(table);
    let mut keys = Vec::new();
    for key in ["from", "cel", "message", "field", "severity"] {
        keys.extend(json.get(key).map(|value| (None, key.into(), value.clone())));
    }
    for inner in ["settings", "match"] {
        let entries = json[inner].as_object().into_iter().flatten();
        keys.extend(entries.map(|(key, value)| (Some(inner), key.clone(), value.clone())));
    }
    keys
}

fn source(layer: &Layer, config: &RulesConfig, path: &[&str]) -> String {
    let mut below = String::new();
    path.iter().for_each(|token| plimsoll_abi::pointer::push(&mut below, token));
    let place = layer.problem(config, &below, "");
    let line = place.line.map(|line| format!(":{line}")).unwrap_or_default();
    place.file.unwrap_or_default() + &line
}
