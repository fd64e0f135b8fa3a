//! Which rules run, at what severity and with what settings.

use anyhow::{Result, bail};
use plimsoll_abi::{glob, pointer};
use plimsoll_manifests::Problem;
use serde_json::{Map, Value, json};

use crate::config::{self, Config, RuleConfig, RuleSeverity};
use crate::policies::{KnownRule, Policies, RuleDefault};
use crate::sandbox::{Description, RuleDescription};
use crate::severity::Severity;

#[derive(Default, clap::Args)]
#[group(skip)]
pub struct RuleFilter {
    /// Run only these rules, on by default or not; a glob, repeatable
    #[arg(long = "rule", value_name = "ID")]
    pub only: Vec<String>,
    /// Do not run these rules; a glob, repeatable
    #[arg(long, value_name = "ID")]
    pub skip: Vec<String>,
}

/// A rule that is on.
pub struct EnabledRule<'p> {
    pub module: &'p Description,
    pub rule: &'p RuleDescription,
    pub severity: Severity,
    /// The user or a bundle chose `severity`. The module is told, and may then not grade.
    pub severity_is_configured: bool,
    pub settings: Map<String, Value>,
}

impl EnabledRule<'_> {
    /// The severity of a finding that its module may have graded. A grade only lowers.
    pub fn severity_of(&self, grade: Option<Severity>) -> Severity {
        grade.map_or(self.severity, |grade| grade.min(self.severity))
    }
}

#[derive(Default)]
pub struct Selection<'p> {
    pub rules: Vec<EnabledRule<'p>>,
    pub notices: Vec<Problem>,
}

/// Fails on a rule or a setting that does not exist.
pub fn select<'p>(
    policies: &'p Policies,
    filter: &RuleFilter,
    config: &Config,
) -> Result<Selection<'p>> {
    // A module that did not load may be the one that has the rule.
    if policies.errors.is_empty() {
        require_known(policies, filter, config)?;
    }
    let mut selection = Selection::default();
    for KnownRule { module, rule, .. } in policies.rules() {
        let own = config.rules.get(&rule.id);
        let defaults: Vec<_> = policies.defaults.iter().filter(|it| it.id == rule.id).collect();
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
                selection.notices.push(config.problem(&place_of(&rule.id), message));
                false
            }
            None => !rule.opt_in,
        };
        if is_on || !settings.is_empty() {
            require_valid(rule, &settings, &defaults, config)?;
        }
        if is_on {
            let configured = severity.and_then(RuleSeverity::when_on);
            selection.rules.push(EnabledRule {
                module: &module.description,
                rule,
                severity: configured.unwrap_or(rule.severity),
                severity_is_configured: configured.is_some(),
                settings,
            });
        }
    }
    if selection.rules.is_empty() && policies.errors.is_empty() && policies.enforced_ids.is_empty()
    {
        selection.notices.push(Problem::new("no rule is on, so the input was only read"));
    }
    Ok(selection)
}

/// A later layer overrides the severity, and each setting that it has.
fn layered<'c>(layers: impl Iterator<Item = &'c RuleConfig>) -> RuleConfig {
    layers.fold(RuleConfig::default(), |mut all, layer| {
        all.severity = layer.severity.or(all.severity);
        all.settings.extend(layer.settings.clone());
        all
    })
}

fn require_known(policies: &Policies, filter: &RuleFilter, config: &Config) -> Result<()> {
    let configured = config.rules.keys().map(|id| (place_of(id), id));
    let waived =
        config.waivers.iter().enumerate().map(|(at, it)| (format!("/waiver/{at}/rule"), &it.rule));
    for (place, id) in configured.chain(waived) {
        if !policies.declared_ids().any(|known| known == id) {
            bail!(config.problem(&place, unknown_rule(id, policies.declared_ids())));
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
    let running = || own().chain(&policies.enforced_ids).map(String::as_str);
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
    let hint = config::nearest(id, known).map(|meant| format!("; did you mean `{meant}`?"));
    format!("there is no rule `{id}`{}", hint.unwrap_or_default())
}

fn require_valid(
    rule: &RuleDescription,
    settings: &Map<String, Value>,
    defaults: &[&RuleDefault],
    config: &Config,
) -> Result<()> {
    let takes_none = json!({"additionalProperties": false});
    let schema = rule.settings.as_ref().unwrap_or(&takes_none);
    let Some((below, mistake)) = config::first_mistake(schema, &settings.clone().into()) else {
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
    bail!(config.problem(&format!("{}/settings{below}", place_of(&rule.id)), message))
}

fn place_of(id: &str) -> String {
    let mut place = "/rules".to_owned();
    pointer::push(&mut place, id);
    place
}
