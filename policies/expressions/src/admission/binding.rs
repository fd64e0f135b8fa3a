//! The `spec` of a ValidatingAdmissionPolicyBinding.

use plimsoll_sdk::Severity;
use serde::Deserialize;

use super::matching::{Fit, Label, LabelSelector, MatchResources};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Binding {
    pub policy_name: String,
    pub match_resources: Option<MatchResources>,
    pub param_ref: Option<ParamRef>,
    validation_actions: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ParamRef {
    pub name: Option<String>,
    pub namespace: Option<String>,
    selector: LabelSelector,
    pub parameter_not_found_action: String,
}

impl Binding {
    /// Without actions, it stands for a policy that is applied by itself.
    pub fn severity(&self) -> Severity {
        let severity = |action: &String| match &**action {
            "Deny" => Severity::Error,
            "Warn" => Severity::Warning,
            _ => Severity::Note,
        };
        self.validation_actions.iter().map(severity).max().unwrap_or(Severity::Error)
    }
}

impl ParamRef {
    pub fn selects<'a>(&self, name: &str, label: impl Fn(&str) -> Label<'a>) -> bool {
        self.name.as_ref().map_or_else(|| self.selector.fit(label) == Fit::Yes, |own| own == name)
    }
}
