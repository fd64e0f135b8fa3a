//! What a cluster holds, and how much of it is known.

use plimsoll_manifests::Object;

/// A live cluster, a snapshot of one, or files that describe one.
#[derive(Default)]
pub struct Cluster {
    pub objects: Vec<Object>,
    pub coverage: Coverage,
    /// Group, kind and whether it is namespaced, from discovery.
    pub scopes: Vec<(String, String, bool)>,
    /// As in `1.34`.
    pub version: Option<String>,
}

/// Where the absence of an object from [`Cluster::objects`] means something.
#[derive(Default)]
pub enum Coverage {
    /// Plain files, which vouch for a kind in each namespace where they hold one of that kind.
    #[default]
    Files,
    /// A server was asked. A kind that is in neither list was not asked for, or is not served.
    Listed {
        listed: Vec<Listing>,
        /// Forbidden or unavailable. Not even `--complete` vouches for these.
        unseen: Vec<Listing>,
    },
}

/// One list request.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Listing {
    pub group: String,
    pub kind: String,
    /// `None` for the whole cluster.
    pub namespace: Option<String>,
}
