//! `plimsoll explain`.

use anyhow::{Context, Result};
use plimsoll_engine::unknown_rule;

use super::rules::Catalog;
use crate::{manual, terminal};

/// Say what a rule finds, why that matters, and what its settings are
#[derive(clap::Args)]
pub struct Args {
    /// The rule's id
    rule: String,
    #[command(flatten)]
    catalog: Catalog,
}

pub fn run(args: Args) -> Result<u8> {
    let policies = args.catalog.load()?;
    let rule = (policies.rule(&args.rule))
        .with_context(|| unknown_rule(&args.rule, policies.rules().map(|known| &*known.rule.id)))?;
    terminal::print(|out| manual::write_page(rule, out))?;
    Ok(0)
}
