use plimsoll_sdk::Removal;
use plimsoll_sdk::prelude::*;

/// Each kind, and what goes with it.
const LOSSES: [(&str, &str); 3] = [
    ("Namespace", "all that is in it"),
    ("PersistentVolumeClaim", "its data, unless its volume is retained"),
    ("CustomResourceDefinition", "every object of that kind"),
];

/// A change makes Helm, Flux or Argo CD delete a Namespace, a claim or a CRD.
///
/// What they hold goes with them, and putting the manifest back does not bring it back. It is easily
/// done by renaming the object, or by removing what deploys it. This shows only with `--since`,
/// `--upgrade-from`, `--onto` or `--cluster`.
///
/// ```yaml
/// kind: PersistentVolumeClaim
/// metadata:
///   name: till-data    # the last release called it till, and Flux has `prune: true`
/// ```
///
/// Keep the name, or protect the old object in a release before the one that drops it:
///
/// ```yaml
/// annotations:
///   helm.sh/resource-policy: keep                 # Helm
///   kustomize.toolkit.fluxcd.io/prune: disabled   # Flux
///   argocd.argoproj.io/sync-options: Prune=false  # Argo CD
/// ```
#[rule(severity = "warning", kinds = ["Namespace", "PersistentVolumeClaim", "CustomResourceDefinition"])]
fn prunes_data(set: &Set, report: &mut Report) {
    for (kind, loss) in LOSSES {
        for object in set.all_removed(kind) {
            let remover = match (object.removal(), object.applied_by()) {
                (Some(Removal::Helm), _) => "Helm".into(),
                (Some(Removal::Pruned), Some(it)) => format!("{} {}", it.kind, it.name),
                (Some(Removal::Pruned), None) => "its controller".into(),
                _ => continue,
            };
            report
                .at(object, format!("{remover} will delete {object}, and with it {loss}"))
                .help("put it back, or mark it to be kept in an earlier release; if it is meant to go, waive this");
        }
    }
}
