use plimsoll_sdk::prelude::*;

use crate::examination::report_faults;
use crate::faults::Class;

/// A field that the server demands is absent or empty.
///
/// The server refuses the object.
///
/// ```yaml
/// kind: Role
/// rules:
///   - apiGroups: [""]
///     resources: [pods]   # and no verbs
/// ```
///
/// It leaves alone a field that has a default, an image that an OpenShift trigger fills in, and a field
/// that is only misspelt or misplaced, which `unknown-field` reports. A workload that has neither a
/// selector nor its images is probably a patch, and gets one warning. So does an object of Flux
/// that no cluster in the input deploys, since a Kustomization's patches may complete it.
#[rule(severity = "error", context = ["definitions"])]
fn missing_field(object: Object, report: &mut Report) {
    report_faults(object, Class::MissingField, report);
}
