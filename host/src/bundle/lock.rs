//! `plimsoll.lock`: the digest that each configured registry source stands for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use plimsoll_manifests::Problem;
use serde::{Deserialize, Serialize};

use super::format::Digest;
use crate::config::{self, Config};

pub const FILE_NAME: &str = "plimsoll.lock";
const FORMAT_VERSION: u32 = 1;
const HEADER: &str = "# Written by plimsoll. Commit it, and change it with `plimsoll update`.\n";

/// Digests by source.
pub type Pins = BTreeMap<String, Digest>;

/// The lock file beside a configuration. Several configurations in one folder share it.
pub struct Lock {
    pub path: PathBuf,
    pub pins: Pins,
    config_name: Option<String>,
    /// The bundles of other configurations in the same folder.
    others: Vec<LockedBundle>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct LockFile {
    version: u32,
    #[serde(default, rename = "bundle", skip_serializing_if = "Vec::is_empty")]
    bundles: Vec<LockedBundle>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct LockedBundle {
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
        let config_name = name.map(|name| name.to_string_lossy().into_owned());
        let bundles = if path.exists() { read_bundles(&path)? } else { Vec::new() };
        let (own, others): (Vec<_>, _) =
            bundles.into_iter().partition(|bundle| bundle.config == config_name);
        Ok(Self {
            path,
            pins: own.into_iter().map(|bundle| (bundle.source, bundle.digest)).collect(),
            config_name,
            others,
        })
    }

    /// Leaves the file untouched if it has these pins already.
    pub fn save(&self, pins: &Pins) -> Result<()> {
        if *pins == self.pins {
            return Ok(());
        }
        let own = pins.clone().into_iter().map(|(source, digest)| LockedBundle {
            config: self.config_name.clone(),
            source,
            digest,
        });
        let mut bundles: Vec<_> = own.chain(self.others.iter().cloned()).collect();
        bundles.sort();
        let text =
            HEADER.to_owned() + &toml::to_string(&LockFile { version: FORMAT_VERSION, bundles })?;
        crate::atomic_file::update(&self.path, text.as_bytes())
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

fn read_bundles(path: &Path) -> Result<Vec<LockedBundle>> {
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
    Ok(toml::from_str::<LockFile>(&text).map_err(malformed)?.bundles)
}
