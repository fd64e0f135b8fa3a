//! Writing a policy: a new crate, its build, and its test cases.

mod cargo;
mod case;
mod component;
mod expectation;
mod lints;
mod scaffold;
pub mod sdk;
mod suite;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use plimsoll_engine::Binary;
pub use scaffold::scaffold;
pub use suite::{Suite, Tally};

use crate::config::Limits;
use crate::{atomic_file, engine, terminal};

/// A policy crate's module.
pub struct Built {
    pub crate_folder: PathBuf,
    /// In cargo's target folder.
    pub file: PathBuf,
}

/// Builds the policy crate in `folder`, or each one of a workspace there, and checks that it loads.
pub fn build(folder: &Path) -> Result<Vec<Built>> {
    let engine = engine::start(&Limits::default())?;
    let finish = |artifact: cargo::Artifact| {
        let cargo::Artifact { name, crate_folder, core_module, target_folder } = artifact;
        let bytes = component::wrap(&std::fs::read(core_module)?)
            .with_context(|| format!("cannot make a policy of `{name}`"))?;
        let file = target_folder.join("plimsoll").join(name + ".wasm");
        let binary = Binary::new(bytes, file.display().to_string());
        let module = engine.load(vec![binary]).remove(0)?;
        let warnings = lints::warnings(&crate_folder, &module.description);
        warnings.iter().for_each(|warning| terminal::say(&format!("warning: {warning}")));
        let bytes = engine.attach_description(&module)?;
        atomic_file::write(&file, &bytes)
            .with_context(|| format!("cannot write {}", file.display()))?;
        Ok(Built { crate_folder, file })
    };
    cargo::build(folder)?.into_iter().map(finish).collect()
}
