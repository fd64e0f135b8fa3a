//! `--enforce`: rules that the checked repository cannot weaken.
//!
//! They are loaded, limited and judged apart from the repository's own rules, on the `views` of
//! the input that are described there. The repository's own check can only add to their verdict.

mod checkout;
mod views;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use plimsoll_abi::glob;
use plimsoll_manifests::Problem;

use crate::config::{Config, RuleConfig, RuleSeverity};
use crate::policies::{self, Policies, Trust};
use crate::sandbox::Sandbox;
use crate::selection::{self, EnabledRule, RuleFilter, Selection};

pub struct Enforced {
    pub config: Config,
    pub sandbox: Sandbox,
    pub policies: Policies,
    /// The rules of its policies, and the built-in ones that it or its bundles configure.
    pub ids: BTreeSet<String>,
}

impl Enforced {
    /// `flags`, `own` and `paths` are those of the repository's check.
    pub fn load(
        file: &Path,
        flags: &policies::Options,
        own: &Config,
        paths: &[PathBuf],
    ) -> Result<Self> {
        let mut config = Config::read(file)?;
        config.file.inline_waivers.get_or_insert(false);
        // `--key` may be meant for the repository's bundles, so a key of the file's stands alone.
        let key = flags.key.as_deref().map(std::path::absolute).transpose()?;
        for policy in &mut config.file.policies {
            policy.key = policy.key.take().or_else(|| key.clone());
        }
        let is_in_checkout = checkout::holds(config.root(), own.root(), paths);
        let options = policies::Options {
            locked: flags.locked,
            network: flags.network,
            trust: if is_in_checkout { Trust::Nothing } else { Trust::Lock },
            ..Default::default()
        };
        let sandbox = Sandbox::new(&config.limits)?;
        let mut policies = Policies::load(&options, &config, &sandbox)?.require_all()?;
        if is_in_checkout {
            policies.notices.extend(checkout::unpinned_tags(&config));
        }

        let brought = policies.rules().filter(|known| known.module.source().is_some());
        let ids = (brought.map(|known| &known.rule.id))
            .chain(policies.defaults.iter().map(|default| &default.id))
            .chain(config.rules.keys())
            .cloned()
            .collect();
        Ok(Self { config: config.rooted_in_working_folder(), sandbox, policies, ids })
    }

    /// The enforced rules. `own` may raise their severities.
    pub fn select(&self, own: &Config) -> Result<Selection<'_>> {
        let others = self.policies.declared_ids().filter(|id| !self.ids.contains(*id));
        let filter = RuleFilter { only: Vec::new(), skip: others.map(String::from).collect() };
        let mut selection = selection::select(&self.policies, &filter, &self.config)?;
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
        let ceded = self.ids.iter().filter(|id| !runs_own_copy(id));
        RuleFilter {
            only: filter.only.clone(),
            skip: filter.skip.iter().chain(ceded).cloned().collect(),
        }
    }

    /// A notice for each thing that the repository asks in vain.
    pub fn overrulings(
        &self,
        rules: &[EnabledRule],
        own: &Config,
        filter: &RuleFilter,
        policies: &Policies,
    ) -> Vec<Problem> {
        let file = self.config.path.clone().unwrap_or_default();
        let mut notices = Vec::new();
        for EnabledRule { module, rule, severity, .. } in rules {
            let id = &rule.id;
            let despite = |what: &str| format!("{} enforces `{id}`, {what}", file.display());
            let RuleConfig { severity: wanted, settings } =
                own.rules.get(id).cloned().unwrap_or_default();
            if wanted.is_some_and(|wanted| wanted.when_on() < Some(*severity)) {
                let message = despite("so its severity cannot be lowered");
                notices.push(own.problem(&format!("/rules/{id}/severity"), message));
            }
            if !settings.is_empty() {
                let message = despite("so these settings do not replace its own");
                notices.push(own.problem(&format!("/rules/{id}/settings"), message));
            }
            for (at, _) in own.waivers.iter().enumerate().filter(|(_, it)| it.rule == *id) {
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
}
