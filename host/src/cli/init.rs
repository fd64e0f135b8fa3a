//! `plimsoll init`: writes a starting `plimsoll.toml`.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::config::FILE_NAME;
use crate::terminal::{Progress, say};
use crate::{atomic_file, init};

/// Try the renders, and write a starting plimsoll.toml
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<u8> {
    let path = Path::new(FILE_NAME);
    ensure!(path.symlink_metadata().is_err(), "{FILE_NAME} exists; move it away to start anew");
    let progress = Progress::default();
    progress.set("trying the renders");
    let draft = init::draft()?;
    drop(progress);

    atomic_file::create(path, draft.to_string().as_bytes())
        .with_context(|| format!("cannot write {FILE_NAME}"))?;
    say(&format!("Wrote {FILE_NAME}: {}.", draft.summary()));
    say(if draft.needs_attention() {
        "Its comments say what to do about what cannot be read. Then run `plimsoll check`."
    } else {
        "Next, run `plimsoll check`."
    });
    Ok(0)
}
