//! Containers: their ports, variables, mounts, probes and hooks.

use relations::name_syntax::Syntax;
use rustc_hash::FxHashMap;

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.Container", &[
        Required("image"),
        Distinct("volumeMounts volumeDevices"),
        DistinctBy("volumeDevices", "name"),
        DistinctBy("resizePolicy", "resourceName"),
        In("livenessProbe startupProbe", &[Is("successThreshold", Between(0, 1))]),
        In("readinessProbe", &[Absent("terminationGracePeriodSeconds")]),
        Code("volumeMounts", mounts),
        Gated(33, "resizePolicy"),
        Gated(35, "restartPolicyRules"),
    ]),
    ("core.ContainerPort", &[
        Required("containerPort"),
        Is("containerPort", PORT),
        Is("hostPort", OPTIONAL_PORT),
    ]),
    ("core.ContainerResizePolicy", &[
        Required("resourceName restartPolicy"),
        Is("resourceName", Among("cpu memory")),
        Is("restartPolicy", Among("NotRequired RestartContainer")),
    ]),
    ("core.EnvVar", &[Required("name"), AtMostOne("value valueFrom"), Before(32, &[Is("name", PLAIN_VARIABLE)])]),
    ("core.EnvVarSource", &[
        OneOf("fieldRef resourceFieldRef configMapKeyRef secretKeyRef fileKeyRef"),
        Is("fieldRef.fieldPath", Text(is_variable_field, "a field such as `metadata.name`, `metadata.labels['app']`, `spec.nodeName` or `status.podIP`")),
        Gated(35, "fileKeyRef"),
    ]),
    ("core.ObjectFieldSelector", &[Required("fieldPath"), Is("apiVersion", Among("v1"))]),
    ("core.ResourceFieldSelector", &[
        Required("resource"),
        Is("resource", Text(is_container_resource, "a resource such as `limits.cpu` or `requests.memory`")),
        Code("divisor", divisor),
    ]),
    ("core.ConfigMapKeySelector core.SecretKeySelector", &[
        Required("name key"),
        Is("name", SUBDOMAIN),
        Is("key", DATA_KEY),
    ]),
    ("core.EnvFromSource", &[
        OneOf("configMapRef secretRef"),
        Is("prefix", Name(Syntax::Variable)),
        Before(32, &[Is("prefix", PLAIN_VARIABLE)]),
    ]),
    ("core.ConfigMapEnvSource core.SecretEnvSource", &[Required("name"), Is("name", NAME_PREFIX)]),
    ("core.VolumeMount", &[
        Required("name mountPath"),
        AtMostOne("subPath subPathExpr"),
        Is("subPath subPathExpr", RELATIVE_PATH),
        Filled("mountPropagation recursiveReadOnly"),
        Is("recursiveReadOnly", Among("Disabled IfPossible Enabled")),
        When("recursiveReadOnly", "IfPossible Enabled", &[
            When("readOnly", "-", &[Forbidden("recursiveReadOnly")]),
            Is("mountPropagation", Among("None")),
        ]),
        Gated(31, "recursiveReadOnly"),
    ]),
    ("core.VolumeDevice", &[Required("name devicePath"), Is("devicePath", NO_BACKSTEPS)]),
    ("core.Probe", &[
        OneOf("exec httpGet tcpSocket grpc"),
        Is("initialDelaySeconds timeoutSeconds periodSeconds successThreshold failureThreshold", NOT_NEGATIVE),
        Is("terminationGracePeriodSeconds", POSITIVE),
    ]),
    ("core.Lifecycle", &[Ignored("stopSignal")]),
    ("core.LifecycleHandler", &[OneOf("exec httpGet tcpSocket sleep"), Gated(30, "sleep")]),
    ("core.SleepAction", &[Is("seconds", NOT_NEGATIVE), Before(33, &[Required("seconds"), Is("seconds", POSITIVE)])]),
    ("core.ExecAction", &[Required("command")]),
    ("core.HTTPGetAction core.TCPSocketAction core.GRPCAction", &[Required("port"), Is("port", PORT)]),
    ("core.HTTPHeader", &[Required("name"), Is("name", Text(is_header_name, "letters, digits and `-`"))]),
];

const PLAIN_VARIABLE: Form = Text(
    |it| is(it, Syntax::DataKey) && !it.starts_with(|c: char| c.is_ascii_digit()),
    "letters, digits, `_`, `-` and `.`, with no digit first, until Kubernetes 1.32",
);

/// The server checks these names as if more were to be added to them.
const NAME_PREFIX: Form = Text(
    |it| {
        is(
            &it.strip_suffix('-').map_or(it.into(), |stem| [stem, "x"].concat()),
            Syntax::Subdomain(253),
        )
    },
    "up to 253 lower-case letters, digits, `-` and `.`, with a letter or digit at each end",
);

fn is_variable_field(path: &str) -> bool {
    let others = "spec.nodeName spec.host spec.serviceAccountName status.hostIP status.hostIPs \
                  status.podIP status.podIPs";
    is_metadata_field(path) || words(others).any(|it| it == path)
}

pub fn is_metadata_field(path: &str) -> bool {
    match path.strip_suffix("']").and_then(|it| it.split_once("['")) {
        Some(("metadata.labels", key)) => is(key, Syntax::LabelKey),
        Some(("metadata.annotations", key)) => is(key, Syntax::AnnotationKey),
        _ => matches!(path, "metadata.name" | "metadata.namespace" | "metadata.uid"),
    }
}

fn is_container_resource(path: &str) -> bool {
    let (side, name) = relations::text::split(path, b'.');
    matches!(side, "limits" | "requests")
        && (matches!(name, "cpu" | "memory" | "ephemeral-storage")
            || name.starts_with("hugepages-"))
}

fn is_header_name(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

fn divisor(selector: Node, faults: &mut Faults) {
    let (field, Some(resource)) = (selector.get("divisor"), settled(selector.get("resource")))
    else {
        return;
    };
    let sizes = "1 1k 1M 1G 1T 1P 1E 1Ki 1Mi 1Gi 1Ti 1Pi 1Ei";
    let units = if resource.ends_with(".cpu") { "1m 1" } else { sizes };
    let is_unit = |amount| words(units).chain(["0"]).any(|it| Quantity::parse(it) == Some(amount));
    if field.as_quantity().is_some_and(|amount| !is_unit(amount)) {
        faults.not_among(field, &words(units).collect::<Vec<_>>());
    }
}

fn mounts(container: Node, faults: &mut Faults) {
    let privileged = container.get("securityContext").get("privileged");
    let devices = container.get("volumeDevices").items();
    let by = |key| -> FxHashMap<_, _> {
        devices.clone().filter_map(|device| Some((settled(device.get(key))?, device))).collect()
    };
    let taken = [("name", by("name")), ("mountPath", by("devicePath"))];
    for mount in container.get("volumeMounts").items() {
        let propagation = mount.get("mountPropagation");
        if propagation == "Bidirectional" && !is_set(privileged) {
            let help = "use `HostToContainer`, or make the container privileged";
            let complaint = "may be `Bidirectional` only in a privileged container";
            faults.invalid(propagation, complaint, help).absent =
                vec!["securityContext", "privileged"];
        }
        for (key, devices) in taken.iter().filter(|(_, devices)| !devices.is_empty()) {
            if mount.get(key).text().is_some_and(|text| devices.contains_key(text)) {
                faults.invalid(
                    mount.get(key),
                    "is also in `volumeDevices`",
                    "keep only one of them",
                );
            }
        }
    }
}
