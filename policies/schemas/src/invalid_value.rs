use plimsoll_sdk::prelude::*;

use crate::examination::report_faults;
use crate::faults::Class;

/// The server refuses a value, or a combination of values.
///
/// This covers enums, ranges, formats, duplicates, and fields that exclude or need one another: what
/// the server's own code checks in built-in kinds, and what a CustomResourceDefinition's schema asks.
///
/// ```yaml
/// kind: Service
/// spec:
///   type: ClusterIP
///   ports:
///     - {port: 80, protocol: tcp, nodePort: 30080}   # should be TCP, and have no nodePort
/// ```
///
/// Without `--kube-version`, a value that any version from 1.29 on takes passes. It leaves alone
/// placeholders, `status`, CEL expressions, and what `invalid-name`, `invalid-quantity`,
/// `selector-mismatch` and `unknown-volume` report. It cannot know what depends on a cluster's state, such
/// as a quota or a port that is taken. A node port outside the default range is a warning.
#[rule(severity = "error", context = ["definitions"])]
fn invalid_value(object: Object, report: &mut Report) {
    report_faults(object, Class::InvalidValue, report);
}
