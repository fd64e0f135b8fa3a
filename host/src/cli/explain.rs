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
    args.catalog.with_rules(|rules| {
        let rule = (rules.iter().find(|it| it.enabled.is_named(&args.rule)))
            .with_context(|| unknown_rule(&args.rule, rules.iter().map(|it| &*it.enabled.id)))?;
        Ok(terminal::print(|out| manual::write_page(rule, out))?)
    })
}
