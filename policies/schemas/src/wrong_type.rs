use plimsoll_sdk::prelude::*;

use crate::examination::report_faults;
use crate::faults::Class;

/// A value has the wrong type, such as a string for a number, or a mapping for a list.
///
/// The server cannot decode the object, and refuses it.
///
/// ```yaml
/// replicas: "3"           # should be 3
/// ports:
///   containerPort: 8080   # should start with a dash
/// ```
///
/// A message never shows the value. It leaves alone nulls, placeholders, and the labels, variables and
/// arguments that `non-string-value` reports.
#[rule(severity = "error", context = ["definitions"])]
fn wrong_type(object: Object, report: &mut Report) {
    report_faults(object, Class::WrongType, report);
}
