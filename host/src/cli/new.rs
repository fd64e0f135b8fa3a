//! `plimsoll new`.

use std::path::PathBuf;

use anyhow::Result;

use crate::{authoring, terminal};

/// Start a policy crate, with one rule and its cases
#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: Args) -> Result<u8> {
    authoring::scaffold(&args.folder)?;
    let folder = args.folder.display();
    terminal::say(&format!(
        "Wrote {folder}. Its rule is in src/lib.rs. Next, run `plimsoll test {folder}`."
    ));
    Ok(0)
}
