//! The file that `--enforce` names, and which rules it takes over from the repository.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use plimsoll_abi::glob;
use plimsoll_engine::config::RuleSeverity;
use plimsoll_engine::{ConfiguredRule, EnabledRule, Engine, Policies, RuleFilter, Selection};

use super::checkout;
use crate::config::{Config, Target};
use crate::engine;
use crate::policies::{self, PolicyRequest, Trust};

pub struct EnforcedFile {
    pub config: Config,
    pub engine: Engine,
    policies: Policies,
    /// The rules of its policies, and the built-in ones that it or its bundles configure or make.
    /// Former ids are among them.
    pub ids: BTreeSet<String>,
    other_ids: Vec<String>,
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

        let all = ConfiguredRule::all(&policies, &config.for_engine())?;
        let (enforced, others): (Vec<_>, Vec<_>) =
            all.iter().partition(|rule| rule.module.source().is_some() || !rule.layers.is_empty());
        let ids = enforced.iter().flat_map(|rule| rule.enabled.ids()).map(String::from).collect();
        let other_ids = others.iter().map(|rule| rule.enabled.id.clone()).collect();
        Ok(Self { config: config.rooted_in_working_folder(), engine, policies, ids, other_ids })
    }

    /// The enforced rules. `own` may raise their severities.
    pub fn select(&self, own: &Config) -> Result<Selection<'_>> {
        let filter = RuleFilter { only: Vec::new(), skip: self.other_ids.clone() };
        let mut selection =
            self.engine.select(&self.policies, &filter, self.config.for_engine())?;
        selection.trusted_sets = self.config.targets.iter().map(glob_of_sets).collect();
        let message =
            "this file enforces no rule; give it a [[policy]], or a severity under [rules]";
        ensure!(!selection.rules.is_empty(), self.config.problem("", message));

        for enabled in &mut selection.rules {
            let wanted =
                enabled.ids().filter_map(|id| own.rules.get(id)?.severity?.when_on()).max();
            if let Some(higher) = wanted.filter(|wanted| *wanted > enabled.severity) {
                (enabled.severity, enabled.severity_is_configured) = (higher, true);
            }
        }
        Ok(selection)
    }

    /// Every rule of this file, on or off, as the file and its bundles set it.
    pub fn configured_rules(&self) -> Result<Vec<ConfiguredRule<'_>>> {
        let mut all = ConfiguredRule::all(&self.policies, &self.config.for_engine())?;
        all.retain(|rule| self.ids.contains(&rule.enabled.id));
        Ok(all)
    }

    /// `filter`, less this file's rules. The repository still runs its own copy of one that it
    /// gives settings, which may be stricter, or that it turns on where this file does not
    /// judge.
    pub fn narrow(&self, filter: &RuleFilter, rules: &[EnabledRule], own: &Config) -> RuleFilter {
        let runs_own_copy = |id: &String| {
            let enforced = rules.iter().find(|it| it.is_named(id));
            let ids =
                Vec::from_iter(enforced.into_iter().flat_map(EnabledRule::ids).chain([&**id]));
            let mut tables = ids.iter().filter_map(|id| own.rules.get(*id));
            let turns_on =
                tables.clone().any(|it| it.severity.is_some_and(|it| it != RuleSeverity::Off));
            let is_named = filter.only.iter().any(|pattern| glob::matches(pattern, id));
            tables.any(|it| !it.settings.is_empty())
                || enforced.map_or(turns_on || is_named, |it| turns_on && !it.matching.is_empty())
        };
        let taken_over = self.ids.iter().filter(|id| !runs_own_copy(id));
        RuleFilter {
            only: filter.only.clone(),
            skip: filter.skip.iter().chain(taken_over).cloned().collect(),
        }
    }
}

/// What the names of a target's sets fit.
fn glob_of_sets(target: &Target) -> String {
    let paths = || Vec::from_iter(target.paths.iter().map(|it| it.display().to_string())).join("+");
    target.name.clone().or_else(|| target.each.clone()).unwrap_or_else(paths)
}
