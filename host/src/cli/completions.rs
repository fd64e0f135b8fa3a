//! `plimsoll completions`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::terminal;

/// Print a shell's completion script
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum)]
    shell: Shell,
}

pub fn run(args: Args) -> Result<u8> {
    // The generator panics if it cannot write, as on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "plimsoll", &mut script);
    terminal::print(|out| out.write_all(&script))?;
    Ok(0)
}
