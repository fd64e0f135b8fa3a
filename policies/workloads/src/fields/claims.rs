//! The claims of a pod that only one node can attach.

use plimsoll_sdk::prelude::*;
use relations::nearest::Nearest;
use relations::pod_needs::CLAIM;

/// Parts of the names of classes whose volumes hold pods to one node, or do not mind several.
const NOT_ATTACHED: [&str; 9] =
    ["cephfs", "efs", "file", "hostpath", "local", "lvm", "manual", "nfs", "zfs"];

#[derive(Clone, Copy)]
pub struct SingleNodeClaim {
    pub claim: Object,
    /// The pod's `claimName`.
    pub field: Node,
    /// `ReadWriteOncePod`: not even a pod on the same node can share it.
    pub is_for_one_pod: bool,
}

impl SingleNodeClaim {
    pub fn modes(&self) -> Node {
        self.claim.at("/spec/accessModes")
    }
}

pub fn single_node_claims(
    claims: &Nearest,
    workload: Workload,
) -> impl Iterator<Item = SingleNodeClaim> {
    workload.pod_spec().get("volumes").items().filter_map(move |volume| {
        let field = volume.get("persistentVolumeClaim").get("claimName");
        let claim = claims.get(*workload, CLAIM, workload.namespace(), field.text()?)?;
        let (modes, class) = (claim.at("/spec/accessModes"), claim.at("/spec/storageClassName"));
        let is_attached = |class: &str| {
            !class.is_empty() && !NOT_ATTACHED.iter().any(|part| class.contains(part))
        };
        // A manifest names its volume only if someone made that by hand, and it may be anything.
        let is_disk = class.as_str().is_none_or(is_attached)
            && (claim.origin() == Origin::Cluster || claim.at("/spec/volumeName").is_empty());
        let is_for_one_pod = modes.contains("ReadWriteOncePod");
        let is_for_one_node = !modes.is_empty() && modes.strings().all(|it| it == "ReadWriteOnce");
        (is_for_one_pod || (is_disk && is_for_one_node)).then_some(SingleNodeClaim {
            claim,
            field,
            is_for_one_pod,
        })
    })
}
