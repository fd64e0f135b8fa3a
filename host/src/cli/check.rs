//! `plimsoll check`.

use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::flags::{ClusterFlags, InputFlags, PolicyFlags, Reporting, RuleFlags};
use crate::check::{Check, Checked};
use crate::config::Config;
use crate::enforce::{EnforcedFile, Enforcement};
use crate::input::Request;
use crate::input::remote::Fetches;
use crate::since::Since;
use crate::terminal::{Progress, say};
use crate::{engine, policies};

/// Check manifests, a cluster, or manifests laid over a cluster
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    /// The input holds everything, so what is absent is missing
    #[arg(long)]
    complete: bool,
    /// Fail only for what has changed since the merge base of REF and HEAD
    #[arg(long, value_name = "REF", conflicts_with_all = ["upgrade_from", "write_baseline"])]
    since: Option<String>,
    /// Lay the manifests over those of the previous release
    #[arg(long, value_name = "PATH")]
    upgrade_from: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Rules")]
    policies: PolicyFlags,
    #[command(flatten)]
    rules: RuleFlags,
    /// A configuration whose rules this repository cannot weaken
    #[arg(long, value_name = "FILE")]
    enforce: Option<PathBuf>,
    #[command(flatten)]
    cluster: ClusterFlags,
    #[command(flatten)]
    reporting: Reporting,
}

pub fn run(args: Args) -> Result<u8> {
    let checked = args.input.load_config().and_then(|config| Ok((check(&args, &config)?, config)));
    let (checked, config) = match checked {
        Ok(both) => both,
        Err(error) => return args.reporting.deliver_refusal(error),
    };
    // The end of the process frees all that was read, and far sooner.
    let mut checked = ManuallyDrop::new(checked);
    if args.input.verbose {
        checked.log().for_each(|line| say(&line));
    }
    args.reporting.deliver(&mut checked.verdict, &config, args.input.verbose)
}

fn check(args: &Args, config: &Config) -> Result<Checked> {
    let cluster = args.cluster.request()?;
    let (wanted, filter) = (args.policies.request(), args.rules.filter());
    let progress = Arc::new(Progress::default());
    let fetches = {
        let progress = progress.clone();
        Arc::new(Fetches::new(move |message| progress.set(message)))
    };
    let request = Request {
        complete: args.complete,
        upgrade_from: args.upgrade_from.as_deref(),
        offline: wanted.network.offline,
        plain_http: wanted.network.plain_http,
        fetches: Some(&fetches),
        ..args.input.request(config)
    };
    let baseline = args.reporting.baseline(&request)?;

    let enforced = (args.enforce.as_deref())
        .map(|file| EnforcedFile::load(file, &wanted, config, request.paths))
        .transpose()?;
    let enforced_ids = enforced.as_ref().map(|it| it.ids.clone()).unwrap_or_default();
    // Unmapping compiled modules is also left to the end of the process.
    let engine = ManuallyDrop::new(engine::start(&config.limits)?);
    let policies =
        ManuallyDrop::new(policies::load_beside(enforced_ids, &wanted, config, &engine)?);
    let enforcement =
        enforced.as_ref().map(|it| Enforcement::new(it, config, &filter, &policies)).transpose()?;

    let check = Check {
        request,
        cluster: &cluster,
        engine: &engine,
        policies: &policies,
        filter: &filter,
        baseline,
        enforcement: enforcement.as_ref(),
        progress: &|message| progress.set(message),
    };
    let Some(reference) = &args.since else { return engine.on_its_threads(|| check.run()) };
    let rule_inputs = (wanted.sources.iter().map(PathBuf::from))
        .chain([&wanted.key, &args.enforce, &cluster.onto].into_iter().flatten().cloned())
        .chain(request.schemas.iter().cloned());
    let since = Since { reference, rule_inputs: rule_inputs.collect() };
    engine.on_its_threads(|| since.run(check))
}
