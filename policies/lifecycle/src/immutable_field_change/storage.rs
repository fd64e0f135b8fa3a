//! The fixed fields of claims, volumes and their drivers.

use super::compare::Comparison;
use super::update::Update;
use relations::defaults::Key;

const SIZE: &str = "/spec/resources/requests/storage";

/// The rest of a volume's `spec` is its source, and its mode.
const MUTABLE_IN_VOLUME: [Key; 8] = [
    ("spec", "accessModes"),
    ("spec", "capacity"),
    ("spec", "claimRef"),
    ("spec", "mountOptions"),
    ("spec", "nodeAffinity"),
    ("spec", "persistentVolumeReclaimPolicy"),
    ("spec", "storageClassName"),
    ("spec", "volumeAttributesClassName"),
];

pub fn claim(update: &mut Update) {
    update.fixed(&["/spec/accessModes", "/spec/selector", "/spec/volumeMode"]);
    // The cluster fills in a default class and a volume, and each may be set once.
    let is_stored = update.old_is_stored();
    let (old, new) = update.at("/spec");
    if old.get("storageClassName").exists() && (new.get("storageClassName").exists() || !is_stored)
    {
        update.fixed(&["/spec/storageClassName"]);
    }
    if !old.get("volumeName").is_empty() && (new.get("volumeName").exists() || !is_stored) {
        update.fixed(&["/spec/volumeName"]);
    }
    // Each of these is filled in from the other.
    update.fixed_if_both_set("/spec/dataSource");
    update.fixed_if_both_set("/spec/dataSourceRef");
    size(update);
}

fn size(update: &mut Update) {
    let (old, new) = update.at(SIZE);
    let Some((before, after)) = old.as_quantity().zip(new.as_quantity()) else { return };
    let capacity = update.old.at("/status/capacity/storage").as_quantity();
    // Since 1.32, a claim that failed to grow may ask for less, though not for what it has.
    let is_recovery = capacity.is_some_and(|capacity| after > capacity) && !update.is_before(32);
    if after < before && !is_recovery {
        update
            .refuse(SIZE, old, new)
            .help(format!("a claim cannot shrink: ask for {old}, or copy the data to a new one"));
    } else if after > before && update.old.at("/status/phase") == "Pending" {
        update.doubt = Some("the claim is bound by then");
        update.refuse(SIZE, old, new).help("let the claim bind first, or delete it: it is empty");
    }
}

pub fn volume(update: &mut Update) {
    let mut ignored = Vec::from(MUTABLE_IN_VOLUME);
    if !update.old.at("/spec/csi/controllerExpandSecretRef").exists() {
        ignored.push(("csi", "controllerExpandSecretRef"));
    }
    update.fixed_as("/spec", &Comparison { ignored, allows_omissions: false });
    update.fixed_if_both_set("/spec/nodeAffinity");
}

pub fn driver(update: &mut Update) {
    const MODES: &str = "/spec/volumeLifecycleModes";
    update.fixed(&["/spec/attachRequired"]);
    let (old, new) = update.at(MODES);
    if old.items().chain(new.items()).any(|mode| mode != "Persistent") {
        update.fixed(&[MODES]);
    }
    if update.is_before(29) {
        update.fixed(&["/spec/podInfoOnMount"]);
    }
}
