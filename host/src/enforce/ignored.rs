//! Tells a repository which of its requests an enforced file overrides.

use plimsoll_abi::glob;
use plimsoll_engine::config::RuleConfig;
use plimsoll_engine::{EnabledRule, Policies, RuleFilter};
use plimsoll_manifests::Problem;

use crate::config::Config;

/// A notice for each attempt by `own`, `filter` or `policies` to weaken one of the enforced `rules`.
pub fn requests(
    enforced: &Config,
    rules: &[EnabledRule],
    own: &Config,
    filter: &RuleFilter,
    policies: &Policies,
) -> Vec<Problem> {
    let file = enforced.path.clone().unwrap_or_default();
    let mut notices = Vec::new();
    let by_each_id = rules.iter().flat_map(|rule| rule.ids().map(move |id| (id, rule)));
    for (id, EnabledRule { module, severity, .. }) in by_each_id {
        let despite = |what: &str| format!("{} enforces `{id}`, {what}", file.display());
        let RuleConfig { severity: wanted, settings, matching, .. } =
            own.rules.get(id).cloned().unwrap_or_default();
        if wanted.is_some_and(|wanted| wanted.when_on() < Some(*severity)) {
            let message = despite("so its severity cannot be lowered");
            notices.push(own.problem(&format!("/rules/{id}/severity"), message));
        }
        if !settings.is_empty() {
            let message = despite("so these settings do not replace its own");
            notices.push(own.problem(&format!("/rules/{id}/settings"), message));
        }
        if !matching.is_empty() {
            let message = despite("so this `match` does not narrow it");
            notices.push(own.problem(&format!("/rules/{id}/match"), message));
        }
        for (at, _) in own.waivers.iter().enumerate().filter(|(_, it)| it.rule == id) {
            let message = despite("so only its own waivers count");
            notices.push(own.problem(&format!("/waiver/{at}"), message));
        }
        if filter.skip.iter().any(|pattern| glob::matches(pattern, id)) {
            notices.push(Problem::new(despite("so --skip does not stop it")));
        }
        if let Some(rival) = policies.rule(id).map(|known| known.module)
            && let Some(source) = rival.source()
            && rival.description.name != module.name
        {
            let message = despite("so this module's rule of that id does not replace it");
            notices.push(Problem::new(message).in_file(source));
        }
    }
    notices
}
