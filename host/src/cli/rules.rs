//! `plimsoll rules`.

use std::path::PathBuf;

use anyhow::Result;
use plimsoll_engine::Policies;

use super::flags::PolicyFlags;
use crate::config::Config;
use crate::{engine, manual, policies, terminal};

/// List the rules, built-in and your own
#[derive(clap::Args)]
pub struct Args {
    #[arg(short, long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    catalog: Catalog,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// A line for each rule
    #[default]
    Text,
    /// All that the modules say about their rules
    Json,
    /// A reference page
    Markdown,
}

/// Where the rules come from.
#[derive(clap::Args)]
pub struct Catalog {
    #[command(flatten)]
    policies: PolicyFlags,
    /// The configuration file, for its policies [default: the nearest plimsoll.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Catalog {
    pub fn load(&self) -> Result<Policies> {
        let config = Config::load(self.config.as_deref())?;
        policies::load(&self.policies.request(), &config, &engine::start(&config.limits)?)?
            .require_all()
    }
}

pub fn run(args: Args) -> Result<u8> {
    let policies = args.catalog.load()?;
    let rules: Vec<_> = policies.rules().collect();
    terminal::print(|out| match args.format {
        Format::Text => manual::write_list(&rules, out),
        Format::Json => manual::write_json(&rules, out),
        Format::Markdown => manual::write_reference(&rules, out),
    })?;
    Ok(0)
}
