//! `plimsoll.lock`: the digest that each configured registry source stands for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use plimsoll_manifests::Problem;
use serde::{Deserialize, Serialize};

use super::format::Digest;
use crate::config::{self, Config};

const FILE_NAME: &str = "plimsoll.lock";
const FORMAT_VERSION: u32 = 1;
const HEADER: &str = "# Written by plimsoll. Commit it, and change it with `plimsoll update`.\n";

/// Digests by source.
pub type Pins = BTreeMap<String, Digest>;

/// One configuration's view of the lock file beside it.
pub struct Lock {
    pub path: PathBuf,
    pub pins: Pins,
    owner: Option<String>,
    /// The entries of other configurations in the same folder.
    others: Vec<Entry>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct LockFile {
    version: u32,
    #[serde(default, rename = "bundle", skip_serializing_if = "Vec::is_empty")]
    entries: Vec<Entry>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// The configuration's file name, unless that is `plimsoll.toml`.
    #[serde(skip_serializing_if = "Option::is_none")]
    config: Option<String>,
    source: String,
    digest: Digest,
}

impl Lock {
    /// Empty if there is no file yet.
    pub fn read(config: &Config) -> Result<Self> {
        let path = config.root().join(FILE_NAME);
        let name = config
            .path
            .as_deref()
            .and_then(Path::file_name)
            .filter(|name| *name != config::FILE_NAME);
        let owner = name.map(|name| name.to_string_lossy().into_owned());
        let entries = if path.exists() { read_entries(&path)? } else { Vec::new() };
        let (own, others): (Vec<_>, _) =
            entries.into_iter().partition(|entry| entry.config == owner);
        Ok(Self {
            path,
            pins: own.into_iter().map(|entry| (entry.source, entry.digest)).collect(),
            owner,
            others,
        })
    }

    /// Leaves the file untouched if it has these pins already.
    pub fn save(&self, pins: &Pins) -> Result<()> {
        if *pins == self.pins {
            return Ok(());
        }
        let own = pins.clone().into_iter().map(|(source, digest)| Entry {
            config: self.owner.clone(),
            source,
            digest,
        });
        let mut entries: Vec<_> = own.chain(self.others.iter().cloned()).collect();
        entries.sort();
        let text =
            HEADER.to_owned() + &toml::to_string(&LockFile { version: FORMAT_VERSION, entries })?;
        crate::atomic_file::write(&self.path, text.as_bytes())
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

fn read_entries(path: &Path) -> Result<Vec<Entry>> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let text = super::read_text(path)?;
    let malformed = |error: toml::de::Error| {
        let line = text
            .bytes()
            .take(error.span().map_or(0, |span| span.start))
            .filter(|&byte| byte == b'\n')
            .count();
        let message =
            format!("{}; restore the file, or delete it to pin every bundle anew", error.message());
        Problem::new(message).in_file(path.display().to_string()).at_line(line as u32 + 1)
    };
    let Versioned { version } = toml::from_str(&text).map_err(malformed)?;
    ensure!(
        version <= FORMAT_VERSION,
        "{} has format version {version}, and this plimsoll reads version {FORMAT_VERSION}: upgrade plimsoll",
        path.display()
    );
    Ok(toml::from_str::<LockFile>(&text).map_err(malformed)?.entries)
}
