//! Which rules run, at what severity and with what settings.

use crate::sandbox::{Description, RuleDescription};
use crate::severity::Severity;

/// A rule that is on.
pub struct EnabledRule<'p> {
    pub module: &'p Description,
    pub rule: &'p RuleDescription,
    pub severity: Severity,
    /// The user or a bundle chose `severity`. The module is told, and may then not grade.
    pub severity_is_configured: bool,
}

impl EnabledRule<'_> {
    /// The severity of a finding that its module may have graded. A grade only lowers.
    pub fn severity_of(&self, grade: Option<Severity>) -> Severity {
        grade.map_or(self.severity, |grade| grade.min(self.severity))
    }
}
