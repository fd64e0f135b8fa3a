//! A pod's volumes, and the sources that PersistentVolumes share with them.

use rustc_hash::FxHashSet;

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.Volume", &[
        AtMostOne("awsElasticBlockStore azureDisk azureFile cephfs cinder configMap csi downwardAPI emptyDir ephemeral fc \
                   flexVolume flocker gcePersistentDisk gitRepo glusterfs hostPath iscsi nfs persistentVolumeClaim \
                   photonPersistentDisk portworxVolume projected quobyte rbd scaleIO secret storageos vsphereVolume"),
        Gated(35, "image"),
    ]),
    ("core.HostPathVolumeSource", &[Required("path"), Is("path", NO_BACKSTEPS)]),
    ("core.SecretVolumeSource", &[Required("secretName"), Is("defaultMode", FILE_MODE)]),
    ("core.ConfigMapVolumeSource", &[Required("name"), Is("defaultMode", FILE_MODE)]),
    ("core.KeyToPath", &[Required("key path"), Is("path", FILE_PATH), Is("mode", FILE_MODE)]),
    ("core.PersistentVolumeClaimVolumeSource", &[Required("claimName")]),
    ("core.DownwardAPIVolumeSource", &[Is("defaultMode", FILE_MODE)]),
    ("core.DownwardAPIVolumeFile", &[
        Required("path"),
        Is("path", FILE_PATH),
        Is("mode", FILE_MODE),
        OneOf("fieldRef resourceFieldRef"),
        Is("fieldRef.fieldPath", Text(is_file_field, "a field of `metadata`, such as `metadata.name` or `metadata.labels`")),
        In("resourceFieldRef", &[Required("containerName")]),
    ]),
    ("core.ProjectedVolumeSource", &[Is("defaultMode", FILE_MODE), Code("sources", distinct_paths)]),
    ("core.VolumeProjection", &[
        AtMostOne("configMap downwardAPI secret serviceAccountToken"),
        Ignored("clusterTrustBundle podCertificate"),
    ]),
    ("core.ConfigMapProjection core.SecretProjection", &[Required("name")]),
    ("core.ServiceAccountTokenProjection", &[
        Required("path"),
        Is("path", FILE_PATH),
        Is("expirationSeconds", Between(600, 1 << 32)),
    ]),
    ("core.EphemeralVolumeSource", &[Required("volumeClaimTemplate")]),
    ("core.PersistentVolumeClaimTemplate", &[
        Required("spec"),
        In("metadata", super::metadata::OF_CLAIM_TEMPLATES),
    ]),
    ("core.CSIVolumeSource", &[
        Required("driver"),
        Is("driver", DRIVER_NAME),
        In("nodePublishSecretRef", &[Required("name"), Is("name", SUBDOMAIN)]),
    ]),
    ("core.NFSVolumeSource", &[Required("server path"), Is("path", ABSOLUTE_PATH)]),
    ("core.AWSElasticBlockStoreVolumeSource", &[Required("volumeID"), Is("partition", Between(0, 255))]),
    ("core.GCEPersistentDiskVolumeSource", &[Required("pdName"), Is("partition", Between(0, 255))]),
    ("core.AzureDiskVolumeSource", &[Required("diskName diskURI")]),
    ("core.AzureFileVolumeSource core.AzureFilePersistentVolumeSource", &[Required("secretName shareName")]),
    ("core.CephFSVolumeSource core.CephFSPersistentVolumeSource", &[Required("monitors")]),
    ("core.CinderVolumeSource core.CinderPersistentVolumeSource core.PortworxVolumeSource", &[Required("volumeID")]),
    ("core.FCVolumeSource", &[
        OneOf("targetWWNs wwids"),
        When("targetWWNs", "+", &[Required("lun"), Is("lun", Between(0, 255))]),
    ]),
    ("core.FlexVolumeSource core.FlexPersistentVolumeSource", &[Required("driver")]),
    ("core.FlockerVolumeSource", &[OneOf("datasetName datasetUUID")]),
    ("core.GitRepoVolumeSource", &[Required("repository"), Is("directory", RELATIVE_PATH)]),
    ("core.GlusterfsVolumeSource core.GlusterfsPersistentVolumeSource", &[Required("endpoints path")]),
    ("core.ISCSIVolumeSource core.ISCSIPersistentVolumeSource", &[
        Required("targetPortal iqn"),
        Is("iqn initiatorName", Text(is_iscsi_name, "a name such as `iqn.2001-04.com.example:disk`")),
        Is("lun", Between(0, 255)),
        When("chapAuthDiscovery", "true", &[Required("secretRef")]),
        When("chapAuthSession", "true", &[Required("secretRef")]),
    ]),
    ("core.PhotonPersistentDiskVolumeSource", &[Required("pdID")]),
    ("core.QuobyteVolumeSource", &[Required("registry volume")]),
    ("core.RBDVolumeSource core.RBDPersistentVolumeSource", &[Required("monitors image")]),
    ("core.ScaleIOVolumeSource core.ScaleIOPersistentVolumeSource", &[Required("gateway system volumeName")]),
    ("core.StorageOSVolumeSource core.StorageOSPersistentVolumeSource", &[Required("volumeName"), Is("volumeName volumeNamespace", LABEL)]),
    ("core.VsphereVirtualDiskVolumeSource", &[Required("volumePath")]),
];

fn is_file_field(path: &str) -> bool {
    matches!(path, "metadata.labels" | "metadata.annotations")
        || super::containers::is_metadata_field(path)
}

fn is_iscsi_name(name: &str) -> bool {
    (name.starts_with("iqn.") && name.contains(':'))
        || name.starts_with("eui.")
        || name.starts_with("naa.")
}

fn distinct_paths(volume: Node, faults: &mut Faults) {
    let sources = volume.get("sources").items().flat_map(Node::entries);
    let mut seen = FxHashSet::default();
    for path in sources.flat_map(|(_, source)| source.get("items").items()).map(|it| it.get("path"))
    {
        if settled(path).is_some_and(|text| !seen.insert(text)) {
            faults.repeated(path, "path");
        }
    }
}
