use plimsoll_sdk::prelude::*;

use crate::examination::report_faults;
use crate::faults::Class;

/// A key is not a field of its kind: it is misspelt, or at the wrong level.
///
/// `kubectl apply` refuses the object. Other installers drop the field, and it silently has no effect.
///
/// ```yaml
/// containers:
///   - name: till
///     imagePullPolcy: Always    # should be imagePullPolicy
///     resources:
///     limits: {memory: 1Gi}     # belongs under resources
/// ```
///
/// Built-in kinds are judged at `--kube-version`. Without one, a field of any version from 1.29 on
/// passes. Custom resources are judged by their CustomResourceDefinition, or by `--schemas`.
///
/// It leaves alone SOPS's block and keys that are placeholders. In a manifest for OpenShift's Cluster
/// Version Operator, which drops unknown fields, the finding is a warning.
#[rule(severity = "error", context = ["definitions"])]
fn unknown_field(object: Object, report: &mut Report) {
    report_faults(object, Class::UnknownField, report);
}
