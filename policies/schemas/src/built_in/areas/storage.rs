//! Claims, PersistentVolumes, storage classes and CSI drivers.

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.PersistentVolumeClaim", &[Required("spec")]),
    ("core.PersistentVolumeClaimSpec", &[
        Required("accessModes resources"),
        In("resources", &[Required("requests"), In("requests", STORAGE)]),
        Is("storageClassName", SUBDOMAIN),
        Is("volumeAttributesClassName", SUBDOMAIN),
        Filled("volumeMode"),
        Code("accessModes", access_modes),
        Code("dataSourceRef", same_source),
        // The server drops a source in another namespace, and a `dataSource` of any other kind.
        In("dataSourceRef", &[When("namespace", "-", DATA_SOURCE)]),
        In("dataSource", &[
            When("apiGroup", "-", &[When("kind", "PersistentVolumeClaim", &[Required("name")])]),
            When("apiGroup", "snapshot.storage.k8s.io", &[When("kind", "VolumeSnapshot", &[Required("name")])]),
        ]),
        Gated(34, "volumeAttributesClassName"),
    ]),
    ("core.PersistentVolume", &[Required("spec")]),
    ("core.PersistentVolumeSpec", &[
        Required("accessModes capacity"),
        In("capacity", STORAGE),
        Keys("capacity", Among("storage")),
        OneOf("csi hostPath local nfs awsElasticBlockStore azureDisk azureFile cephfs cinder fc flexVolume flocker \
               gcePersistentDisk glusterfs iscsi photonPersistentDisk portworxVolume quobyte rbd scaleIO storageos vsphereVolume"),
        When("local", "+", &[Required("nodeAffinity")]),
        Is("storageClassName", SUBDOMAIN),
        Filled("volumeMode"),
        Code("accessModes", access_modes),
    ]),
    ("core.VolumeNodeAffinity", &[Required("required")]),
    ("core.LocalVolumeSource", &[Required("path"), Is("path", NO_BACKSTEPS)]),
    ("core.CSIPersistentVolumeSource", &[
        Required("driver volumeHandle"),
        Is("driver", DRIVER_NAME),
        In("controllerPublishSecretRef controllerExpandSecretRef nodePublishSecretRef nodeExpandSecretRef", &[
            Required("name namespace"),
            Is("name", SUBDOMAIN),
            Is("namespace", LABEL),
        ]),
    ]),
    ("storage.StorageClass", &[
        Required("provisioner"),
        Is("provisioner", Name(relations::name_syntax::Syntax::AnnotationKey)),
        Is("reclaimPolicy", Among("Delete Retain")),
        Filled("volumeBindingMode"),
        Keys("parameters", NOT_EMPTY),
        Distinct("allowedTopologies"),
    ]),
    ("core.TopologySelectorTerm", &[Required("matchLabelExpressions"), DistinctBy("matchLabelExpressions", "key")]),
    ("core.TopologySelectorLabelRequirement", &[Required("key values"), Is("key", QUALIFIED_NAME), Distinct("values")]),
    ("storage.VolumeAttributesClass", &[Required("driverName parameters"), Filled("parameters"), Is("driverName", DRIVER_NAME)]),
    ("storage.CSIDriverSpec", &[
        Is("fsGroupPolicy", Among("File None ReadWriteOnceWithFSType")),
        Filled("fsGroupPolicy"),
        Is("volumeLifecycleModes", Among("Ephemeral Persistent")),
        DistinctBy("tokenRequests", "audience"),
        Is("tokenRequests.expirationSeconds", Between(600, 1 << 32)),
    ]),
    ("storage.CSIStorageCapacity", &[Required("storageClassName"), Is("storageClassName", SUBDOMAIN)]),
    ("storage.VolumeAttachment", &[Required("spec")]),
    ("storage.VolumeAttachmentSpec", &[Required("attacher nodeName source"), Is("nodeName", SUBDOMAIN), Ignored("source")]),
];

const STORAGE: &[Check] = &[Required("storage"), Code("storage", has_room)];

#[rustfmt::skip]
const DATA_SOURCE: &[Check] = &[
    Required("kind name"),
    Is("apiGroup", SUBDOMAIN),
    When("apiGroup", "-", &[Is("kind", Among("PersistentVolumeClaim"))]),
];

fn has_room(amounts: Node, faults: &mut Faults) {
    if amounts.get("storage").as_quantity().is_some_and(|size| size.as_f64() == 0.0) {
        faults.not_a(amounts.get("storage"), "a size above zero");
    }
}

fn access_modes(spec: Node, faults: &mut Faults) {
    let modes = spec.get("accessModes");
    let is_other = |mode| matches!(mode, "ReadWriteOnce" | "ReadWriteMany" | "ReadOnlyMany");
    if modes.contains("ReadWriteOncePod") && modes.strings().any(is_other) {
        faults.invalid(
            modes,
            "has `ReadWriteOncePod` beside another mode",
            "keep only one of them",
        );
    }
}

fn same_source(spec: Node, faults: &mut Faults) {
    let (old, new) = (spec.get("dataSource"), spec.get("dataSourceRef"));
    let differs =
        |key| settled(old.get(key)).zip(settled(new.get(key))).is_some_and(|(a, b)| a != b);
    if words("apiGroup kind name").any(differs) && new.get("namespace").is_empty() {
        faults.invalid(old, "differs from `dataSourceRef`", "keep only `dataSourceRef`");
    }
}
