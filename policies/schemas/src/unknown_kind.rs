use plimsoll_sdk::prelude::*;

use crate::examination::report_faults;
use crate::faults::Class;

/// An API group has no such kind, or does not serve it in that version.
///
/// kubectl stops with "no matches for kind". Until then the object escapes every rule about its kind.
///
/// ```yaml
/// apiVersion: v1        # should be apps/v1
/// kind: Deployment
/// ```
///
/// A custom resource is reported if its CustomResourceDefinition does not serve the version, or if its
/// kind or group is a slip of a defined one. It leaves alone other unknown kinds, which the summary
/// counts as having no schema, and versions that Kubernetes has removed, which `removed-api` reports.
#[rule(severity = "error", context = ["definitions"])]
fn unknown_kind(object: Object, report: &mut Report) {
    report_faults(object, Class::UnknownKind, report);
}
