//! Facts about the run.

use plimsoll_abi::indexed::Json;

/// How plimsoll was called. [`Object::run`](crate::Object::run) and [`Set::run`](crate::Set::run)
/// give it.
#[derive(Clone, Copy)]
pub struct Run(pub(crate) Json<'static>);

impl Run {
    /// The major and minor Kubernetes version: `--kube-version`, else the cluster's.
    pub fn kube_version(self) -> Option<(u32, u32)> {
        let (major, minor) = self.0.get("kubeVersion").as_str()?.split_once('.')?;
        Some((major.parse().ok()?, minor.parse().ok()?))
    }

    /// Whether the user said that the input holds everything. To ask whether something is missing,
    /// use [`Set::missing`](crate::Set::missing), which knows of more evidence.
    pub fn is_complete(self) -> bool {
        self.0.get("complete").is_true()
    }

    /// Whether the rule was given to `--enforce`. Nothing in the manifests should then excuse a
    /// fault, and what cannot be judged should get a warning.
    pub fn is_enforced(self) -> bool {
        self.0.get("enforced").is_true()
    }

    /// Whether a `skaffold.yaml` by the manifests builds an image of this name, and so sets its tag.
    pub fn builds_image(self, name: &str) -> bool {
        self.0.get("builtImages").array().iter().any(|built| built.as_str() == Some(name))
    }

    /// Whether a cluster is checked by itself, with no manifests.
    pub fn is_audit(self) -> bool {
        self.0.get("audit").is_true()
    }

    /// Whether there is a cluster, from `--cluster` or `--onto`.
    pub fn has_cluster(self) -> bool {
        self.0.get("hasCluster").is_true()
    }

    /// Whether there is a previous release, from `--upgrade-from`.
    pub fn has_previous_release(self) -> bool {
        self.0.get("hasPreviousRelease").is_true()
    }

    /// Whether a Flux Kustomization applies objects of some set of the run.
    pub fn follows_flux(self) -> bool {
        self.0.get("followsFlux").is_true()
    }
}
