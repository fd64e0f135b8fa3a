//! `plimsoll check`.

use std::path::PathBuf;

use anyhow::Result;

use super::input::Input;
use super::reporting::Reporting;
use crate::check::Check;
use crate::config::Config;
use crate::enforce::Enforced;
use crate::input::Request;
use crate::input::cluster;
use crate::leave_to_exit;
use crate::policies::{self, Policies};
use crate::sandbox::Sandbox;
use crate::selection::RuleFilter;
use crate::verdict::Verdict;

/// Check manifests, a cluster, or manifests laid over a cluster
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The input holds everything, so what is absent is missing
    #[arg(long)]
    complete: bool,
    /// Lay the manifests over those of the previous release
    #[arg(long, value_name = "PATH")]
    upgrade_from: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Rules")]
    policies: policies::Options,
    #[command(flatten)]
    filter: RuleFilter,
    /// A configuration whose rules this repository cannot weaken
    #[arg(long, value_name = "FILE")]
    enforce: Option<PathBuf>,
    #[command(flatten)]
    cluster: cluster::Options,
    #[command(flatten)]
    reporting: Reporting,
}

pub fn run(args: Args) -> Result<u8> {
    let checked = Config::load(args.input.config.as_deref())
        .and_then(|config| Ok((check(&args, &config)?, config)));
    match checked {
        Ok((verdict, config)) => args.reporting.deliver(verdict, &config, args.input.verbose),
        Err(error) => args.reporting.deliver_refusal(error),
    }
}

fn check(args: &Args, config: &Config) -> Result<Verdict> {
    let baseline = args.reporting.baseline()?;
    let request = args.input.request(config);
    let enforced = (args.enforce.as_deref())
        .map(|file| Enforced::load(file, &args.policies, config, request.paths))
        .transpose()?;
    let sandbox = Sandbox::new(&config.limits)?;
    let enforced_ids = enforced.as_ref().map(|it| it.ids.clone()).unwrap_or_default();
    let policies = Policies::load_beside(enforced_ids, &args.policies, config, &sandbox)?;
    let check = Check {
        request: Request {
            complete: args.complete,
            upgrade_from: args.upgrade_from.as_deref(),
            offline: args.policies.network.offline,
            ..request
        },
        cluster: &args.cluster,
        sandbox: &sandbox,
        policies: &policies,
        filter: &args.filter,
        baseline,
        enforced: enforced.as_ref(),
    };
    let verdict = sandbox.on_its_threads(|| check.run());
    leave_to_exit((policies, sandbox, enforced));
    verdict
}
