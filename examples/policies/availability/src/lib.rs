use plimsoll_sdk::prelude::*;

#[settings]
struct Settings {
    /// The fewest replicas that a workload may have.
    least_replicas: i64,
    /// Globs of the namespaces that the rule applies to.
    namespaces: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { least_replicas: 2, namespaces: vec!["prod-*".into()] }
    }
}

/// A production workload has too few replicas to survive the loss of a node.
///
/// A workload that sets no `replicas` is left alone, since an autoscaler may own the number.
#[rule(severity = "warning", kinds = ["Deployment", "StatefulSet"])]
fn too_few_replicas(workload: Workload, report: &mut Report, settings: &Settings) {
    let Some(namespace) = workload.namespace() else { return };
    let (replicas, least) = (workload.at("/spec/replicas"), settings.least_replicas);
    if settings.namespaces.iter().any(|glob| matches_glob(glob, namespace))
        && replicas.as_i64().is_some_and(|count| count < least)
    {
        report
            .at(replicas, format!("{workload} has `replicas: {replicas}`"))
            .help(format!("run at least {least}"));
    }
}

policy!(too_few_replicas);
