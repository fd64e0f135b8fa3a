//! `plimsoll update`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::bundle::Access;
use crate::bundle::Network;
use crate::config::{Config, FILE_NAME};
use crate::policies::{self, PolicyRequest, Update};
use crate::terminal::say;

/// Pin each configured bundle to what its tag names now, in plimsoll.lock
#[derive(clap::Args)]
pub struct Args {
    /// The configuration file [default: the nearest plimsoll.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    access: Access,
}

pub fn run(Args { config, access: Access { key, plain_http } }: Args) -> Result<u8> {
    let config = Config::load(config.as_deref())?;
    ensure!(config.path.is_some(), "there is no {FILE_NAME} in this folder or above it");
    let network = Network { offline: false, plain_http };
    let updates = policies::update(&PolicyRequest { key, network, ..Default::default() }, &config)?;
    if updates.is_empty() {
        say("nothing to pin: no [[policy]] has an oci:// source");
    }
    for Update { source, old, new } in updates {
        say(&match old {
            Some(old) if old == new => format!("{source} stays at {new}"),
            Some(old) => format!("{source} moved from {old} to {new}"),
            None => format!("{source} is now pinned to {new}"),
        });
    }
    Ok(0)
}
