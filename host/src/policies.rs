//! Finds the modules of a run, and has the engine load them.

mod admission;
mod builtin;
pub mod files;
mod pins;
mod request;
mod source;
mod sources;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
pub use pins::{Update, update};
use plimsoll_engine::config::RuleConfig;
use plimsoll_engine::{Engine, Policies};
pub use request::{PolicyRequest, Trust};
pub use source::Address;
pub use sources::Gathered;

use crate::config::Config;

pub fn load(request: &PolicyRequest, config: &Config, engine: &Engine) -> Result<Policies> {
    load_beside(BTreeSet::new(), request, config, engine)
}

/// As [`load`], in a run where another call of the engine has rules with these ids.
pub fn load_beside(
    ids_run_elsewhere: BTreeSet<String>,
    request: &PolicyRequest,
    config: &Config,
    engine: &Engine,
) -> Result<Policies> {
    let mut gathered = sources::gather(request, config)?;
    let has_none = gathered.binaries.is_empty()
        && gathered.errors.is_empty()
        && !(gathered.defaults.iter().map(|it| &it.config).chain(config.rules.values()))
            .any(RuleConfig::is_in_cel);
    ensure!(
        !(request.no_builtin && has_none && ids_run_elsewhere.is_empty()),
        "--no-builtin leaves no rule; name a module with --policy"
    );
    // The configuration may speak of built-in rules that this run leaves out.
    let names_rules =
        !(config.rules.is_empty() && config.waivers.is_empty() && gathered.defaults.is_empty());
    if !request.no_builtin || names_rules {
        gathered.binaries.splice(..0, builtin::binaries());
    }
    compile(gathered, !request.no_builtin, ids_run_elsewhere, engine)
}

pub fn beside_builtin(mut gathered: Gathered, engine: &Engine) -> Result<Policies> {
    gathered.binaries.splice(..0, builtin::binaries());
    compile(gathered, true, BTreeSet::new(), engine)
}

fn compile(
    Gathered { binaries, defaults, errors, notices, .. }: Gathered,
    runs_builtin: bool,
    ids_run_elsewhere: BTreeSet<String>,
    engine: &Engine,
) -> Result<Policies> {
    let mut policies = Policies::default();
    policies.ids_run_elsewhere = ids_run_elsewhere;
    (policies.defaults, policies.errors, policies.notices) = (defaults, errors, notices);
    for loaded in engine.load(binaries) {
        match loaded {
            Ok(module) if runs_builtin || module.source().is_some() => policies.add(module)?,
            Ok(module) => policies.declare(module),
            Err(problem) => policies.errors.push(problem),
        }
    }
    Ok(policies)
}
