//! Pods, and what ties their containers and volumes together.

use rustc_hash::FxHashSet;

use super::prelude::*;

const DEFAULT_GRACE_SECONDS: i64 = 30;

/// `invalid-name` reports any other volume that has no name.
const NOT_NULL: Form = Text(|it| !it.is_empty(), "a volume, or remove the item");

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.Pod", &[
        Required("spec"),
        In("spec", &[
            Is("containers.image initContainers.image", Text(|it| it.trim() == it, "an image with no space at either end")),
            When("nodeName", "+", &[Forbidden("schedulingGates")]),
        ]),
        Code("metadata", annotations),
    ]),
    ("core.PodTemplate", &[Required("template"), In("template.metadata", super::metadata::LABELS)]),
    ("core.PodTemplateSpec", &[Required("spec"), Code("metadata", annotations)]),
    ("core.PodSpec", &[
        Required("containers"),
        Forbidden("ephemeralContainers"),
        Is("serviceAccountName nodeName priorityClassName runtimeClassName", SUBDOMAIN),
        When("serviceAccountName", "-", &[Is("serviceAccount", SUBDOMAIN)]),
        Is("hostname subdomain", LABEL),
        Filled("runtimeClassName preemptionPolicy"),
        Is("activeDeadlineSeconds", Between(1, i32::MAX as i64)),
        AtMostOne("hostPID shareProcessNamespace"),
        When("hostUsers", "false", &[Forbidden("hostPID hostIPC"), Before(35, &[Forbidden("hostNetwork")])]),
        When("dnsPolicy", "None", &[Required("dnsConfig"), In("dnsConfig", &[Required("nameservers")])]),
        When("os.name", "windows", super::security::ON_WINDOWS),
        When("os.name", "linux", &[In("securityContext containers.securityContext initContainers.securityContext", &[Absent("windowsOptions")])]),
        Distinct("topologySpreadConstraints schedulingGates resourceClaims"),
        Keys("overhead", super::resources::CONTAINER_RESOURCE),
        Before(34, &[In("containers", &[Absent("restartPolicy")]), Is("initContainers.restartPolicy", Among("Always"))]),
        DroppedIn(34, &[Is("containers.restartPolicy initContainers.restartPolicy", Among("Always Never OnFailure"))]),
        Code("initContainers", only_sidecars_have_probes),
        When("restartPolicy", "Never", &[Since(33, &[Is("containers.resizePolicy.restartPolicy", Among("NotRequired"))])]),
        Code("containers", containers),
        Is("volumes", NOT_NULL),
        Since(33, &[Code("containers", super::security::unmasked_proc)]),
        Code("securityContext containers", super::security::host_processes),
        In("resources", &[Forbidden("claims"), Keys("limits requests", super::resources::POD_RESOURCE)]),
        Code("resources", super::resources::pod_covers_containers),
        Gated(32, "resourceClaims"),
        Gated(34, "resources"),
    ]),
    ("core.PodOS", &[Required("name"), Is("name", Among("linux windows"))]),
    ("core.PodDNSConfig", &[
        Is("nameservers", IP),
        MostItems("nameservers", 3),
        MostItems("searches", 32),
        Is("searches", Text(is_search_domain, "a domain name")),
        In("options", &[Required("name")]),
    ]),
    ("core.HostAlias", &[Required("ip"), Is("ip", IP), Is("hostnames", SUBDOMAIN)]),
    ("core.PodReadinessGate", &[Required("conditionType"), Is("conditionType", QUALIFIED_NAME)]),
    ("core.PodSchedulingGate", &[Required("name"), Is("name", QUALIFIED_NAME)]),
    ("core.PodResourceClaim", &[
        Required("name"),
        Is("name", LABEL),
        Since(34, &[OneOf("resourceClaimName resourceClaimTemplateName"), Is("resourceClaimName resourceClaimTemplateName", SUBDOMAIN)]),
    ]),
];

fn is_search_domain(name: &str) -> bool {
    let plain = name.strip_suffix('.').unwrap_or(name).replace('_', "x");
    name == "." || is(&plain, relations::name_syntax::SUBDOMAIN)
}

/// `holder` is a pod or a template.
fn annotations(holder: Node, faults: &mut Faults) {
    let spec = holder.get("spec");
    for (key, field) in holder.get("metadata").get("annotations").entries() {
        if key == "controller.kubernetes.io/pod-deletion-cost" {
            Text(|it| it.parse::<i32>().is_ok(), "a whole number in quotes").check(field, faults);
        }
        let Some(name) = key.strip_prefix("container.apparmor.security.beta.kubernetes.io/") else {
            continue;
        };
        let is_profile = |it: &str| {
            matches!(it, "" | "runtime/default" | "unconfined") || it.starts_with("localhost/")
        };
        Text(is_profile, "`runtime/default`, `unconfined` or `localhost/NAME`")
            .check(field, faults);
        let mut names = all_containers(spec).map(|container| container.get("name"));
        if !is_placeholder(name) && names.all(|it| it != name && !it.is_placeholder()) {
            faults
                .invalid(
                    field,
                    "names no container of its pod",
                    "end the key with a container's name",
                )
                .absent = vec!["spec", "containers", "name"];
        }
    }
}

pub fn all_containers(spec: Node) -> impl Iterator<Item = Node> + Clone {
    spec.get("containers").items().chain(spec.get("initContainers").items())
}

fn only_sidecars_have_probes(spec: Node, faults: &mut Faults) {
    for container in spec.get("initContainers").items() {
        let policy = container.get("restartPolicy");
        let keys = words("lifecycle livenessProbe readinessProbe startupProbe");
        let mut fields = keys.map(|key| container.get(key));
        let Some(field) = fields.find(|it| it.value() == Value::Map) else { continue };
        if !policy.exists() {
            let help = "remove it, or make the container a sidecar with `restartPolicy: Always`";
            faults.invalid(field, "may not be set in an init container", help).absent =
                vec!["restartPolicy"];
        } else {
            Among("Always").check(policy, faults);
        }
    }
}

fn containers(spec: Node, faults: &mut Faults) {
    let mut host_ports = FxHashSet::default();
    for container in spec.get("containers").items() {
        check_host_ports(spec, container, &mut host_ports, faults);
    }
    for container in spec.get("initContainers").items() {
        check_host_ports(spec, container, &mut FxHashSet::default(), faults);
    }
    for container in all_containers(spec) {
        for (_, hook) in container.get("lifecycle").entries() {
            check_sleep(spec, hook.get("sleep").get("seconds"), faults);
        }
    }
    if all_containers(spec).any(|container| container.has_key("volumeDevices")) {
        check_devices(spec, faults);
    }
}

fn check_host_ports(
    spec: Node,
    container: Node,
    taken: &mut FxHashSet<String>,
    faults: &mut Faults,
) {
    let on_host_network = spec.get("hostNetwork").is_true();
    for port in container.get("ports").items() {
        let (field, own) = (port.get("hostPort"), port.get("containerPort").as_i64());
        // A Pod on the host's network is given its container ports as host ports.
        let implied = own.filter(|_| on_host_network && spec.object().kind() == "Pod");
        let Some(number) = field.as_i64().filter(|number| *number != 0).or(implied) else {
            continue;
        };
        let protocol = port.get("protocol").text().unwrap_or("TCP");
        let is_regular =
            || spec.get("containers").items().any(|it| it.get("name") == container.get("name"));
        if on_host_network && own.is_some_and(|own| own != number) && is_regular() {
            let help = "make them equal, or remove `hostPort`";
            faults.invalid(field, "differs from `containerPort` on the host's network", help);
        } else if !taken.insert(format!("{}/{protocol}/{number}", port.get("hostIP"))) {
            faults.repeated(port, "host port");
        }
    }
}

fn check_sleep(spec: Node, seconds: Node, faults: &mut Faults) {
    let grace = spec.get("terminationGracePeriodSeconds");
    let most = if grace.exists() { grace.as_i64() } else { Some(DEFAULT_GRACE_SECONDS) };
    if seconds.as_i64().zip(most).is_some_and(|(seconds, most)| seconds > most.max(1)) {
        let help = "shorten it, or raise `terminationGracePeriodSeconds`";
        faults.invalid(seconds, "is longer than the pod's grace period", help).absent =
            vec!["terminationGracePeriodSeconds"];
    }
}

fn check_devices(spec: Node, faults: &mut Faults) {
    let is_claim = |it: &Node| it.has_key("persistentVolumeClaim") || it.has_key("ephemeral");
    let others = spec.get("volumes").items().filter(|volume| !is_claim(volume));
    let others: FxHashSet<_> = others.filter_map(|volume| settled(volume.get("name"))).collect();
    for device in all_containers(spec).flat_map(|it| it.get("volumeDevices").items()) {
        if device.get("name").text().is_some_and(|name| others.contains(name)) {
            faults.not_a(device.get("name"), "a volume that is a claim");
        }
    }
}
