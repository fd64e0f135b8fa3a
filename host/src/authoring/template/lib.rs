use plimsoll_sdk::prelude::*;

/// A workload does not say which team owns it.
///
/// When it fails at night, nobody knows whom to call.
#[rule(severity = "error")]
fn no_team_label(workload: Workload, report: &mut Report) {
    if workload.label("team").is_none() {
        report
            .at(workload.get("metadata"), format!("{workload} has no `team` label"))
            .help("add `team: NAME` to `metadata.labels`");
    }
}

policy!(no_team_label);
