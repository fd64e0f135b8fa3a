//! The modules of a run, and which of them each rule id belongs to.

mod builtin;
mod sources;

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use plimsoll_manifests::Problem;

use crate::config::Config;
use crate::sandbox::{Binary, Module, RuleDescription, Sandbox};

#[derive(Default, clap::Args)]
#[group(skip)]
pub struct Options {
    /// A module, a folder of modules, a bundle file or oci://REF; repeatable
    #[arg(short = 'p', long = "policy", value_name = "SOURCE")]
    pub sources: Vec<String>,
    /// Leave out the built-in rules
    #[arg(long)]
    pub no_builtin: bool,
}

#[derive(Default)]
pub struct Policies {
    modules: Vec<Module>,
    /// For each id, the positions of its module and of the rule there.
    owners: BTreeMap<String, (usize, usize)>,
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
        let (mut binaries, errors) = sources::read(options, config);
        ensure!(
            !options.no_builtin || !binaries.is_empty() || !errors.is_empty(),
            "--no-builtin leaves no rule; name a module with --policy"
        );
        // The configuration may speak of built-in rules that this run leaves out.
        let names_rules = !config.rules.is_empty() || !config.waivers.is_empty();
        if !options.no_builtin || names_rules {
            binaries.splice(..0, builtin::binaries());
        }
        let mut policies = Self::of(binaries, !options.no_builtin, sandbox)?;
        policies.errors.extend(errors);
        Ok(policies)
    }

    /// A user's rule replaces a built-in one that comes before it.
    fn of(binaries: Vec<Binary>, runs_builtin: bool, sandbox: &Sandbox) -> Result<Self> {
        let mut policies = Self::default();
        for loaded in sandbox.load(binaries) {
            match loaded {
                Ok(module) if runs_builtin || module.source().is_some() => policies.add(module)?,
                Ok(module) => policies.modules.push(module),
                Err(problem) => policies.errors.push(problem),
            }
        }
        Ok(policies)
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
            let message = format!("the module `{name}` replaces the built-in rule `{id}`");
            self.notices.push(Problem::new(message).in_file(source));
        }
        self.modules.push(module);
        Ok(())
    }

    pub fn modules(&self) -> Vec<&Module> {
        self.modules.iter().collect()
    }

    /// The rules that can run, by id.
    pub fn rules(&self) -> impl Iterator<Item = KnownRule<'_>> {
        self.owners.values().map(|&(module, rule)| {
            let module = &self.modules[module];
            KnownRule { module, rule: &module.description.rules[rule] }
        })
    }

    /// Those ids, and any that `--no-builtin` leaves out.
    pub fn declared_ids(&self) -> impl Iterator<Item = &str> {
        self.modules.iter().flat_map(|it| &it.description.rules).map(|rule| rule.id.as_str())
    }

    /// For commands that have no report to put a failure in.
    pub fn require_all(self) -> Result<Self> {
        match self.errors.first() {
            Some(problem) => bail!(problem.clone()),
            None => Ok(self),
        }
    }
}
