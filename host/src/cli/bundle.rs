//! `plimsoll bundle`: a file for each of its subcommands.

mod inspect;
mod pack;
mod pull;
mod push;

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::Result;

use crate::bundle::Key;
use crate::terminal;

/// Pack modules into a bundle, and move it to or from a registry
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Pack(pack::Args),
    Inspect(inspect::Args),
    Push(push::Args),
    Pull(pull::Args),
}

pub fn run(args: Args) -> Result<u8> {
    match args.command {
        Command::Pack(args) => pack::run(args),
        Command::Inspect(args) => inspect::run(args),
        Command::Push(args) => push::run(args),
        Command::Pull(args) => pull::run(args),
    }?;
    Ok(0)
}

/// The flags of a command that always asks a registry.
#[derive(clap::Args)]
pub struct Access {
    /// Refuse a bundle unless this cosign public key signed it
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,
    /// Use plain HTTP with registries that are not on loopback
    #[arg(long)]
    pub plain_http: bool,
}

fn read_keys(file: Option<PathBuf>) -> Result<Vec<Key>> {
    file.iter().map(|file| Key::read(file)).collect()
}

/// The one line that a script wants from a command.
fn print_result(result: impl Display) -> Result<()> {
    Ok(terminal::print(|out| writeln!(out, "{result}"))?)
}
