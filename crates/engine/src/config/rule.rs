//! A `[rules.ID]` table.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rule_match::Match;
use crate::severity::Severity;

#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct RuleConfig {
    /// Makes this id a new rule, which runs the code of the one named here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// Earlier ids of a rule that is made with `from` or `cel`. Waivers and baselines may still use them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub former_ids: Vec<String>,
    /// Any value but "off" also turns on a rule that is off by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub severity: Option<RuleSeverity>,
    /// `plimsoll explain RULE` lists them.
    #[serde(skip_serializing_if = "serde_json::Map::is_empty")]
    pub settings: serde_json::Map<String, serde_json::Value>,
    /// A YAML, JSON or TOML file of settings. A key of `settings` overrides the file's.
    // The host reads it into `settings`, so a bundle carries no path.
    #[serde(skip_serializing)]
    pub settings_file: Option<PathBuf>,
    /// Makes this id a new rule: a CEL expression that must hold of `object`, with `settings` as `params`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cel: Option<String>,
    /// What a finding of `cel` says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The JSON pointer of the field that a finding of `cel` points at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    // The host makes this of a ValidatingAdmissionPolicy's file, and a bundle carries it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub admission_policy: Option<serde_json::Value>,
    #[serde(rename = "match", skip_serializing_if = "Match::is_empty")]
    pub matching: Match,
}

/// The built-in rule whose code runs every rule that is written in CEL.
const CEL_RULE: &str = "cel-policy";

impl RuleConfig {
    pub fn is_in_cel(&self) -> bool {
        self.cel.is_some() || self.admission_policy.is_some()
    }

    /// If the table makes a new rule: the key that says so, and the rule whose code it runs.
    pub(crate) fn base(&self) -> Option<(&'static str, &str)> {
        let from = self.from.as_deref().map(|id| ("/from", id));
        self.is_in_cel().then_some(("/cel", CEL_RULE)).or(from)
    }

    /// The keys that go to [`CEL_RULE`] as its settings.
    pub(crate) fn cel_keys(&self) -> serde_json::Map<String, serde_json::Value> {
        let texts = [("cel", &self.cel), ("message", &self.message), ("field", &self.field)];
        let texts = texts.map(|(key, text)| (key, text.clone().map(Into::into)));
        let keys = texts.into_iter().chain([("admission-policy", self.admission_policy.clone())]);
        keys.filter_map(|(key, value)| Some((key.into(), value?))).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum RuleSeverity {
    Error,
    Warning,
    Note,
    Off,
}

impl RuleSeverity {
    pub fn when_on(self) -> Option<Severity> {
        match self {
            Self::Error => Some(Severity::Error),
            Self::Warning => Some(Severity::Warning),
            Self::Note => Some(Severity::Note),
            Self::Off => None,
        }
    }
}
