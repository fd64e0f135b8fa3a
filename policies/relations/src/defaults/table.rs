//! The defaults of built-in kinds. Tests compare them with what a real server stores.

use plimsoll_sdk::prelude::*;

use Source::{Computed, Fixed};

pub struct Row {
    pub field: &'static str,
    /// It holds only in objects of these kinds. Empty for all.
    pub kinds: &'static str,
    source: Source,
}

enum Source {
    Fixed(Filling),
    /// From the mapping that has the field.
    Computed(fn(Node) -> Filling),
}

#[derive(Clone, Copy)]
pub enum Filling {
    /// [`Value::Absent`] if the field stays unset.
    Scalar(Value),
    /// An empty one, which gets defaults of its own.
    Mapping,
    Texts(&'static [&'static str]),
    /// What another field has.
    Copy(Node),
    /// The server chooses it.
    Allocated,
}

impl Row {
    pub fn filling(&self, holder: Node) -> Filling {
        match self.source {
            Fixed(filling) => filling,
            Computed(compute) => compute(holder),
        }
    }

    const fn of(self, kinds: &'static str) -> Self {
        Self { kinds, ..self }
    }
}

const UNSET: Filling = Filling::Scalar(Value::Absent);

const fn fixed(field: &'static str, filling: Filling) -> Row {
    Row { field, kinds: "", source: Fixed(filling) }
}

const fn text(field: &'static str, text: &'static str) -> Row {
    fixed(field, Filling::Scalar(Value::Str(text)))
}

const fn number(field: &'static str, number: i64) -> Row {
    fixed(field, Filling::Scalar(Value::Int(number)))
}

const fn flag(field: &'static str, flag: bool) -> Row {
    fixed(field, Filling::Scalar(Value::Bool(flag)))
}

const fn mapping(field: &'static str) -> Row {
    fixed(field, Filling::Mapping)
}

const fn computed(field: &'static str, compute: fn(Node) -> Filling) -> Row {
    Row { field, kinds: "", source: Computed(compute) }
}

fn word(text: &'static str) -> Filling {
    Filling::Scalar(Value::Str(text))
}

fn text_if(holds: bool, text: &'static str) -> Filling {
    if holds { word(text) } else { UNSET }
}

const WITH_STATUS: &str = "CronJob DaemonSet Deployment HorizontalPodAutoscaler Ingress Job Namespace \
    PersistentVolume PersistentVolumeClaim Pod PodDisruptionBudget ReplicaSet ReplicationController \
    ResourceQuota Service StatefulSet";
const RBAC: &str = "rbac.authorization.k8s.io";

/// By the role of the mapping that has the fields.
#[rustfmt::skip]
pub const ROWS: &[(&str, &[Row])] = &[
    ("", &[
        text("preemptionPolicy", "PreemptLowerPriority").of("PriorityClass"),
        text("reclaimPolicy", "Delete").of("StorageClass"),
        mapping("spec").of("Namespace NetworkPolicy Service"),
        mapping("status").of(WITH_STATUS),
        text("type", "Opaque").of("Secret"),
        text("volumeBindingMode", "Immediate").of("StorageClass"),
    ]),
    ("containers", &[
        computed("imagePullPolicy", |it| pull_policy(it.get("image"))),
        mapping("resources"),
        text("terminationMessagePath", "/dev/termination-log"),
        text("terminationMessagePolicy", "File"),
    ]),
    ("pod", &[
        text("dnsPolicy", "ClusterFirst"),
        text("restartPolicy", "Always"),
        text("schedulerName", "default-scheduler"),
        mapping("securityContext"),
        computed("serviceAccount", |it| Filling::Copy(it.get("serviceAccountName"))),
        computed("serviceAccountName", |it| Filling::Copy(it.get("serviceAccount"))),
        number("terminationGracePeriodSeconds", 30),
    ]),
    ("probe", &[
        number("failureThreshold", 3),
        number("periodSeconds", 10),
        number("successThreshold", 1),
        number("timeoutSeconds", 1),
    ]),
    ("spec", &[
        computed("allocateLoadBalancerNodePorts", |it| {
            if it.get("type") == "LoadBalancer" { Filling::Scalar(Value::Bool(true)) } else { UNSET }
        }).of("Service"),
        flag("attachRequired", true).of("CSIDriver"),
        computed("backoffLimit", |it| {
            Filling::Scalar(Value::Int(if it.has_key("backoffLimitPerIndex") { i32::MAX.into() } else { 6 }))
        }).of("Job"),
        computed("clusterIP", allocated_address).of("Service"),
        computed("clusterIPs", allocated_address).of("Service"),
        text("completionMode", "NonIndexed").of("Job"),
        computed("completions", |it| {
            if it.get("parallelism").exists() { UNSET } else { Filling::Scalar(Value::Int(1)) }
        }).of("Job"),
        text("concurrencyPolicy", "Allow").of("CronJob"),
        computed("externalTrafficPolicy", |it| {
            let is_exposed = matches!(it.get("type").as_str(), Some("LoadBalancer" | "NodePort"));
            text_if(is_exposed || !it.get("externalIPs").is_empty(), "Cluster")
        }).of("Service"),
        number("failedJobsHistoryLimit", 1).of("CronJob"),
        fixed("finalizers", Filling::Texts(&["kubernetes"])).of("Namespace"),
        computed("internalTrafficPolicy", |it| text_if(has_address(it), "Cluster")).of("Service"),
        computed("ipFamilies", allocated_address).of("Service"),
        computed("ipFamilyPolicy", |it| text_if(has_address(it), "SingleStack")).of("Service"),
        flag("manualSelector", false).of("Job"),
        number("minReplicas", 1).of("HorizontalPodAutoscaler"),
        number("parallelism", 1).of("Job"),
        mapping("persistentVolumeClaimRetentionPolicy").of("StatefulSet"),
        text("podManagementPolicy", "OrderedReady").of("StatefulSet"),
        computed("podReplacementPolicy", |it| {
            word(if it.has_key("podFailurePolicy") { "Failed" } else { "TerminatingOrFailed" })
        }).of("Job"),
        mapping("podSelector").of("NetworkPolicy"),
        computed("policyTypes", |it| {
            Filling::Texts(if it.get("egress").is_empty() { &["Ingress"] } else { &["Ingress", "Egress"] })
        }).of("NetworkPolicy"),
        number("progressDeadlineSeconds", 600).of("Deployment"),
        number("replicas", 1).of("Deployment ReplicaSet ReplicationController StatefulSet"),
        number("revisionHistoryLimit", 10).of("DaemonSet Deployment StatefulSet"),
        text("scope", "Namespaced").of("CustomResourceDefinition"),
        fixed("selector", Filling::Allocated).of("Job"),
        text("sessionAffinity", "None").of("Service"),
        mapping("strategy").of("Deployment"),
        number("successfulJobsHistoryLimit", 3).of("CronJob"),
        flag("suspend", false).of("CronJob Job"),
        text("type", "ClusterIP").of("Service"),
        mapping("updateStrategy").of("DaemonSet StatefulSet"),
    ]),
    ("azureDisk", &[text("cachingMode", "ReadWrite"), text("fsType", "ext4"), text("kind", "Shared")]),
    ("claim", &[
        computed("dataSource", |it| {
            let source = it.get("dataSourceRef");
            if source.has_key("namespace") { UNSET } else { Filling::Copy(source) }
        }).of("PersistentVolumeClaim"),
        computed("dataSourceRef", |it| Filling::Copy(it.get("dataSource"))).of("PersistentVolumeClaim"),
        text("persistentVolumeReclaimPolicy", "Retain").of("PersistentVolume"),
        text("volumeMode", "Filesystem"),
    ]),
    ("fieldRef", &[text("apiVersion", "v1")]),
    ("fileKeyRef", &[flag("optional", false)]),
    ("grpc", &[text("service", "")]),
    ("hostPath", &[text("type", "")]),
    ("httpGet", &[text("path", "/"), text("scheme", "HTTP")]),
    ("image", &[computed("pullPolicy", |it| pull_policy(it.get("reference")))]),
    ("iscsi", &[text("iscsiInterface", "default")]),
    ("jobTemplate", &[mapping("metadata")]),
    ("onPodConditions", &[text("status", "True")]),
    ("persistentVolumeClaimRetentionPolicy", &[text("whenDeleted", "Retain"), text("whenScaled", "Retain")]),
    ("ports", &[
        computed("nodePort", |it| {
            let kind = it.object().at("/spec/type");
            if kind == "NodePort" || kind == "LoadBalancer" { Filling::Allocated } else { UNSET }
        }).of("Service"),
        text("protocol", "TCP"),
        computed("targetPort", |it| Filling::Copy(it.get("port"))).of("Service"),
    ]),
    ("rbd", &[text("keyring", "/etc/ceph/keyring"), text("pool", "rbd"), text("user", "admin")]),
    ("resourceFieldRef", &[text("divisor", "0")]),
    ("roleRef", &[text("apiGroup", RBAC)]),
    ("rollingUpdate", &[
        text("maxSurge", "25%").of("Deployment"),
        number("maxSurge", 0).of("DaemonSet"),
        text("maxUnavailable", "25%").of("Deployment"),
        number("maxUnavailable", 1).of("DaemonSet"),
        number("partition", 0).of("StatefulSet"),
    ]),
    ("scaleIO", &[text("fsType", "xfs"), text("storageMode", "ThinProvisioned")]),
    ("serviceAccountToken", &[number("expirationSeconds", 3600)]),
    ("status", &[
        mapping("loadBalancer").of("Ingress Service"),
        text("phase", "Active").of("Namespace"),
        text("phase", "Pending").of("PersistentVolume PersistentVolumeClaim Pod"),
        computed("phase", |it| text_if(it.pointer().contains("/volumeClaimTemplates/"), "Pending")).of("StatefulSet"),
    ]),
    ("strategy", STRATEGY),
    ("subjects", &[
        computed("apiGroup", |it| text_if(it.get("kind") != "ServiceAccount", RBAC)).of("ClusterRoleBinding RoleBinding"),
    ]),
    ("template", &[mapping("metadata")]),
    ("updateStrategy", STRATEGY),
    ("volume source", &[number("defaultMode", 0o644)]),
    ("volumeClaimTemplates", &[text("apiVersion", "v1"), text("kind", "PersistentVolumeClaim"), mapping("status")]),
    ("webhooks", &[
        text("failurePolicy", "Fail"),
        text("matchPolicy", "Equivalent"),
        mapping("namespaceSelector"),
        mapping("objectSelector"),
        text("reinvocationPolicy", "Never").of("MutatingWebhookConfiguration"),
        number("timeoutSeconds", 10),
    ]),
];

const STRATEGY: &[Row] =
    &[computed("rollingUpdate", rolling_update), text("type", "RollingUpdate")];

/// A StatefulSet gets one only if it names no type.
fn rolling_update(strategy: Node) -> Filling {
    let has_one = match strategy.get("type").text() {
        Some("RollingUpdate") => !strategy.object().is("StatefulSet"),
        other => other.is_none(),
    };
    if has_one { Filling::Mapping } else { UNSET }
}

fn has_address(service: Node) -> bool {
    service.get("type") != "ExternalName"
}

fn allocated_address(service: Node) -> Filling {
    if has_address(service) { Filling::Allocated } else { UNSET }
}

fn pull_policy(image: Node) -> Filling {
    let image = image.as_str().unwrap_or_default();
    let (name, digest) = image.split_once('@').unwrap_or((image, ""));
    let tag = name.rsplit_once(':').map(|(_, tag)| tag).filter(|tag| !tag.contains('/'));
    let is_latest = tag.map_or(digest.is_empty(), |tag| tag == "latest");
    word(if is_latest { "Always" } else { "IfNotPresent" })
}
