//! The files that OpenShift's Cluster Version Operator (CVO) applies, and their run levels.

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

/// The level that a release gives a file without a prefix.
pub const DEFAULT_LEVEL: u32 = 50;

/// A manifest's file, as the CVO sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CvoFile {
    pub level: u32,
    /// From the prefix. Without one, the folder is the component.
    pub component: Option<&'static str>,
    pub folder: &'static str,
    pub name: &'static str,
}

impl CvoFile {
    /// What the file of `object` would be if the CVO applied it. `None` if it is no manifest.
    pub fn assumed(object: Object) -> Option<Self> {
        let file = object.file().filter(|_| object.origin() == Origin::Manifest)?;
        let (folder, name) = crate::text::split_path(file);
        let (level, component) = prefix(name).unzip();
        Some(Self { level: level.unwrap_or(DEFAULT_LEVEL), component, folder, name })
    }
}

/// Reads `0000_<level>_<component>_`.
fn prefix(name: &str) -> Option<(u32, &str)> {
    let (level, rest) = name.strip_prefix("0000_")?.split_once('_')?;
    let (component, _) = rest.split_once('_')?;
    let is_valid = level.bytes().all(|byte| byte.is_ascii_digit())
        && !component.is_empty()
        && component.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    Some((level.parse().ok().filter(|_| is_valid)?, component))
}

/// The folders that hold a prefixed file, or a manifest for a cluster profile.
pub struct CvoFolders(FxHashSet<&'static str>);

impl CvoFolders {
    /// The rule must read `*`, since a manifest of any kind can mark its folder.
    pub fn new(set: &Set) -> Self {
        let marked = set.nearby("*").filter_map(|object| {
            let file = CvoFile::assumed(object)?;
            // Charts copy such annotations along with OpenShift's objects, but the CVO renders none.
            let is_marked = file.component.is_some()
                || (object.cluster_profiles().next().is_some() && object.rendered_from().is_none());
            is_marked.then_some(file.folder)
        });
        Self(marked.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The file of `object`, if the CVO applies it.
    pub fn file_of(&self, object: Object) -> Option<CvoFile> {
        CvoFile::assumed(object).filter(|file| self.0.contains(file.folder))
    }
}
