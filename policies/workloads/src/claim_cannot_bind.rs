use plimsoll_sdk::prelude::*;
use relations::nearest::Nearest;
use relations::pod_needs::CLAIM;
use rustc_hash::FxHashMap;

use crate::fields::placement::home;

const VOLUME: &str = "PersistentVolume";

/// A claim does not fit the PersistentVolume that is made for it.
///
/// The claim stays `Pending`, or gets a new, empty volume of the default class. The two need the same
/// class and volume mode, and the volume needs the claim's size and access modes.
///
/// ```yaml
/// kind: PersistentVolume
/// metadata: {name: till}
/// spec: {storageClassName: manual, capacity: {storage: 5Gi}}
/// ---
/// kind: PersistentVolumeClaim
/// spec:
///   volumeName: till    # the fix: add `storageClassName: manual`
/// ```
///
/// A volume is made for the claim that names it in `volumeName`. It is also made for the only claim in a
/// chart, Kustomization or folder that has no other volume, unless they name different classes, and then
/// a finding is a warning. So it is for a claim without a class, which gets the cluster's default. It
/// leaves alone a claim that is already in the cluster.
#[rule(severity = "error", kinds = ["PersistentVolume", "PersistentVolumeClaim"])]
fn claim_cannot_bind(set: &Set, report: &mut Report) {
    if !set.has(VOLUME) {
        return;
    }
    let volumes = Nearest::new(set, &[VOLUME]);
    let [only_volumes, only_claims] = [VOLUME, CLAIM].map(|kind| only_one_by_home(set, kind));
    let is_new = |claim: &Object| {
        claim.origin() == Origin::Manifest
            && claim.previous().is_none_or(|it| it.origin() != Origin::Cluster)
    };
    for claim in set.checked(CLAIM).filter(is_new) {
        let name = claim.at("/spec/volumeName").text();
        let volume = match name {
            Some(name) => volumes.get(claim, VOLUME, None, name),
            None => (only_claims.get(&home(claim)).copied().flatten())
                .and(only_volumes.get(&home(claim)).copied().flatten())
                .filter(|volume| may_be_meant(claim, *volume)),
        };
        if let Some(volume) = volume
            && let Some(misfit) = misfit(claim.get("spec"), volume.get("spec"))
        {
            let Misfit { asked, offered, reason } = misfit;
            let finding = report.at(asked, format!("{claim} does not bind to {volume}: {reason}"));
            finding
                .related(offered, "the volume")
                .help("give both the same; for no class, write `storageClassName: \"\"`");
            if name.is_none() || !asked.exists() {
                finding.at_most(Severity::Warning);
            }
        }
    }
}

/// `None` for a home that has several.
fn only_one_by_home(set: &Set, kind: &str) -> FxHashMap<Option<&'static str>, Option<Object>> {
    let mut found = FxHashMap::default();
    for object in set.nearby(kind).filter(|it| it.origin() == Origin::Manifest) {
        found.entry(home(object)).and_modify(|only| *only = None).or_insert(Some(object));
    }
    found
}

fn may_be_meant(claim: Object, volume: Object) -> bool {
    let class = claim.at("/spec/storageClassName");
    !volume.at("/spec/claimRef").exists()
        && (class.is_empty() || class == volume.at("/spec/storageClassName"))
}

struct Misfit {
    asked: Node,
    offered: Node,
    reason: &'static str,
}

fn misfit(claim: Node, volume: Node) -> Option<Misfit> {
    let fields = |key: &str| (claim.get(key), volume.get(key));
    let found = |(asked, offered), reason| Some(Misfit { asked, offered, reason });
    let differ = |(asked, offered): (Node, Node), default: &str| {
        !asked.is_placeholder()
            && !offered.is_placeholder()
            && asked.as_str().unwrap_or(default) != offered.as_str().unwrap_or(default)
    };
    let (classes, modes) = (fields("storageClassName"), fields("accessModes"));
    let sizes = (claim.at("/resources/requests/storage"), volume.at("/capacity/storage"));
    let has_old_class =
        |spec: Node| spec.object().annotations().has_key("volume.beta.kubernetes.io/storage-class");
    // A volume that names its claim is bound whatever their classes.
    let by_class = !has_old_class(claim) && !has_old_class(volume) && !volume.has_key("claimRef");
    if by_class && !classes.0.exists() {
        found(classes, "it names no class, and so gets the cluster's default")
    } else if by_class && differ(classes, "") {
        found(classes, "their classes differ")
    } else if differ(fields("volumeMode"), "Filesystem") {
        found(fields("volumeMode"), "their volume modes differ")
    } else if volume.has_key("claimRef") {
        None
    } else if modes.0.strings().any(|it| !is_placeholder(it) && !modes.1.contains(it))
        && !modes.1.strings().any(is_placeholder)
    {
        found(modes, "the volume lacks one of its access modes")
    } else if sizes.0.as_quantity()? > sizes.1.as_quantity()? {
        found(sizes, "the volume is too small")
    } else {
        None
    }
}
