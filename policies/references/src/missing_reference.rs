use plimsoll_sdk::prelude::*;
use relations::certainty::has_finished;
use relations::links::{self, Family, Link, Namespace, Row, TABLE};
use relations::pod_needs::{CONFIG_MAP, SECRET, pod_needs};
use relations::secret_writers::writes_anywhere;
use relations::wording::{report_missing, report_missing_shared};

use crate::lookups::backends;
use crate::lookups::keys::source_without;

/// A cluster is asked by name for the add-ons' kinds. `*` is for the rest, and for the user's rows.
const KINDS: &[&str] = &[
    "*",
    "Alertmanager.monitoring.coreos.com",
    "AnalysisTemplate.argoproj.io",
    "BackendTLSPolicy.gateway.networking.k8s.io",
    "ClusterAnalysisTemplate.argoproj.io",
    "ClusterSecretStore.external-secrets.io",
    "ClusterTriggerAuthentication.keda.sh",
    "DestinationRule.networking.istio.io",
    "Gateway.networking.istio.io",
    "Middleware.traefik.io",
    "Prometheus.monitoring.coreos.com",
    "ScaledJob.keda.sh",
    "SecretStore.external-secrets.io",
    "TriggerAuthentication.keda.sh",
];

#[settings]
#[derive(Default)]
struct Settings {
    /// More references, such as those of your own kinds.
    references: Vec<UserRow>,
}

#[settings(required)]
struct UserRow {
    /// What has the field, as `Kind[.group]`.
    #[schemars(regex(pattern = r"^([A-Z][A-Za-z0-9]*(\.[a-z0-9.-]+)?|workloads)$"))]
    kind: String,
    /// The JSON pointer of the name. `*` is every member of a list or a mapping.
    #[schemars(regex(pattern = "^/"))]
    field: String,
    /// What it names, as `Kind[.group]`.
    #[schemars(regex(pattern = r"^[A-Z][A-Za-z0-9]*(\.[a-z0-9.-]+)?$"))]
    target: String,
    /// Where that must be. The default is `own`.
    namespace: Option<Namespace>,
}

/// A field names an object, or a key of one, that does not exist.
///
/// The object with the field is accepted, and its controller then cannot act on it. This rule has the
/// references that no other rule does:
///
/// | Of | To |
/// |---|---|
/// | Kubernetes | An Ingress's TLS and authentication Secrets, pull Secrets, a claim's volume, a token's account, a resource claim template, an admission binding's policy |
/// | Gateway API | A listener's certificate; a BackendTLSPolicy's Service and CA |
/// | Istio | A VirtualService's Gateways and delegates, a DestinationRule's host, a Gateway's credential |
/// | Traefik | An IngressRoute's Middlewares |
/// | cert-manager | A CA Issuer's Secret |
/// | Prometheus Operator | A monitor's credentials; a server's account, Secrets, ConfigMaps and Alertmanagers |
/// | KEDA | A trigger's authentication, and its Secrets and ConfigMaps |
/// | External Secrets | The store and its credentials; templates |
/// | Argo Rollouts | Services, analysis templates, the workload, the Ingress, the DestinationRule |
///
/// Add rows for your own kinds in plimsoll.toml:
///
/// ```toml
/// [[rules.missing-reference.settings.references]]
/// kind = "Backup.example.com"
/// field = "/spec/targets/*/secretRef/name"
/// target = "Secret"
/// namespace = "beside"
/// ```
///
/// | `namespace` | The target is |
/// |---|---|
/// | `own` | In the namespace of the object with the field. This is the default. |
/// | `beside` | In that of a field `namespace` beside the name, else in its own |
/// | `prefix` | Written `namespace/name`, or `name` for its own |
/// | `host` | Written `name.namespace.svc.cluster.local`, or `name` for its own |
/// | `any`, `none` | In any namespace; cluster-scoped |
///
/// A `key` beside the name of a Secret or a ConfigMap must be in it, and `optional: true` there
/// excuses both.
///
/// An object is missing only where the input is complete for its kind, where the release evidently
/// makes that name itself, or where an unused one has nearly its name. What the release can run
/// without, such as a TLS or pull Secret, gets a warning.
#[rule(severity = "error", kinds = KINDS)]
fn missing_reference(set: &Set, report: &mut Report, settings: &Settings) {
    let rows = TABLE.iter().filter(|row| row.family == Family::Other);
    let links = links::of_rows(set, rows.chain(settings.references.iter().map(UserRow::to_row)));
    for (kind, mut links) in links::by_target(links) {
        for link in links.iter_mut().filter(|it| is_over(it.holder.object())) {
            link.reference = link.reference.optional(true);
        }
        report_absent(set, kind, &links, report);
        if [SECRET, CONFIG_MAP].contains(&kind) {
            report_absent_keys(set, kind, &links, report);
        }
    }
}

fn is_over(object: Object) -> bool {
    object.is_owned() || object.as_workload().is_some_and(has_finished)
}

fn report_absent(set: &Set, kind: &str, links: &[Link], report: &mut Report) {
    let is_settled = |it: &Link| {
        !it.holder.object().is_checked()
            || set.get(kind, it.reference.namespace, it.reference.name).is_some()
    };
    let others = if links.iter().all(is_settled) { Vec::new() } else { other_uses(set, kind) };
    // What is missing comes back in the order in which it was asked for.
    let mut asked = links.iter();
    for found in set.missing(kind, links.iter().map(|it| it.reference).chain(others)) {
        let (Reference { field, name, .. }, absence) = found;
        let is_it = |it: &&Link| {
            it.holder.object() == field.object() && it.reference.field.pointer() == field.pointer()
        };
        let Some(Link { row, .. }) = asked.find(is_it) else { continue };
        if row.is_mild && absence.is_presumed && kind != "Service" {
            set.leave_unverified(field, format!("names {kind} `{name}`"));
            continue;
        }
        let finding = match row.namespace {
            Namespace::None => report_missing_shared(set, report, "names", kind, &found),
            _ => report_missing(report, &format!("{} names", field.object()), kind, &found),
        };
        if row.is_mild {
            finding.by_default(Severity::Warning);
        }
    }
}

/// What else names or makes objects of a kind. Those are no near misses, and not missing.
fn other_uses(set: &Set, kind: &str) -> Vec<Reference> {
    let mention = |field: Node| Reference::new(field).optional(true);
    let needs = set.nearby_workloads().flat_map(pod_needs).filter(|need| need.kind == kind);
    let mut uses: Vec<_> = needs.map(|need| mention(need.field)).collect();
    match kind {
        SECRET => {
            uses.extend(writes_anywhere(set).iter().map(|it| Reference::new(it.field).creates()))
        }
        "Service" => {
            uses.extend(backends::nearby(set).iter().map(|it| it.reference.optional(true)));
            uses.extend(crate::lookups::services::mesh_entries(set));
        }
        "ServiceAccount" => {
            uses.extend(set.nearby_workloads().filter_map(Workload::account_field).map(mention))
        }
        _ => {}
    }
    uses
}

fn report_absent_keys(set: &Set, kind: &str, links: &[Link], report: &mut Report) {
    let keyed = links.iter().filter(|it| !it.holder.get("optional").is_true());
    let keyed = keyed.filter_map(|it| Some((it, it.holder.get("key").text()?)));
    for (link, key) in keyed.filter(|(_, key)| !is_placeholder(key)) {
        if let Some(source) = source_without(set, kind, link.reference, key) {
            let object = link.holder.object();
            report
                .at(
                    link.holder.get("key"),
                    format!("{object} needs the key `{key}`, which {source} lacks"),
                )
                .help("correct the key, or add it there")
                .related(source, format!("{source} is defined here"));
        }
    }
}

impl UserRow {
    fn to_row(&self) -> &'static Row {
        let keep = |text: &String| &*text.clone().leak();
        let (kinds, namespace) =
            (vec![keep(&self.kind)].leak(), self.namespace.unwrap_or_default());
        Box::leak(Box::new(Row::new(
            Family::Other,
            kinds,
            keep(&self.field),
            keep(&self.target),
            namespace,
        )))
    }
}
