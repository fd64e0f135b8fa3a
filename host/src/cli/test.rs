//! `plimsoll test`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use plimsoll_engine::verdict::Outcome;

use crate::authoring::{self, Built, Suite, Tally};
use crate::config::Config;
use crate::policies::{self, PolicyRequest, files};
use crate::{engine, terminal};

/// Build a policy crate, and run its cases in the sandbox
#[derive(clap::Args)]
pub struct Args {
    /// The crate, or a workspace of them. Without a crate, its ValidatingAdmissionPolicies or else the built-in rules
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Test these modules or ValidatingAdmissionPolicies, and build nothing; repeatable
    #[arg(short = 'p', long = "policy", value_name = "SOURCE")]
    sources: Vec<String>,
    /// Run only the cases of these rules; a glob, repeatable
    #[arg(long = "rule", value_name = "ID")]
    only: Vec<String>,
    /// Show what each case took in, and the policy's debugging lines
    #[arg(short, long)]
    verbose: bool,
}

pub fn run(args: Args) -> Result<u8> {
    let Args { folder, sources, only, verbose } = args;
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    let suites = if sources.is_empty() && folder.join("Cargo.toml").exists() {
        let suite = |Built { crate_folder, file }| (crate_folder, vec![file.display().to_string()]);
        authoring::build(&folder)?.into_iter().map(suite).collect()
    } else if sources.is_empty() {
        let policies = files::admission_policies(&folder)?;
        vec![(folder, policies.iter().map(|file| file.display().to_string()).collect())]
    } else {
        vec![(folder, sources)]
    };

    let config = Config::default();
    let (engine, mut tally) = (engine::start(&config.limits)?, Tally::default());
    for (folder, sources) in suites {
        let request =
            PolicyRequest { no_builtin: !sources.is_empty(), sources, ..Default::default() };
        let policies = policies::load(&request, &config, &engine)?.require_all()?;
        Suite { folder: &folder, policies: &policies, engine: &engine, only: &only, verbose }
            .run(&mut tally)?;
    }
    terminal::print(|out| writeln!(out, "{tally}"))?;
    Ok(if tally.is_success() { Outcome::Passed } else { Outcome::Failed } as u8)
}
