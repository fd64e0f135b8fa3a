//! The modules of a run, and which of them each rule id belongs to.

mod builtin;
pub mod files;
mod pins;
mod source;
mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use plimsoll_manifests::Problem;

use crate::bundle::Network;
use crate::config::Config;
use crate::sandbox::{Module, RuleDescription, Sandbox};
pub use pins::{Trust, Update, update};
pub use source::Place;
pub use sources::{Gathered, RuleDefault};

#[derive(Default, clap::Args)]
#[group(skip)]
pub struct Options {
    /// A module, a folder of modules, a bundle file or oci://REF; repeatable
    #[arg(short = 'p', long = "policy", value_name = "SOURCE")]
    pub sources: Vec<String>,
    /// Leave out the built-in rules
    #[arg(long)]
    pub no_builtin: bool,
    /// Refuse any policy that is not a bundle signed by this cosign public key
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,
    /// Refuse a missing or outdated plimsoll.lock
    #[arg(long)]
    pub locked: bool,
    #[command(flatten)]
    pub network: Network,
    #[arg(skip)]
    pub trust: Trust,
}

#[derive(Default)]
pub struct Policies {
    modules: Vec<Module>,
    /// For each id, the positions of its module and of the rule there.
    owners: BTreeMap<String, (usize, usize)>,
    pub defaults: Vec<RuleDefault>,
    /// Rules of `--enforce`. They are not here, but flags and the configuration may name them.
    pub enforced_ids: BTreeSet<String>,
    /// Modules that could not be loaded. The others still run.
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
}

#[derive(Clone, Copy)]
pub struct KnownRule<'p> {
    pub module: &'p Module,
    pub rule: &'p RuleDescription,
}

impl Policies {
    pub fn load(options: &Options, config: &Config, sandbox: &Sandbox) -> Result<Self> {
        Self::load_beside(BTreeSet::new(), options, config, sandbox)
    }

    /// As [`Self::load`], in a run where `--enforce` has rules with these ids.
    pub fn load_beside(
        enforced_ids: BTreeSet<String>,
        options: &Options,
        config: &Config,
        sandbox: &Sandbox,
    ) -> Result<Self> {
        let mut gathered = sources::gather(options, config)?;
        let has_none = gathered.binaries.is_empty() && gathered.errors.is_empty();
        ensure!(
            !(options.no_builtin && has_none && enforced_ids.is_empty()),
            "--no-builtin leaves no rule; name a module with --policy"
        );
        // The configuration may speak of built-in rules that this run leaves out.
        let names_rules =
            !(config.rules.is_empty() && config.waivers.is_empty() && gathered.defaults.is_empty());
        if !options.no_builtin || names_rules {
            gathered.binaries.splice(..0, builtin::binaries());
        }
        Self { enforced_ids, ..Self::default() }.with(gathered, !options.no_builtin, sandbox)
    }

    pub fn beside_builtin(mut gathered: Gathered, sandbox: &Sandbox) -> Result<Self> {
        gathered.binaries.splice(..0, builtin::binaries());
        Self::default().with(gathered, true, sandbox)
    }

    /// A user's rule replaces a built-in one that comes before it.
    fn with(mut self, gathered: Gathered, runs_builtin: bool, sandbox: &Sandbox) -> Result<Self> {
        let Gathered { binaries, defaults, errors, notices } = gathered;
        (self.defaults, self.errors, self.notices) = (defaults, errors, notices);
        for loaded in sandbox.load(binaries) {
            match loaded {
                Ok(module) if runs_builtin || module.source().is_some() => self.add(module)?,
                Ok(module) => self.modules.push(module),
                Err(problem) => self.errors.push(problem),
            }
        }
        Ok(self)
    }

    fn add(&mut self, module: Module) -> Result<()> {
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
            if !self.enforced_ids.contains(id) {
                let message = format!("the module `{name}` replaces the built-in rule `{id}`");
                self.notices.push(Problem::new(message).in_file(source));
            }
        }
        self.modules.push(module);
        Ok(())
    }

    pub fn modules(&self) -> Vec<&Module> {
        self.modules.iter().collect()
    }

    /// The rules that can run, by id.
    pub fn rules(&self) -> impl Iterator<Item = KnownRule<'_>> {
        self.owners.keys().filter_map(|id| self.rule(id))
    }

    pub fn rule(&self, id: &str) -> Option<KnownRule<'_>> {
        let &(module, rule) = self.owners.get(id)?;
        let module = &self.modules[module];
        Some(KnownRule { module, rule: &module.description.rules[rule] })
    }

    /// Those ids, and any that `--no-builtin` leaves out or `--enforce` adds.
    pub fn declared_ids(&self) -> impl Iterator<Item = &str> {
        let loaded = self.modules.iter().flat_map(|it| &it.description.rules).map(|rule| &rule.id);
        loaded.chain(&self.enforced_ids).map(String::as_str)
    }

    /// For commands that have no report to put a failure in.
    pub fn require_all(self) -> Result<Self> {
        match self.errors.first() {
            Some(problem) => bail!(problem.clone()),
            None => Ok(self),
        }
    }
}
