use plimsoll_sdk::prelude::*;
use relations::ports::pod_selector;
use relations::wording::report_unselected;

use crate::lookups::services::SERVICE;

/// A Service's selector matches no pod.
///
/// The Service gets an address but no endpoints, so every connection to it is refused.
///
/// ```yaml
/// kind: Service
/// spec:
///   selector: {app: til}      # the pods have `app: till`
/// ```
///
/// Use the labels of the pod template, which need not be those of the workload itself:
///
/// ```yaml
///   selector: {app: till}
/// ```
///
/// Labels that controllers add count, such as `statefulset.kubernetes.io/pod-name`. It reports only
/// where the input shows all pods of the namespace, where the selector misses a workload by one
/// typing slip or one label, or where the release evidently runs those pods itself. Manifests alone never show all pods where an operator may create some.
///
/// It leaves alone Services without a selector, ExternalName Services, and those with
/// `ownerReferences`.
#[rule(severity = "warning", kinds = ["Service", "workloads"])]
fn service_selects_nothing(set: &Set, report: &mut Report) {
    for service in set.checked(SERVICE).filter(|it| !it.is_owned()) {
        let Some(selector) = pod_selector(service) else { continue };
        let (namespace, field) = (service.namespace(), service.at("/spec/selector"));
        if let Some(absence) = set.selects_nothing("workloads", namespace, &selector, field) {
            report_unselected(report, "pod", namespace, &selector, &absence);
        }
    }
}
