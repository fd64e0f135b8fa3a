//! What a module says about itself. Unknown keys are ignored, so that the interface can grow.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use crate::severity::Severity;

#[derive(Debug, Deserialize)]
pub struct Description {
    pub name: String,
    pub version: String,
    #[serde(default)]
    pub input: InputForm,
    /// It can be handed a part of the cluster, and says what it lacks.
    #[serde(default, rename = "takesVicinity")]
    pub takes_vicinity: bool,
    pub rules: Vec<RuleDescription>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum InputForm {
    #[default]
    Text,
    Indexed,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RuleDescription {
    pub id: String,
    /// Ids that it had before, by which it may still be named.
    #[serde(default)]
    pub former_ids: Vec<String>,
    pub summary: String,
    /// Markdown, without the summary.
    #[serde(default)]
    pub documentation: String,
    pub severity: Severity,
    #[serde(default)]
    pub opt_in: bool,
    /// A JSON Schema. `None` for a rule without settings.
    pub settings: Option<serde_json::Value>,
    /// A call without objects says whether the settings are valid.
    #[serde(default)]
    pub validates_settings: bool,
    /// Selectors, for [`plimsoll_abi::kinds::selects`].
    pub kinds: Vec<String>,
    /// More selectors, of kinds that it reads and does not judge.
    #[serde(default)]
    pub context: Vec<String>,
    /// Selectors, of which a set must hold one for the rule to run on it.
    #[serde(default)]
    pub needs: Vec<String>,
    /// The rule of another module under whose id it runs.
    pub part_of: Option<String>,
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    /// Each object on its own.
    Object,
    /// The whole set.
    Set,
}

impl Description {
    pub(crate) fn parse(json: &[u8]) -> Result<Self> {
        let description: Self =
            serde_json::from_slice(json).context("its description is not valid")?;
        ensure!(!description.name.is_empty(), "its description has no name");
        ensure!(!description.rules.is_empty(), "it declares no rule");
        let mut ids = HashSet::new();
        for RuleDescription { id, former_ids, kinds, .. } in &description.rules {
            if let Some(mistake) = [id].into_iter().chain(former_ids).find_map(|it| id_mistake(it))
            {
                bail!("its {mistake}");
            }
            ensure!(ids.insert(id), "it declares the rule `{id}` twice");
            ensure!(!kinds.is_empty(), "its rule `{id}` reads no kind");
        }
        Ok(description)
    }
}

/// An id is also the name of an annotation, a folder and a TOML key.
pub(crate) fn id_mistake(id: &str) -> Option<String> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let is_valid =
        (1..=63).contains(&id.len()) && id.chars().all(is_allowed) && id.trim_matches('-') == id;
    (!is_valid).then(|| {
        format!("rule id `{id}` is not valid: use at most 63 lower-case letters, digits and dashes")
    })
}
