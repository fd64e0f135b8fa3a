//! Which objects can be in a cluster at the same time.

use std::hash::Hash;

use crate::Object;

const PROFILE: &str = "include.release.openshift.io/";
const FEATURE_SET: &str = "release.openshift.io/feature-set";
const FEATURE_GATE: &str = "release.openshift.io/feature-gate";

impl Object {
    /// Whether a clash between the two is a fault of what is being checked.
    ///
    /// It is not if neither is checked, or if they are variants: one identity, or never
    /// [applied together](Self::is_applied_with). An object that could be in any namespace clashes
    /// only with others like it in its own folder, chart or Kustomization.
    pub fn can_conflict_with(self, other: Object) -> bool {
        self != other
            && (self.is_checked() || other.is_checked())
            && !self.has_identity_of(other)
            && self.folder_for_namespace() == other.folder_for_namespace()
            && self.is_applied_with(other)
    }

    /// A key that is equal for objects whose names can clash: those of one namespace, those of one
    /// folder that could be in any namespace, and the cluster-scoped ones.
    pub fn name_scope(self) -> impl Copy + Eq + Hash {
        (self.namespace(), self.folder_for_namespace())
    }

    /// Where nothing says what its namespace is, its folder, chart or Kustomization stands for one.
    fn folder_for_namespace(self) -> Option<&'static str> {
        let is_unplaced = self.namespace().is_none() && !self.is_cluster_scoped();
        is_unplaced.then(|| self.rendered_from().or(self.folder()).unwrap_or_default())
    }

    /// Whether both have one API group, kind, namespace and name. Without a name there is none.
    pub fn has_identity_of(self, other: Object) -> bool {
        let identity = |it: Object| (it.name(), it.namespace(), it.kind(), it.group());
        !self.name().is_empty() && identity(self) == identity(other)
    }

    /// False when OpenShift's Cluster Version Operator never applies both to one cluster: they
    /// share no cluster profile or no feature set, or one needs a feature gate on and the other off.
    pub fn is_applied_with(self, other: Object) -> bool {
        let listed = |it: Object, key: &str| {
            it.annotation(key).into_iter().flat_map(|list| list.split(',')).map(str::trim)
        };
        let bars = |one: Object, another: Object| {
            let mut off = listed(one, FEATURE_GATE).filter_map(|gate| gate.strip_prefix('-'));
            off.any(|gate| listed(another, FEATURE_GATE).any(|on| on == gate))
        };
        overlap(self.cluster_profiles(), other.cluster_profiles())
            && overlap(listed(self, FEATURE_SET), listed(other, FEATURE_SET))
            && !bars(self, other)
            && !bars(other, self)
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
