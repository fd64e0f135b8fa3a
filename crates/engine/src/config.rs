//! The parts of `plimsoll.toml` that say which rules run, within what limits, and what is waived.

pub(crate) mod label_selector;
mod limits;
mod rule;
mod rule_match;
mod toml_file;
mod waiver;

use std::collections::BTreeMap;

pub use label_selector::LabelSelector;
pub use limits::{ModuleLimits, Size, Timeout, remedy};
use plimsoll_manifests::Problem;
pub use rule::{RuleConfig, RuleSeverity};
pub use rule_match::Match;
pub use toml_file::{KeyLines, parse_toml, toml_problem};
pub use waiver::Waiver;

#[derive(Clone, Default)]
pub struct RulesConfig {
    /// By rule id.
    pub rules: BTreeMap<String, RuleConfig>,
    pub waivers: Vec<Waiver>,
    /// `waive.plimsoll/<rule>` annotations do not count.
    pub refuses_inline_waivers: bool,
    pub lines: KeyLines,
}

impl RulesConfig {
    pub(crate) fn problem(&self, pointer: &str, message: impl Into<String>) -> Problem {
        self.lines.problem(pointer, message)
    }
}
