//! `plimsoll schema`.

use anyhow::Result;

use crate::config::Config;
use crate::{report, terminal};

/// Print the JSON Schema of plimsoll.toml or of the JSON report
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum)]
    document: Document,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Document {
    /// plimsoll.toml
    Config,
    /// What `check --format json` writes
    Report,
}

pub fn run(args: Args) -> Result<u8> {
    let schema = match args.document {
        Document::Config => Config::schema(),
        Document::Report => report::schema(),
    };
    let text = serde_json::to_string_pretty(&schema)?;
    terminal::print(|out| writeln!(out, "{text}"))?;
    Ok(0)
}
