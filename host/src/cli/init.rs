//! `plimsoll init`: writes a starting `plimsoll.toml`.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::config::{Config, FILE_NAME, RemotePolicy};
use crate::init::failing::{self, Amended};
use crate::input::{RenderGate, Request};
use crate::terminal::{Progress, say};
use crate::wording::count;
use crate::{atomic_file, cause, init};

/// Try the renders, and write a starting plimsoll.toml
#[derive(clap::Args)]
pub struct Args {
    /// Exclude what cannot be read or rendered, each with its cause; also amends an existing file
    #[arg(long)]
    exclude_failing: bool,
    /// Fetch nothing
    #[arg(long)]
    offline: bool,
    /// Fetch remote charts and repositories, or leave them out [default: fetch]
    #[arg(long, value_name = "MODE")]
    remote: Option<RemotePolicy>,
}

pub fn run(args: Args) -> Result<u8> {
    let (path, config, gate) = (Path::new(FILE_NAME), Config::default(), RenderGate::default());
    let flags =
        Request { offline: args.offline, remote: args.remote, ..Request::new(&[], &config) };
    let unwritable = || format!("cannot write {FILE_NAME}");
    let progress = Progress::default();
    progress.set("trying the renders");

    if path.symlink_metadata().is_ok() {
        ensure!(args.exclude_failing, "{FILE_NAME} exists; move it away to start anew");
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {FILE_NAME}"))?;
        let amended = failing::exclude(&encoding_rs::UTF_8.decode(&bytes).0, &flags, &gate)?;
        drop(progress);
        if amended.added > 0 {
            atomic_file::update(path, amended.text.as_bytes()).with_context(unwritable)?;
        }
        say(&format!("Added {} to {FILE_NAME}.", count(amended.added, "exclusion")));
        return Ok(conclude(&amended));
    }

    let mut draft = init::draft(&flags, &gate)?;
    let failing =
        if args.exclude_failing { std::mem::take(&mut draft.failing) } else { Default::default() };
    let amended =
        (!failing.is_empty()).then(|| failing::exclude(&draft.to_string(), &flags, &gate));
    let amended = amended.transpose()?;
    drop(progress);
    let text = amended.as_ref().map_or_else(|| draft.to_string(), |it| it.text.clone());
    atomic_file::create(path, text.as_bytes()).with_context(unwritable)?;
    say(&format!(
        "Wrote {FILE_NAME}: {}.",
        draft.summary(amended.as_ref().map_or(0, |it| it.added))
    ));
    match (amended, draft.failing.len()) {
        (Some(amended), _) => return Ok(conclude(&amended)),
        (None, 0) => say("Next, run `plimsoll check`."),
        (None, failing) => say(&format!(
            "{} cannot be read or rendered, and its comments say why. `plimsoll check --since REF` \
             passes over them; for a full check, mend them or run `plimsoll init --exclude-failing`.",
            count(failing, "path")
        )),
    }
    Ok(0)
}

fn conclude(amended: &Amended) -> u8 {
    if amended.remaining.is_empty() {
        say(
            "Next, run `plimsoll check`, with `--write-baseline FILE` to accept what it finds today.",
        );
        return 0;
    }
    say("No exclusion helps against these, so a full check is still incomplete:");
    for problem in &amended.remaining {
        say(&format!("  {}: {}", problem.file.as_deref().unwrap_or("."), cause::gist(problem)));
    }
    2
}
