//! Which policies a run asks for, beside those of its configuration.

use std::path::PathBuf;

use crate::bundle::Network;

#[derive(Default)]
pub struct PolicyRequest {
    /// Each a module, a folder of modules, a bundle file or `oci://REF`.
    pub sources: Vec<String>,
    pub no_builtin: bool,
    /// A cosign public key that must have signed every source.
    pub key: Option<PathBuf>,
    /// Refuse a missing or outdated lock file.
    pub locked: bool,
    pub network: Network,
    pub trust: Trust,
}

/// Where the digest of a tag may come from, other than its registry.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Trust {
    /// The lock file, or offline what the tag named when this machine last looked.
    #[default]
    LockOrCache,
    Lock,
    Nothing,
}
