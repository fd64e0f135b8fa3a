//! Where the input is known to be complete.
//!
//! A module sees only the kinds that it reads, so this is worked out here, from all of them.

use std::collections::{BTreeMap, BTreeSet};

use plimsoll_abi::indexed::Json;
use plimsoll_abi::kinds;
use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use crate::{Coverage, Listing};
use crate::{Entry, Fate, Kind, ObjectSet, Origin};

/// Stands for the pods of all workloads and operators together. No real kind is in lower case.
const PODS: (&str, &str) = ("", "pods");
const SECRET: (&str, &str) = ("", "Secret");

/// Custom resources that are named after the application that they serve, and make no object that
/// it could refer to, or only one that they name in a field.
const PASSIVE: &[&str] = &[
    "*.cert-manager.io",
    "*.cilium.io",
    "*.cloud.google.com",
    "*.external-secrets.io",
    "*.networking.gke.io",
    "*.networking.istio.io",
    "*.image.toolkit.fluxcd.io",
    "*.notification.toolkit.fluxcd.io",
    "*.security.istio.io",
    "*.source.toolkit.fluxcd.io",
    "*.traefik.containo.us",
    "*.traefik.io",
    "AlertmanagerConfig.monitoring.coreos.com",
    "AnalysisTemplate.argoproj.io",
    "AppProject.argoproj.io",
    "PodMonitor.monitoring.coreos.com",
    "PodMonitoring.monitoring.googleapis.com",
    "Probe.monitoring.coreos.com",
    "PrometheusRule.monitoring.coreos.com",
    "Rollout.argoproj.io",
    "Route.route.openshift.io",
    "ScrapeConfig.monitoring.coreos.com",
    "ScaledObject.keda.sh",
    "SealedSecret.bitnami.com",
    "ServiceMonitor.monitoring.coreos.com",
    "TriggerAuthentication.keda.sh",
];

pub(crate) const ALL_POWERFUL_ROLES: [&str; 3] = ["cluster-admin", "admin", "edit"];

pub(crate) const WORKLOAD_RESOURCES: [&str; 9] = [
    "pods",
    "deployments",
    "statefulsets",
    "daemonsets",
    "replicasets",
    "replicationcontrollers",
    "jobs",
    "cronjobs",
    "deploymentconfigs",
];

/// The most specific statement holds: a namespace's, then `everywhere`, then `--complete`.
#[derive(Default)]
struct Known<'a> {
    everywhere: Option<bool>,
    /// The empty name stands for no namespace.
    namespaces: BTreeMap<&'a str, bool>,
    /// Where an account of the release may create more, so that absence is likely but not certain.
    doubtful: BTreeSet<&'a str>,
}

#[derive(Default)]
struct Evidence<'a>(BTreeMap<(&'a str, &'a str), Known<'a>>);

impl<'a> Evidence<'a> {
    fn state(&mut self, kind: (&'a str, &'a str), namespace: Option<&'a str>, complete: bool) {
        let known = self.0.entry(kind).or_default();
        match namespace {
            Some(namespace) => _ = known.namespaces.insert(namespace, complete),
            None => {
                known.everywhere = Some(complete);
                known.namespaces.clear();
            }
        }
    }
}

impl<'a> ObjectSet<'a> {
    pub(crate) fn evidence(&self) -> Value {
        let mut evidence = Evidence::default();
        if !self.parts.complete {
            self.weigh_manifests(&mut evidence);
            self.weigh_cluster(&mut evidence);
        }
        if let Some(Coverage::Listed { unseen, .. }) = self.parts.cluster.map(|c| &c.coverage) {
            for Listing { group, kind, namespace } in unseen {
                evidence.state((group, kind), namespace.as_deref(), false);
                evidence.state((group, kind), Some(""), false);
                if self.parts.pod_template(group, kind).is_some() {
                    evidence.state(PODS, namespace.as_deref(), false);
                }
            }
        }
        (evidence.0.into_iter())
            .map(|((group, kind), Known { everywhere, namespaces, doubtful })| {
                json!({"group": group, "kind": kind, "everywhere": everywhere, "namespaces": namespaces,
                    "doubtful": doubtful})
            })
            .collect()
    }

    /// For each namespace, the words that may be in the name of something an operator makes there.
    /// Those of resources without a namespace are under `""`, and all together are under `"*"`.
    pub(crate) fn custom_resources(&self) -> Value {
        let mut words: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
        for entry in self.staying_of(is_maker).into_iter().filter(|it| !it.object.is_followed()) {
            for namespace in [entry.namespace.unwrap_or_default(), "*"] {
                let words = words.entry(namespace).or_default();
                words.insert(entry.kind.to_lowercase());
                words.extend(entry.name.filter(|name| !name.is_empty()).map(str::to_owned));
            }
        }
        json!(words)
    }

    /// A release that ships a Namespace, and a kind in it, ships all of that kind.
    fn weigh_manifests(&self, evidence: &mut Evidence<'a>) {
        let manifests = || self.staying().filter(|entry| is_manifest(entry));
        let namespaces = self.staying_of(|kind| (kind.group, kind.name) == ("", "Namespace"));
        let shipped: FxHashSet<_> =
            namespaces.iter().filter(|it| is_manifest(it)).filter_map(|it| it.name).collect();
        // What was not rendered may be anything, though a chart seldom has objects of Flux.
        let lacks_only_charts = || {
            let mut kustomizations =
                manifests().filter(|it| it.group == "kustomize.toolkit.fluxcd.io");
            kustomizations.all(|it| it.object.is_followed())
        };
        let lacks_only_charts = self.parts.partial && lacks_only_charts();
        let telling = manifests().filter(|entry| {
            !self.parts.partial || lacks_only_charts && entry.group.ends_with(".toolkit.fluxcd.io")
        });
        let (mut with_workloads, mut seen) = (FxHashSet::default(), FxHashSet::default());
        for entry in telling.filter(|entry| seen.insert((entry.kind_index, entry.namespace))) {
            let Some(namespace) = entry.namespace.filter(|name| shipped.contains(name)) else {
                continue;
            };
            // These two are often made by hand, beside the release.
            if !matches!((entry.group, entry.kind), ("", "Secret" | "PersistentVolumeClaim")) {
                evidence.state((entry.group, entry.kind), Some(namespace), true);
            }
            with_workloads.extend(entry.template.map(|_| namespace));
        }
        if with_workloads.is_empty() {
            return;
        }
        // An operator needs its account and its configuration to start, but may make its Services.
        if let Some(services) = evidence.0.get_mut(&("", "Service")) {
            services.doubtful.extend(self.homes_of_creators(&["services"], is_manifest));
        }
        let operated = self.operated_namespaces(|_| true);
        for namespace in with_workloads.into_iter().filter(|name| !operated.contains(name)) {
            evidence.state(PODS, Some(namespace), true);
            for (group, kind, _) in kinds::POD_TEMPLATES {
                evidence.state((group, kind), Some(namespace), true);
            }
        }
    }

    fn weigh_cluster(&self, evidence: &mut Evidence<'a>) {
        let Some(cluster) = self.parts.cluster else { return };
        match &cluster.coverage {
            Coverage::Files => {
                for entry in self.entries.iter().filter(|entry| entry.origin == Origin::Cluster) {
                    let Some(namespace) = entry.namespace else { continue };
                    evidence.state((entry.group, entry.kind), Some(namespace), true);
                    if entry.template.is_some() {
                        evidence.state(PODS, Some(namespace), true);
                    }
                }
            }
            Coverage::Listed { listed, .. } => {
                for Listing { group, kind, namespace } in listed {
                    evidence.state((group, kind), namespace.as_deref(), true);
                    if !self.scopes.is_namespaced(group, kind) {
                        evidence.state((group, kind), Some(""), true);
                    } else if group.is_empty() && kind == "Pod" {
                        evidence.state(PODS, namespace.as_deref(), true);
                    }
                }
            }
        }
        // The cluster cannot show the pods of an operator or a resource that this release adds.
        let is_new = |entry: &Entry| entry.origin == Origin::Manifest && entry.previous.is_none();
        for namespace in self.operated_namespaces(is_new) {
            evidence.state(PODS, Some(namespace), false);
        }
        // Nor the Secrets that its Jobs and controllers generate when they first run.
        for namespace in self.homes_of_creators(&["secrets"], is_new) {
            evidence.state(SECRET, Some(namespace), false);
        }
        let doubtful = self.homes_of_creators(&["secrets"], is_manifest);
        evidence.0.entry(SECRET).or_default().doubtful.extend(doubtful);
    }

    /// Namespaces with a custom resource, or with an account that is bound to a role that can
    /// create workloads. Only the resources and bindings that `counts` accepts are considered.
    fn operated_namespaces(&self, counts: impl Fn(&Entry) -> bool) -> FxHashSet<&'a str> {
        let mut operated = self.homes_of_creators(&WORKLOAD_RESOURCES, &counts);
        let resources = self.staying_of(is_custom_resource).into_iter().filter(|it| counts(it));
        // The pods of a custom workload are those of its template.
        let resources = resources.filter(|it| !it.object.is_followed());
        operated.extend(resources.filter(|e| e.template.is_none()).filter_map(|e| e.namespace));
        operated
    }

    /// The namespaces of accounts that may create one of `resources`, and of their bindings.
    fn homes_of_creators(
        &self,
        resources: &[&str],
        counts: impl Fn(&Entry) -> bool,
    ) -> FxHashSet<&'a str> {
        let creates = |rule: Json| allows(rule, &["create"], resources);
        let rbac = self.staying_of(|kind| kind.group == "rbac.authorization.k8s.io");
        let creating_roles: FxHashSet<_> = (rbac.iter())
            .filter(|role| role.object.json().get("rules").array().iter().any(creates))
            .map(|role| (role.kind, role.namespace, role.name))
            .chain(ALL_POWERFUL_ROLES.map(|name| ("ClusterRole", None, Some(name))))
            .collect();

        let mut operated = FxHashSet::default();
        for binding in rbac.iter().filter(|entry| entry.kind.ends_with("Binding") && counts(entry))
        {
            let role = binding.object.json().get("roleRef");
            let kind = role.get("kind").as_str().unwrap_or_default();
            let home = binding.namespace.filter(|_| kind == "Role");
            if !creating_roles.contains(&(kind, home, role.get("name").as_str())) {
                continue;
            }
            for subject in binding.object.json().get("subjects").array().iter() {
                if subject.get("kind").as_str() == Some("ServiceAccount") {
                    operated.extend(subject.get("namespace").as_str());
                    operated.extend(binding.namespace);
                }
            }
        }
        operated
    }

    fn staying_of(&self, is_wanted: impl Fn(&Kind) -> bool) -> Vec<&Entry<'a>> {
        let wanted: Vec<_> = self.kinds.iter().map(is_wanted).collect();
        let entries = if wanted.contains(&true) { &self.entries[..] } else { &[] };
        entries.iter().filter(|it| wanted[it.kind_index] && it.fate == Fate::Stays).collect()
    }

    fn staying(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(|entry| entry.fate == Fate::Stays)
    }
}

fn is_manifest(entry: &Entry) -> bool {
    entry.origin == Origin::Manifest
}

fn is_custom_resource(kind: &Kind) -> bool {
    kind.namespaced && kinds::is_custom_group(kind.group)
}

/// Whether an operator may make objects from one of this kind.
pub(crate) fn is_maker(kind: &Kind) -> bool {
    let is_passive = PASSIVE.iter().any(|it| kinds::selects(it, kind.group, kind.name, false));
    is_custom_resource(kind) && !is_passive
}

/// Whether a rule of a role allows one of the verbs on one of the resources.
pub(crate) fn allows(rule: Json, verbs: &[&str], resources: &[&str]) -> bool {
    let lists = |field: &str, wanted: &[&str]| {
        let mut values = rule.get(field).array().iter().filter_map(Json::as_str);
        values.any(|value| value == "*" || wanted.contains(&value))
    };
    lists("verbs", verbs)
        && lists("apiGroups", &["", "apps", "batch", "extensions", "apps.openshift.io"])
        && lists("resources", resources)
}
