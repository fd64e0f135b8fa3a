//! The file that `--enforce` names, and which rules it takes over from the repository.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use plimsoll_abi::glob;
use plimsoll_engine::config::{RuleConfig, RuleSeverity};
use plimsoll_engine::{EnabledRule, Engine, Policies, RuleFilter, Selection};

use super::checkout;
use crate::config::Config;
use crate::engine;
use crate::policies::{self, PolicyRequest, Trust};

pub struct EnforcedFile {
    pub config: Config,
    pub engine: Engine,
    policies: Policies,
    /// The rules of its policies, and the built-in ones that it or its bundles configure.
    pub ids: BTreeSet<String>,
}

impl EnforcedFile {
    /// `own_policies`, `own` and `paths` are those of the repository's check.
    pub fn load(
        file: &Path,
        own_policies: &PolicyRequest,
        own: &Config,
        paths: &[PathBuf],
    ) -> Result<Self> {
        let mut config = Config::read(file)?;
        config.file.inline_waivers.get_or_insert(false);
        // `--key` may be meant for the repository's bundles, so it applies only to those without a key.
        let key = own_policies.key.as_deref().map(std::path::absolute).transpose()?;
        for policy in &mut config.file.policies {
            policy.key = policy.key.take().or_else(|| key.clone());
        }
        let is_in_checkout = checkout::holds(config.root(), own.root(), paths);
        let request = PolicyRequest {
            locked: own_policies.locked,
            network: own_policies.network,
            trust: if is_in_checkout { Trust::Nothing } else { Trust::Lock },
            ..Default::default()
        };
        let engine = engine::start(&config.limits)?;
        let mut policies = policies::load(&request, &config, &engine)?.require_all()?;
        if is_in_checkout {
            policies.notices.extend(checkout::unpinned_tags(&config));
        }

        let of_its_policies = policies.rules().filter(|known| known.module.source().is_some());
        let ids = (of_its_policies.map(|known| &known.rule.id))
            .chain(policies.defaults.iter().map(|default| &default.id))
            .chain(config.rules.keys())
            .cloned()
            .collect();
        Ok(Self { config: config.rooted_in_working_folder(), engine, policies, ids })
    }

    /// The enforced rules. `own` may raise their severities.
    pub fn select(&self, own: &Config) -> Result<Selection<'_>> {
        let others = self.policies.declared_ids().filter(|id| !self.ids.contains(*id));
        let filter = RuleFilter { only: Vec::new(), skip: others.map(String::from).collect() };
        let mut selection = Selection::new(&self.policies, &filter, self.config.for_engine())?;
        let message =
            "this file enforces no rule; give it a [[policy]], or a severity under [rules]";
        ensure!(!selection.rules.is_empty(), self.config.problem("", message));

        for enabled in &mut selection.rules {
            let wanted = own.rules.get(&enabled.rule.id).and_then(|it| it.severity?.when_on());
            if let Some(higher) = wanted.filter(|wanted| *wanted > enabled.severity) {
                (enabled.severity, enabled.severity_is_configured) = (higher, true);
            }
        }
        Ok(selection)
    }

    /// `filter`, less this file's rules. The repository still runs its own copy of one that it
    /// gives settings, which may be stricter, or that it turns on where this file does not.
    pub fn narrow(&self, filter: &RuleFilter, rules: &[EnabledRule], own: &Config) -> RuleFilter {
        let runs_own_copy = |id: &String| {
            let RuleConfig { severity, settings } = own.rules.get(id).cloned().unwrap_or_default();
            let turns_on = severity.is_some_and(|it| it != RuleSeverity::Off)
                || filter.only.iter().any(|pattern| glob::matches(pattern, id));
            !settings.is_empty() || turns_on && rules.iter().all(|it| it.rule.id != *id)
        };
        let taken_over = self.ids.iter().filter(|id| !runs_own_copy(id));
        RuleFilter {
            only: filter.only.clone(),
            skip: filter.skip.iter().chain(taken_over).cloned().collect(),
        }
    }
}
