//! APIServices, and CustomResourceDefinitions apart from their schemas, which `definition` checks.

use relations::name_syntax;

use super::prelude::*;

const APPROVAL: &str = "api-approved.kubernetes.io";
const JSON_PATH: Form = Text(|it| it.starts_with('.'), "a path that starts with `.`");

#[rustfmt::skip]
pub const AREA: Area = &[
    ("apiregistration.APIService", &[Required("spec")]),
    ("apiregistration.APIServiceSpec", &[
        Required("version groupPriorityMinimum versionPriority"),
        Is("group", SUBDOMAIN),
        Is("version", SERVICE_NAME),
        Is("groupPriorityMinimum", Between(1, 20000)),
        Is("versionPriority", Between(1, 1000)),
        Code("", |spec, faults| {
            if spec.get("group").is_empty() && spec.object().name() != "v1." {
                faults.missing(spec, &["group"], "");
            }
        }),
        When("service", "-", &[Forbidden("caBundle insecureSkipTLSVerify")]),
        AtMostOne("caBundle insecureSkipTLSVerify"),
    ]),
    ("apiregistration.ServiceReference", &[Required("name namespace"), Is("port", PORT)]),
    ("apiextensions.CustomResourceDefinition", &[Required("spec")]),
    ("apiextensions.CustomResourceDefinitionSpec", &[
        Required("group names scope versions"),
        Is("group", Text(|it| it.contains('.') && is(it, name_syntax::SUBDOMAIN), "a domain name with at least one dot")),
        Is("scope", Among("Namespaced Cluster")),
        DistinctBy("versions", "name"),
        Forbidden("preserveUnknownFields"),
        Code("versions", one_storage_version),
        Code("group", is_approved),
    ]),
    ("apiextensions.CustomResourceDefinitionNames", &[
        Required("plural kind"),
        Is("plural singular shortNames categories", SERVICE_NAME),
        Is("kind listKind", KIND),
        Code("listKind", |names, faults| {
            if names.get("listKind") == names.get("kind") {
                faults.not_a(names.get("listKind"), "another name than `kind`");
            }
        }),
    ]),
    ("apiextensions.CustomResourceDefinitionVersion", &[
        Required("name schema"),
        Is("name", SERVICE_NAME),
        In("schema", &[Required("openAPIV3Schema")]),
        When("deprecated", "-", &[Absent("deprecationWarning")]),
    ]),
    ("apiextensions.SelectableField", &[Required("jsonPath"), Is("jsonPath", JSON_PATH)]),
    ("apiextensions.CustomResourceColumnDefinition", &[
        Required("name type jsonPath"),
        Is("type", Among("string integer number boolean date")),
        Is("format", Among("int32 int64 float double byte date date-time password")),
        Is("jsonPath", JSON_PATH),
    ]),
    ("apiextensions.CustomResourceSubresourceScale", &[
        Required("specReplicasPath statusReplicasPath"),
        Is("specReplicasPath", Text(|it| it.starts_with(".spec."), "a path under `.spec`")),
        Is("statusReplicasPath", Text(|it| it.starts_with(".status."), "a path under `.status`")),
        Is("labelSelectorPath", Text(|it| it.starts_with(".spec.") || it.starts_with(".status."), "a path under `.spec` or `.status`")),
    ]),
    ("apiextensions.CustomResourceConversion", &[
        Required("strategy"),
        Is("strategy", Among("None Webhook")),
        When("strategy", "Webhook", &[Required("webhook"), In("webhook", &[Required("clientConfig conversionReviewVersions")])]),
        When("strategy", "None", &[In("webhook", &[Forbidden("clientConfig conversionReviewVersions")])]),
    ]),
    ("apiextensions.WebhookConversion", &[
        Distinct("conversionReviewVersions"),
        Is("conversionReviewVersions", SERVICE_NAME),
        Code("conversionReviewVersions", |it, faults| super::admission::has_known_version(it.get("conversionReviewVersions"), faults)),
    ]),
];

fn one_storage_version(spec: Node, faults: &mut Faults) {
    let versions = spec.get("versions");
    let flags = versions.items().map(|version| version.get("storage"));
    let is_known =
        !versions.is_empty() && flags.clone().all(|it| !it.exists() || it.as_bool().is_some());
    if is_known
        && versions.value() == Value::List
        && flags.filter(|flag| flag.is_true()).count() != 1
    {
        let help = "set `storage: true` on exactly one version";
        faults.invalid(versions, "does not have one storage version", help).absent =
            vec!["storage"];
    }
}

fn is_approved(spec: Node, faults: &mut Faults) {
    let (group, object) =
        ([".", spec.get("group").as_str().unwrap_or_default()].concat(), spec.object());
    if !group.ends_with(".k8s.io") && !group.ends_with(".kubernetes.io") {
        return;
    }
    let approval = object.annotations().get(APPROVAL);
    if approval.is_empty() {
        let holder = object.annotations().or(object.get("metadata"));
        faults
            .missing(holder, &[APPROVAL], " as an annotation in a group of Kubernetes")
            .absent
            .push("annotations");
    } else {
        let is_valid = |it: &str| it.starts_with("unapproved") || it.contains("://");
        Text(is_valid, "a URL, or a reason that starts with `unapproved`").check(approval, faults);
    }
}
