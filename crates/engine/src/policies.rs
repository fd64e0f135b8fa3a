//! The modules of a run, and which of them each rule id belongs to.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::{Result, bail};
use plimsoll_manifests::Problem;

use crate::config::{KeyLines, RuleConfig};
use crate::description::RuleDescription;
use crate::sandbox::Module;

#[derive(Default)]
pub struct Policies {
    modules: Vec<Module>,
    /// For each id, the positions of its module and of the rule there.
    owners: BTreeMap<String, (usize, usize)>,
    /// In the order of their bundles.
    pub defaults: Vec<RuleDefault>,
    /// Rules that another call of the engine runs. Filters and the configuration may name them.
    pub ids_run_elsewhere: BTreeSet<String>,
    /// Modules that could not be loaded. The others still run.
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
}

#[derive(Clone, Copy)]
pub struct KnownRule<'p> {
    pub module: &'p Module,
    pub rule: &'p RuleDescription,
}

/// What a bundle suggests for one rule.
pub struct RuleDefault {
    pub bundle: String,
    pub id: String,
    pub config: RuleConfig,
    /// Of the ValidatingAdmissionPolicy that it was made from, if that is in a file.
    pub lines: Option<Arc<KeyLines>>,
}

impl Policies {
    /// Adds a module whose rules do not run, so that the configuration may still name them.
    pub fn declare(&mut self, module: Module) {
        self.modules.push(module);
    }

    /// A user's rule replaces a built-in one that was added before it.
    pub fn add(&mut self, module: Module) -> Result<()> {
        let source = module.source().unwrap_or_default();
        for (at, RuleDescription { id, .. }) in module.description.rules.iter().enumerate() {
            let Some((earlier, _)) = self.owners.insert(id.clone(), (self.modules.len(), at))
            else {
                continue;
            };
            let (name, earlier) = (&module.description.name, &self.modules[earlier]);
            if let Some(other) = earlier.source() {
                let other_name = &earlier.description.name;
                bail!(
                    "two modules declare the rule `{id}`: `{other_name}` ({other}) and `{name}` ({source})"
                );
            }
            if !self.ids_run_elsewhere.contains(id) {
                let message = format!("the module `{name}` replaces the built-in rule `{id}`");
                self.notices.push(Problem::new(message).in_file(source));
            }
        }
        self.modules.push(module);
        Ok(())
    }

    pub(crate) fn modules(&self) -> impl Iterator<Item = &Module> {
        self.modules.iter()
    }

    /// The rules that can run, by id.
    pub fn rules(&self) -> impl Iterator<Item = KnownRule<'_>> {
        self.owned().filter(|known| self.whole_of(*known).is_none())
    }

    /// The rules that run as a part of one in another module, each with that one.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (KnownRule<'_>, &RuleDescription)> {
        self.owned().filter_map(|part| Some((part, self.whole_of(part)?)))
    }

    fn owned(&self) -> impl Iterator<Item = KnownRule<'_>> {
        self.owners.keys().filter_map(|id| self.rule(id))
    }

    /// A part whose whole is absent, or was replaced by a user's rule, runs under its own id.
    fn whole_of(&self, part: KnownRule) -> Option<&RuleDescription> {
        let whole = self.rule(part.rule.part_of.as_ref()?)?;
        let is_alike = whole.module.source().is_some() == part.module.source().is_some();
        (is_alike && whole.rule.part_of.is_none()).then_some(whole.rule)
    }

    pub fn rule(&self, id: &str) -> Option<KnownRule<'_>> {
        let &(module, rule) = self.owners.get(id)?;
        let module = &self.modules[module];
        Some(KnownRule { module, rule: &module.description.rules[rule] })
    }

    /// The rules that are only declared, and that no other rule replaces.
    pub(crate) fn declared_rules(&self) -> impl Iterator<Item = KnownRule<'_>> {
        let modules = self.modules.iter();
        let all = modules.flat_map(|module| {
            module.description.rules.iter().map(move |rule| KnownRule { module, rule })
        });
        all.filter(|known| !self.owners.contains_key(&known.rule.id))
    }

    /// For commands that have no report to put a failure in.
    pub fn require_all(self) -> Result<Self> {
        match self.errors.first() {
            Some(problem) => bail!(problem.clone()),
            None => Ok(self),
        }
    }
}
