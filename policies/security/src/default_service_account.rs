use plimsoll_sdk::prelude::*;

/// A workload runs as its namespace's `default` ServiceAccount.
///
/// Every pod that names no account shares that one, so a role that is granted for one of them is
/// granted to all, and an audit log cannot tell them apart.
///
/// ```yaml
/// spec:
///   # add `serviceAccountName: till`, and a ServiceAccount of that name
///   containers:
///     - name: till
/// ```
///
/// It leaves alone pods with `automountServiceAccountToken: false`, which get no token, and static
/// pods, which cannot have an account.
#[rule(severity = "note", opt_in)]
fn default_service_account(workload: Workload, report: &mut Report) {
    let spec = workload.pod_spec();
    let mounts_token = spec.get("automountServiceAccountToken");
    // A Rollout may borrow the template of another workload.
    if !spec.exists()
        || workload.account() != "default"
        || (mounts_token.exists() && !mounts_token.is_true())
        || workload.annotation("kubernetes.io/config.mirror").is_some()
    {
        return;
    }
    let message = format!("{workload} runs as the `default` ServiceAccount");
    let finding = match workload.account_field() {
        Some(field) => report.at(field, message),
        None => report.at(spec, message).field("/serviceAccountName"),
    };
    finding.help("give it an account of its own, or set `automountServiceAccountToken: false`");
}
