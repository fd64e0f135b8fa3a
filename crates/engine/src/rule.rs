//! A rule as one check runs it.

use std::borrow::Cow;

use serde_json::{Map, Value};

use crate::config::Match;
use crate::description::{Description, RuleDescription};
use crate::json_schema;
use crate::severity::Severity;

/// A rule that is on, or as it would run if it were.
#[derive(Clone)]
pub struct EnabledRule<'p> {
    /// What users know it by. It is not `rule.id` if the rule was made with `from`.
    pub id: String,
    pub former_ids: Vec<String>,
    pub module: &'p Description,
    pub rule: &'p RuleDescription,
    pub severity: Severity,
    /// The user or a bundle chose `severity`. The module is told, so that it does not lower it.
    pub severity_is_configured: bool,
    pub settings: Map<String, Value>,
    /// For a rule that is written in CEL, the keys that say what it is.
    pub cel: Map<String, Value>,
    pub matching: Match,
}

impl<'p> EnabledRule<'p> {
    /// As its module declares it.
    pub(crate) fn new(module: &'p Description, rule: &'p RuleDescription) -> Self {
        Self {
            id: rule.id.clone(),
            former_ids: rule.former_ids.clone(),
            module,
            rule,
            severity: rule.severity,
            severity_is_configured: false,
            settings: Map::new(),
            cel: Map::new(),
            matching: Match::default(),
        }
    }

    /// Its id, then the former ones.
    pub fn ids(&self) -> impl Iterator<Item = &str> + Clone {
        [&self.id].into_iter().chain(&self.former_ids).map(String::as_str)
    }

    pub fn is_named(&self, id: &str) -> bool {
        self.ids().any(|own| own == id)
    }

    pub fn is_made_with_from(&self) -> bool {
        self.id != self.rule.id
    }

    /// What the user wrote in CEL, or else what its module says of it.
    pub fn summary(&self) -> String {
        let text = |key: &str| self.cel.get(key).and_then(Value::as_str);
        match (text("message"), text("cel")) {
            (Some(message), _) => message.into(),
            (_, Some(expression)) => {
                format!("`{}` must hold.", expression.trim().replace('\n', " "))
            }
            _ if !self.cel.is_empty() => "This ValidatingAdmissionPolicy denies the object.".into(),
            _ => self.rule.summary.clone(),
        }
    }

    /// The settings of a rule in CEL are its `params`.
    pub(crate) fn settings_for_module(&self) -> Cow<'_, Map<String, Value>> {
        if self.cel.is_empty() {
            return Cow::Borrowed(&self.settings);
        }
        let params = ("params".into(), self.settings.clone().into());
        Cow::Owned(self.cel.clone().into_iter().chain([params]).collect())
    }

    /// The severity of a finding. Its module may lower the rule's severity with a `grade`.
    pub fn severity_of(&self, grade: Option<Severity>) -> Severity {
        grade.map_or(self.severity, |grade| grade.min(self.severity))
    }
}

pub fn unknown_rule<'a>(id: &str, known: impl Iterator<Item = &'a str>) -> String {
    let hint = json_schema::nearest(id, known).map(|meant| format!("; did you mean `{meant}`?"));
    format!("there is no rule `{id}`{}", hint.unwrap_or_default())
}
