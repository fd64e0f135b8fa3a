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
    /// Earlier ids of a rule that is made with `from`. Waivers and baselines may still use them.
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
    #[serde(rename = "match", skip_serializing_if = "Match::is_empty")]
    pub matching: Match,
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
