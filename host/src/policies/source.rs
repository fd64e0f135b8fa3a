//! What `--policy` and `[[policy]]` name, and the keys that must have signed it.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use plimsoll_manifests::Problem;

use super::request::PolicyRequest;
use crate::bundle::{Key, Reference, SCHEME};
use crate::config::Config;

pub struct Source {
    pub address: Address,
    /// The JSON pointer of its entry in the configuration, if it has one.
    pub entry: Option<String>,
    key_files: Vec<PathBuf>,
}

pub enum Address {
    /// A module, a bundle file, or a folder of those.
    Path(PathBuf),
    Registry(Reference),
}

impl Address {
    /// A path is relative to `base`.
    pub fn parse(text: &str, base: &Path) -> Result<Self> {
        Ok(if text.starts_with(SCHEME) {
            Self::Registry(text.parse()?)
        } else {
            Self::Path(base.join(text))
        })
    }

    fn is(&self, other: &Self) -> bool {
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
        match (self, other) {
            (Self::Path(path), Self::Path(other)) => real(path) == real(other),
            (Self::Registry(reference), Self::Registry(other)) => reference == other,
            _ => false,
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(path) => path.display().fmt(formatter),
            Self::Registry(reference) => reference.fmt(formatter),
        }
    }
}

impl Source {
    /// Each once, so that naming a bundle a second time sheds neither its key nor its pin.
    pub fn all(request: &PolicyRequest, config: &Config) -> Result<Vec<Self>> {
        let mut sources = Vec::<Self>::new();
        let mut add = |address: Address, entry: Option<String>, key_file: Option<PathBuf>| {
            if let Some(known) = sources.iter_mut().find(|known| known.address.is(&address)) {
                return known.key_files.extend(key_file);
            }
            let key_files = key_file.into_iter().chain(request.key.clone()).collect();
            sources.push(Self { address, entry, key_files });
        };
        for (at, policy) in config.policies.iter().enumerate() {
            let entry = format!("/policy/{at}/source");
            let address = Address::parse(&policy.source, config.root())
                .map_err(|error| config.problem(&entry, format!("{error:#}")))?;
            add(address, Some(entry), policy.key.as_ref().map(|key| config.root().join(key)));
        }
        for text in &request.sources {
            add(Address::parse(text, Path::new(""))?, None, None);
        }
        Ok(sources)
    }

    pub fn keys(&self) -> Result<Vec<Key>> {
        self.key_files.iter().map(|file| Key::read(file)).collect()
    }

    /// Its reference, if it is one that the lock file pins.
    pub fn pinned(&self) -> Option<&Reference> {
        match &self.address {
            Address::Registry(reference) if self.entry.is_some() => Some(reference),
            _ => None,
        }
    }

    pub fn failure(&self, error: &anyhow::Error, config: &Config) -> Problem {
        let Self { address, entry, .. } = self;
        if let Address::Path(path) = address {
            return unreadable(path, error);
        }
        let message = format!("cannot use {address}: {error:#}");
        let problem = match entry {
            Some(entry) => config.problem(entry, message),
            None => Problem::new(message),
        };
        problem.in_policy(address.to_string())
    }
}

pub fn unreadable(path: &Path, error: &anyhow::Error) -> Problem {
    let path = path.display().to_string();
    Problem::new(format!("cannot read this policy: {error:#}")).in_file(&path).in_policy(path)
}
