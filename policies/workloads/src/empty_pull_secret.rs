use plimsoll_sdk::prelude::*;

/// An item of `imagePullSecrets` has no name.
///
/// The install works. But the list is merged by name, so later upgrades fail with "does not contain
/// declared merge key". A template gives such an item when the value is empty.
///
/// ```yaml
/// imagePullSecrets:
///   - name: ""    # leave out the list
/// ```
#[rule(severity = "warning")]
fn empty_pull_secret(workload: Workload, report: &mut Report) {
    let items = workload.pod_spec().get("imagePullSecrets").items();
    for item in items.filter(|item| item.value() == Value::Map && item.get("name").is_empty()) {
        report
            .at(item, format!("{workload} has a pull secret without a name"))
            .help("name the Secret, or leave out the item");
    }
}
