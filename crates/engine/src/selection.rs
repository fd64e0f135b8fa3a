//! Which rules run, at what severity, with what settings and on which objects.

mod configured;
mod settings;

use anyhow::{Result, bail};
use configured::pointer_to;
pub use configured::{ConfiguredRule, Layer};
use plimsoll_abi::glob;
use plimsoll_manifests::Problem;

use crate::config::RulesConfig;
use crate::description::RuleDescription;
use crate::policies::{KnownRule, Policies, RuleDefault};
use crate::rule::{EnabledRule, unknown_rule};
use crate::sandbox::{Module, Sandbox};

/// Globs of rule ids, which override the configuration.
#[derive(Clone, Default)]
pub struct RuleFilter {
    /// Run only these, on by default or not.
    pub only: Vec<String>,
    pub skip: Vec<String>,
}

/// The rules that are on, with their modules and their waivers.
pub struct Selection<'p> {
    pub rules: Vec<EnabledRule<'p>>,
    /// For enforced rules, globs of the sets that the enforced file itself names. The checked
    /// repository names any other, so `targets` cannot go by that name.
    pub trusted_sets: Vec<String>,
    /// Each with the rule that it is a part of, on or not.
    parts: Vec<(KnownRule<'p>, &'p RuleDescription)>,
    pub(crate) modules: Vec<&'p Module>,
    pub(crate) config: RulesConfig,
    /// Modules that could not be loaded.
    pub(crate) errors: Vec<Problem>,
    pub(crate) notices: Vec<Problem>,
}

impl<'p> Selection<'p> {
    pub(crate) fn new(
        sandbox: &Sandbox,
        policies: &'p Policies,
        filter: &RuleFilter,
        mut config: RulesConfig,
    ) -> Result<Self> {
        let all = ConfiguredRule::all(policies, &config)?;
        // A module that did not load may be the one that has the rule.
        if policies.errors.is_empty() {
            require_known(&all, policies, filter, &config)?;
        }
        let mut notices = policies.notices.clone();
        notices.extend(follow_renames(&all, &mut config));

        let mut rules = Vec::new();
        for rule in all.into_iter().filter(|rule| rule.can_run) {
            let is_in = |globs: &[String]| {
                rule.enabled.ids().any(|id| globs.iter().any(|it| glob::matches(it, id)))
            };
            let is_on = match filter {
                _ if is_in(&filter.skip) => false,
                RuleFilter { only, .. } if !only.is_empty() => is_in(only),
                _ => {
                    notices.extend(still_off(&rule, &config));
                    rule.is_on
                }
            };
            if is_on
                || !rule.enabled.settings.is_empty()
                || rule.enabled.is_made_with_from() && rule.is_on
            {
                settings::require_valid(&rule, &config, sandbox)?;
            }
            rules.extend(is_on.then_some(rule.enabled));
        }
        if rules.is_empty() && policies.errors.is_empty() && policies.ids_run_elsewhere.is_empty() {
            notices.push(Problem::new("no rule is on, so the input was only read"));
        }
        let (modules, errors) = (policies.modules().collect(), policies.errors.clone());
        let parts = policies.parts().collect();
        Ok(Self { rules, parts, trusted_sets: Vec::new(), modules, config, errors, notices })
    }

    /// `rules` as they are now, and their parts in other modules.
    pub(crate) fn with_parts(&self) -> Vec<EnabledRule<'p>> {
        let parts = self.rules.iter().flat_map(|whole| {
            let own = self.parts.iter().filter(|(_, of)| std::ptr::eq(*of, whole.rule));
            own.map(|&(KnownRule { module, rule }, _)| EnabledRule {
                module: &module.description,
                rule,
                settings: Default::default(),
                ..whole.clone()
            })
        });
        self.rules.iter().cloned().chain(parts).collect()
    }
}

/// A notice for an opt-in rule that was configured, and not turned on.
fn still_off(rule: &ConfiguredRule, config: &RulesConfig) -> Option<Problem> {
    let own = rule.layers.last().filter(|layer| layer.bundle.is_none())?;
    let is_meant = !own.table.settings.is_empty() || !own.table.matching.is_empty();
    let message = format!("`{}` is off by default; give it a `severity` to turn it on", own.id);
    (is_meant && !rule.is_on && rule.last_layer(|table| table.severity.is_some()).is_none())
        .then(|| own.problem(config, "", message))
}

/// Makes each waiver name its rule as it is called today, and says where a former id is written.
fn follow_renames(rules: &[ConfiguredRule], config: &mut RulesConfig) -> Vec<Problem> {
    let mut notices = Vec::new();
    for EnabledRule { id, former_ids, .. } in rules.iter().map(|it| &it.enabled) {
        for former in former_ids {
            let mut keys =
                Vec::from_iter(config.rules.contains_key(former).then(|| pointer_to(former)));
            for (at, waiver) in
                config.waivers.iter_mut().enumerate().filter(|(_, it)| it.rule == *former)
            {
                waiver.rule.clone_from(id);
                keys.push(format!("/waiver/{at}/rule"));
            }
            let message =
                format!("the rule `{former}` is now called `{id}`; its former id still works");
            notices.extend(keys.first().map(|key| config.problem(key, message)));
        }
    }
    notices
}

fn require_known(
    rules: &[ConfiguredRule],
    policies: &Policies,
    filter: &RuleFilter,
    config: &RulesConfig,
) -> Result<()> {
    let ids = |must_run: bool| {
        let own =
            rules.iter().filter(move |it| it.can_run || !must_run).flat_map(|it| it.enabled.ids());
        own.chain(policies.ids_run_elsewhere.iter().map(String::as_str))
    };
    let (declared, running) = (|| ids(false), || ids(true));
    let configured = config.rules.keys().map(|id| (pointer_to(id), id));
    let waived =
        config.waivers.iter().enumerate().map(|(at, it)| (format!("/waiver/{at}/rule"), &it.rule));
    for (key, id) in configured.chain(waived) {
        if !declared().any(|known| known == id) {
            bail!(config.problem(&key, unknown_rule(id, declared())));
        }
    }
    for RuleDefault { bundle, id, .. } in &policies.defaults {
        if !declared().any(|known| known == id) {
            bail!(
                "{bundle} has defaults for `{id}`, a rule that this plimsoll lacks; upgrade plimsoll"
            );
        }
    }
    for pattern in &filter.only {
        if !running().any(|id| glob::matches(pattern, id)) {
            bail!("--rule: {}", unknown_rule(pattern, running()));
        }
    }
    for pattern in &filter.skip {
        if !declared().any(|id| glob::matches(pattern, id)) {
            bail!("--skip: {}", unknown_rule(pattern, running()));
        }
    }
    Ok(())
}
