use plimsoll_sdk::prelude::*;
use relations::command_line::words;
use relations::pod_needs::{CONFIG_MAP, Need, pod_needs};
use rustc_hash::{FxHashMap, FxHashSet};

/// An upgrade changes a ConfigMap, and does not restart the pods that read it.
///
/// Variables and `subPath` mounts are fixed when a container starts, and most programs read their
/// files only then. The release succeeds, and the change takes effect at some later restart.
///
/// ```yaml
/// kind: Deployment
/// spec:
///   template:
///     metadata:
///       annotations:    # the fix; in Kustomize, use a configMapGenerator
///         checksum/config: {{ include (print $.Template.BasePath "/config.yaml") . | sha256sum }}
/// ```
///
/// It needs `--upgrade-from` or `--since`. A ConfigMap that is mounted whole gets a note, unless an
/// argument names one of its files. It leaves alone workloads and ConfigMaps with an annotation of
/// Reloader or Wave, and mounts in a pod with `reload` or `watch` in a container's name or arguments.
#[rule(severity = "warning", kinds = ["Deployment", "StatefulSet", "DaemonSet", "ConfigMap"])]
fn stale_config(set: &Set, report: &mut Report) {
    let earlier = |it: Object| it.previous().filter(|it| it.origin() == Origin::PreviousRelease);
    let changed: FxHashMap<_, _> = (set.checked(CONFIG_MAP).filter(|it| !is_watched(*it)))
        .filter_map(|map| Some((map, earlier(map).filter(|it| it.get("data") != map.get("data"))?)))
        .collect();
    if changed.is_empty() {
        return;
    }
    for workload in set.checked("*").filter_map(Object::as_workload) {
        let before = earlier(*workload).and_then(Object::as_workload);
        if before.is_none_or(|it| it.pod_template() != workload.pod_template())
            || is_watched(*workload)
        {
            continue;
        }
        let mut seen = FxHashSet::default();
        for need in pod_needs(workload).iter().filter(|need| need.kind == CONFIG_MAP) {
            let Some(map) = set.get(CONFIG_MAP, workload.namespace(), need.name) else { continue };
            let Some(old) = changed.get(&map) else { continue };
            let differs = |key: &str| old.get("data").get(key) != map.get("data").get(key);
            let mut keys = need.keys().filter_map(Node::text).peekable();
            if (keys.peek().is_none() || keys.any(differs))
                && let Some(severity) = harm(workload, need, &differs)
                && seen.insert(map)
            {
                report
                    .at(need.field, format!("{map} changes, and {workload} keeps its running pods"))
                    .related(map, "changed by this release")
                    .help("put a checksum of it in the pod template's annotations, or in its name")
                    .at_most(severity);
            }
        }
    }
}

fn is_watched(object: Object) -> bool {
    let is_restarter =
        |key: &str| key.contains("reloader.stakater.com/") || key.starts_with("wave.");
    object.annotations().entries().any(|(key, _)| is_restarter(key))
}

/// `None` if the pod picks the change up, or does not read what changed.
fn harm(workload: Workload, need: &Need, differs: &dyn Fn(&str) -> bool) -> Option<Severity> {
    let Some(volume) = need.volume else { return Some(Severity::Warning) };
    let mounts = workload.containers().flat_map(|it| it.get("volumeMounts").items());
    let mounts: Vec<_> = mounts.filter(|mount| mount.get("name") == volume.get("name")).collect();
    if mounts.iter().any(|mount| mount.get("subPath").text().is_some_and(differs)) {
        return Some(Severity::Warning);
    }
    let folder = mounts.iter().find(|it| it.get("subPath").is_empty())?.get("mountPath").text()?;
    let texts = workload.containers().flat_map(|it| words(it).chain([it.get("name")]));
    let mut texts = texts.filter_map(Node::text);
    if texts.clone().any(|text| text.contains("reload") || text.contains("watch")) {
        return None;
    }
    let names_changed_file = |text: &str| {
        text.rsplit_once(folder).is_some_and(|(_, file)| differs(file.trim_start_matches('/')))
    };
    Some(if texts.any(names_changed_file) { Severity::Warning } else { Severity::Note })
}
