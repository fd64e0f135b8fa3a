//! The command line: a file for each subcommand.

mod build;
mod bundle;
mod check;
mod completions;
mod explain;
mod flags;
mod init;
mod new;
mod normalize;
mod rules;
mod schema;
mod sdk;
mod snapshot;
mod test;
mod update;

use std::process::ExitCode;

use clap::Parser;
use plimsoll_engine::verdict::Outcome;

use crate::{process, signals, terminal};

/// Checks a Kubernetes release as a whole, with sandboxed WebAssembly policies
#[derive(Parser)]
#[command(name = "plimsoll", version)]
#[command(
    after_help = "Exit status: 0 passed; 1 findings; 2 the check is incomplete or the call is wrong."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Check(Box<check::Args>),
    Normalize(normalize::Args),
    Snapshot(snapshot::Args),
    Init(init::Args),
    Rules(rules::Args),
    Explain(explain::Args),
    New(new::Args),
    Build(build::Args),
    Test(test::Args),
    Sdk(sdk::Args),
    Bundle(bundle::Args),
    Update(update::Args),
    Schema(schema::Args),
    Completions(completions::Args),
}

/// Runs the command that the process's arguments name. The process should end after it.
pub fn main() -> ExitCode {
    #[cfg(unix)]
    crate::address_space::restart_if_capped();
    process::guard_if_asked();
    signals::install();
    let status = match Cli::parse().command {
        Command::Check(args) => check::run(*args),
        Command::Normalize(args) => normalize::run(args),
        Command::Snapshot(args) => snapshot::run(args),
        Command::Init(args) => init::run(args),
        Command::Rules(args) => rules::run(args),
        Command::Explain(args) => explain::run(args),
        Command::New(args) => new::run(args),
        Command::Build(args) => build::run(args),
        Command::Test(args) => test::run(args),
        Command::Sdk(args) => sdk::run(args),
        Command::Bundle(args) => bundle::run(args),
        Command::Update(args) => update::run(args),
        Command::Schema(args) => schema::run(args),
        Command::Completions(args) => completions::run(args),
    };
    ExitCode::from(status.unwrap_or_else(|error| {
        terminal::say(&format!("error: {error:#}"));
        Outcome::Incomplete as u8
    }))
}
