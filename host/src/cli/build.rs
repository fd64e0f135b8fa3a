//! `plimsoll build`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::{atomic_file, authoring, files_read, terminal};

/// Compile a policy crate to a module, and print its path
#[derive(clap::Args)]
pub struct Args {
    /// The crate, or a workspace of them
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Where to put the module [default: target/plimsoll/NAME.wasm]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<u8> {
    let mut files: Vec<_> = authoring::build(&args.folder)?.into_iter().map(|it| it.file).collect();
    if let Some(output) = args.output {
        ensure!(
            files.len() == 1,
            "--output takes one module, and this workspace has {}",
            files.len()
        );
        ["Cargo.toml", "Cargo.lock", "src"]
            .iter()
            .for_each(|it| files_read::note(args.folder.join(it)));
        atomic_file::write(&output, &std::fs::read(&files[0])?)
            .with_context(|| format!("cannot write {}", output.display()))?;
        files = vec![output];
    }
    terminal::print(|out| files.iter().try_for_each(|file| writeln!(out, "{}", file.display())))?;
    Ok(0)
}
