//! `plimsoll sdk`.

use std::path::PathBuf;

use anyhow::Result;

use crate::{authoring, terminal};

/// Look after a policy crate's copy of the SDK
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Replace vendor/plimsoll with the SDK of this plimsoll
    Update {
        /// The crate, or a workspace of them
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
    },
}

pub fn run(Args { command: Command::Update { folder } }: Args) -> Result<u8> {
    let (copy, version) = (authoring::sdk::update(&folder)?, env!("CARGO_PKG_VERSION"));
    terminal::say(&format!(
        "{} now holds the SDK of plimsoll {version}. Next, run `plimsoll test`.",
        copy.display()
    ));
    Ok(0)
}
