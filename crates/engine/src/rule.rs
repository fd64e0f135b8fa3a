//! A rule as one check runs it.

use serde_json::{Map, Value};

use crate::description::{Description, RuleDescription};
use crate::severity::Severity;

/// A rule that is on.
pub struct EnabledRule<'p> {
    pub module: &'p Description,
    pub rule: &'p RuleDescription,
    pub severity: Severity,
    /// The user or a bundle chose `severity`. The module is told, so that it does not lower it.
    pub severity_is_configured: bool,
    pub settings: Map<String, Value>,
}

impl EnabledRule<'_> {
    /// The severity of a finding. Its module may lower the rule's severity with a `grade`.
    pub fn severity_of(&self, grade: Option<Severity>) -> Severity {
        grade.map_or(self.severity, |grade| grade.min(self.severity))
    }
}
