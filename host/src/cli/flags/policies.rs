//! The flags that say which policies to load, and which of their rules to run.

use std::path::PathBuf;

use plimsoll_engine::RuleFilter;

use crate::bundle::Network;
use crate::policies::{PolicyRequest, Trust};

#[derive(clap::Args)]
#[group(skip)]
pub struct PolicyFlags {
    /// A module, a file of ValidatingAdmissionPolicies, a folder of those, a bundle file or oci://REF; repeatable
    #[arg(short = 'p', long = "policy", value_name = "SOURCE")]
    sources: Vec<String>,
    /// Leave out the built-in rules
    #[arg(long)]
    no_builtin: bool,
    /// Refuse any policy that is not a bundle signed by this cosign public key
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// Refuse a missing or outdated plimsoll.lock
    #[arg(long)]
    locked: bool,
    #[command(flatten)]
    network: NetworkFlags,
}

impl PolicyFlags {
    pub fn request(&self) -> PolicyRequest {
        PolicyRequest {
            sources: self.sources.clone(),
            no_builtin: self.no_builtin,
            key: self.key.clone(),
            locked: self.locked,
            network: self.network.network(),
            trust: Trust::default(),
        }
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct NetworkFlags {
    /// Fetch nothing: take bundles, charts and repositories from the cache
    #[arg(long)]
    offline: bool,
    /// Use plain HTTP with registries that are not on loopback
    #[arg(long)]
    plain_http: bool,
}

impl NetworkFlags {
    pub fn network(&self) -> Network {
        Network { offline: self.offline, plain_http: self.plain_http }
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct RuleFlags {
    /// Run only these rules, on by default or not; a glob, repeatable
    #[arg(long = "rule", value_name = "ID")]
    only: Vec<String>,
    /// Do not run these rules; a glob, repeatable
    #[arg(long, value_name = "ID")]
    skip: Vec<String>,
}

impl RuleFlags {
    pub fn filter(&self) -> RuleFilter {
        RuleFilter { only: self.only.clone(), skip: self.skip.clone() }
    }
}
