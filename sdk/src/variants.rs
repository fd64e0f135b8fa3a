//! Which objects can be in a cluster at the same time.

use crate::Object;

const PROFILE: &str = "include.release.openshift.io/";
const FEATURE_SET: &str = "release.openshift.io/feature-set";

impl Object {
    /// Whether a clash between the two is a fault of what is being checked.
    ///
    /// It is not if neither is checked, or if they are variants: one identity, or never
    /// [applied together](Self::is_applied_with). An object that could be in any namespace clashes
    /// only with others like it in its own folder.
    pub fn can_conflict_with(self, other: Object) -> bool {
        let is_unplaced = |it: Object| it.namespace().is_none() && !it.is_cluster_scoped();
        let meet = match (is_unplaced(self), is_unplaced(other)) {
            (true, true) => self.folder() == other.folder(),
            (unplaced, other_unplaced) => unplaced == other_unplaced,
        };
        self != other
            && (self.is_checked() || other.is_checked())
            && meet
            && !self.has_identity_of(other)
            && self.is_applied_with(other)
    }

    /// Whether both have one API group, kind, namespace and name. Without a name there is none.
    pub fn has_identity_of(self, other: Object) -> bool {
        let identity = |it: Object| (it.name(), it.namespace(), it.kind(), it.group());
        !self.name().is_empty() && identity(self) == identity(other)
    }

    /// False when OpenShift's Cluster Version Operator never applies both to one cluster: they
    /// share no cluster profile, or no feature set.
    pub fn is_applied_with(self, other: Object) -> bool {
        let feature_sets = |it: Object| {
            it.annotation(FEATURE_SET).into_iter().flat_map(|sets| sets.split(',')).map(str::trim)
        };
        overlap(self.cluster_profiles(), other.cluster_profiles())
            && overlap(feature_sets(self), feature_sets(other))
    }

    /// The OpenShift cluster profiles of its `include.release.openshift.io/*` annotations.
    pub fn cluster_profiles(self) -> impl Iterator<Item = &'static str> + Clone {
        self.annotations().entries().filter_map(|(key, _)| key.strip_prefix(PROFILE))
    }
}

/// A side that lists nothing is for all.
fn overlap<I: Iterator<Item = &'static str> + Clone>(mut left: I, right: I) -> bool {
    left.clone().next().is_none()
        || right.clone().next().is_none()
        || left.any(|item| right.clone().any(|other| other == item))
}
