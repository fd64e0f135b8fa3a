//! Which rules run, at what severity and with what settings.

use anyhow::{Result, bail};
use plimsoll_abi::{glob, pointer};
use plimsoll_manifests::Problem;
use serde_json::{Map, Value, json};

use crate::config::{RuleConfig, RuleSeverity, RulesConfig};
use crate::description::RuleDescription;
use crate::json_schema;
use crate::policies::{KnownRule, Policies, RuleDefault};
use crate::rule::EnabledRule;
use crate::sandbox::Module;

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
    pub(crate) modules: Vec<&'p Module>,
    pub(crate) config: RulesConfig,
    /// Modules that could not be loaded.
    pub(crate) errors: Vec<Problem>,
    pub(crate) notices: Vec<Problem>,
}

impl<'p> Selection<'p> {
    /// Fails on a rule or a setting that does not exist.
    pub fn new(policies: &'p Policies, filter: &RuleFilter, config: RulesConfig) -> Result<Self> {
        // A module that did not load may be the one that has the rule.
        if policies.errors.is_empty() {
            require_known(policies, filter, &config)?;
        }
        let mut selection = Self {
            rules: Vec::new(),
            modules: policies.modules().collect(),
            config,
            errors: policies.errors.clone(),
            notices: policies.notices.clone(),
        };
        for known in policies.rules() {
            selection.add_if_on(known, &policies.defaults, filter)?;
        }
        if selection.rules.is_empty()
            && policies.errors.is_empty()
            && policies.ids_run_elsewhere.is_empty()
        {
            selection.notices.push(Problem::new("no rule is on, so the input was only read"));
        }
        Ok(selection)
    }

    fn add_if_on(
        &mut self,
        KnownRule { module, rule }: KnownRule<'p>,
        defaults: &[RuleDefault],
        filter: &RuleFilter,
    ) -> Result<()> {
        let own = self.config.rules.get(&rule.id);
        let defaults: Vec<_> = defaults.iter().filter(|it| it.id == rule.id).collect();
        let RuleConfig { severity, settings } =
            layered(defaults.iter().map(|it| &it.config).chain(own));
        let is_in = |globs: &[String]| globs.iter().any(|it| glob::matches(it, &rule.id));
        let is_on = match severity {
            _ if is_in(&filter.skip) => false,
            _ if !filter.only.is_empty() => is_in(&filter.only),
            Some(severity) => severity != RuleSeverity::Off,
            None if rule.opt_in && own.is_some_and(|it| !it.settings.is_empty()) => {
                let message =
                    format!("`{}` is off by default; give it a `severity` to turn it on", rule.id);
                self.notices.push(self.config.problem(&pointer_to(&rule.id), message));
                false
            }
            None => !rule.opt_in,
        };
        if is_on || !settings.is_empty() {
            require_valid(rule, &settings, &defaults, &self.config)?;
        }
        if is_on {
            let configured = severity.and_then(RuleSeverity::when_on);
            self.rules.push(EnabledRule {
                module: &module.description,
                rule,
                severity: configured.unwrap_or(rule.severity),
                severity_is_configured: configured.is_some(),
                settings,
            });
        }
        Ok(())
    }
}

/// A later layer overrides the severity, and each setting that it has.
fn layered<'c>(layers: impl Iterator<Item = &'c RuleConfig>) -> RuleConfig {
    layers.fold(RuleConfig::default(), |mut all, layer| {
        all.severity = layer.severity.or(all.severity);
        all.settings.extend(layer.settings.clone());
        all
    })
}

fn require_known(policies: &Policies, filter: &RuleFilter, config: &RulesConfig) -> Result<()> {
    let configured = config.rules.keys().map(|id| (pointer_to(id), id));
    let waived =
        config.waivers.iter().enumerate().map(|(at, it)| (format!("/waiver/{at}/rule"), &it.rule));
    for (key, id) in configured.chain(waived) {
        if !policies.declared_ids().any(|known| known == id) {
            bail!(config.problem(&key, unknown_rule(id, policies.declared_ids())));
        }
    }
    for RuleDefault { bundle, id, .. } in &policies.defaults {
        if !policies.declared_ids().any(|known| known == id) {
            bail!(
                "{bundle} has defaults for `{id}`, a rule that this plimsoll lacks; upgrade plimsoll"
            );
        }
    }
    let own = || policies.rules().map(|known| &known.rule.id);
    let running = || own().chain(&policies.ids_run_elsewhere).map(String::as_str);
    for pattern in &filter.only {
        if !running().any(|id| glob::matches(pattern, id)) {
            bail!("--rule: {}", unknown_rule(pattern, running()));
        }
    }
    for pattern in &filter.skip {
        if !policies.declared_ids().any(|id| glob::matches(pattern, id)) {
            bail!("--skip: {}", unknown_rule(pattern, running()));
        }
    }
    Ok(())
}

pub fn unknown_rule<'a>(id: &str, known: impl Iterator<Item = &'a str>) -> String {
    let hint = json_schema::nearest(id, known).map(|meant| format!("; did you mean `{meant}`?"));
    format!("there is no rule `{id}`{}", hint.unwrap_or_default())
}

fn require_valid(
    rule: &RuleDescription,
    settings: &Map<String, Value>,
    defaults: &[&RuleDefault],
    config: &RulesConfig,
) -> Result<()> {
    let takes_none = json!({"additionalProperties": false});
    let schema = rule.settings.as_ref().unwrap_or(&takes_none);
    let Some((below, mistake)) = json_schema::first_mistake(schema, &settings.clone().into())
    else {
        return Ok(());
    };
    let message = format!("in the settings of `{}`: {mistake}", rule.id);
    let key = pointer::tokens(&below).next();
    let sets_it =
        |layer: &RuleConfig| key.as_ref().is_some_and(|key| layer.settings.contains_key(&**key));
    if !config.rules.get(&rule.id).is_some_and(sets_it)
        && let Some(default) = defaults.iter().rfind(|it| sets_it(&it.config))
    {
        bail!("{}: {message}", default.bundle);
    }
    bail!(config.problem(&format!("{}/settings{below}", pointer_to(&rule.id)), message))
}

fn pointer_to(id: &str) -> String {
    let mut key = "/rules".to_owned();
    pointer::push(&mut key, id);
    key
}
