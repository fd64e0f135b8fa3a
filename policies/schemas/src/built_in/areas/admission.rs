//! Webhooks and admission policies.

use relations::name_syntax;

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("admissionregistration.MutatingWebhookConfiguration admissionregistration.ValidatingWebhookConfiguration", &[
        DistinctBy("webhooks", "name"),
    ]),
    ("admissionregistration.MutatingWebhook admissionregistration.ValidatingWebhook", &[
        Required("name clientConfig sideEffects admissionReviewVersions"),
        Is("name", Text(|it| is(it, name_syntax::SUBDOMAIN) && it.matches('.').count() >= 2, "a domain name with at least three parts, such as `pods.example.com`")),
        Unlisted("sideEffects"),
        Is("sideEffects", Among("None NoneOnDryRun")),
        Filled("failurePolicy matchPolicy"),
        Is("timeoutSeconds", Between(1, 30)),
        Distinct("admissionReviewVersions matchConditions"),
        Is("admissionReviewVersions", SERVICE_NAME),
        Code("admissionReviewVersions", |webhook, faults| has_known_version(webhook.get("admissionReviewVersions"), faults)),
        MostItems("matchConditions", 64),
    ]),
    ("admissionregistration.WebhookClientConfig apiextensions.WebhookClientConfig", &[
        OneOf("service url"),
        Filled("url"),
        Is("url", Text(is_webhook_url, "an `https://` URL with no user, query or fragment")),
    ]),
    ("admissionregistration.ServiceReference apiextensions.ServiceReference", &[
        Required("name namespace"),
        Is("port", PORT),
        Is("path", Text(is_webhook_path, "a path that starts with `/`, of lower-case letters, digits, `-` and `.`")),
    ]),
    ("admissionregistration.RuleWithOperations admissionregistration.NamedRuleWithOperations", &[
        Required("operations apiGroups apiVersions resources"),
        Is("operations apiVersions resources", NOT_EMPTY),
        Is("scope", Among("Cluster Namespaced *")),
        Filled("scope"),
        Code("", wildcards),
    ]),
    ("admissionregistration.MatchCondition", &[Required("name expression"), Is("name", QUALIFIED_NAME)]),
    ("admissionregistration.ValidatingAdmissionPolicy admissionregistration.ValidatingAdmissionPolicyBinding", &[Required("spec")]),
    ("admissionregistration.ValidatingAdmissionPolicySpec", &[
        Required("matchConstraints"),
        In("matchConstraints", &[Required("resourceRules")]),
        AtLeastOne("validations auditAnnotations"),
        Filled("failurePolicy"),
        Distinct("matchConditions"),
        DistinctBy("auditAnnotations", "key"),
    ]),
    ("admissionregistration.MatchResources", &[
        Filled("matchPolicy"),
        In("resourceRules excludeResourceRules", &[Is("resourceNames", PATH_SEGMENT), Distinct("resourceNames")]),
    ]),
    ("admissionregistration.ParamKind", &[
        Required("apiVersion kind"),
        Is("apiVersion", Text(is_api_version, "a version such as `v1` or `example.com/v1`")),
        Is("kind", KIND),
    ]),
    ("admissionregistration.Validation", &[
        Required("expression"),
        Is("message", Text(|it| !it.trim().is_empty() && !it.trim().contains('\n'), "one line of text")),
        Is("reason", Among("Unauthorized Forbidden Invalid RequestEntityTooLarge")),
        Filled("reason"),
    ]),
    ("admissionregistration.Variable", &[
        Required("name expression"),
        Is("name", Text(is_identifier, "letters, digits and `_`, with no digit first")),
    ]),
    ("admissionregistration.AuditAnnotation", &[Required("key valueExpression"), Is("key", LABEL_VALUE)]),
    ("admissionregistration.ValidatingAdmissionPolicyBindingSpec", &[
        Required("policyName validationActions"),
        Is("policyName", SUBDOMAIN),
        Is("validationActions", NOT_EMPTY),
        Distinct("validationActions"),
        Code("validationActions", denies_or_warns),
    ]),
    ("admissionregistration.ParamRef", &[
        OneOf("name selector"),
        Is("name", PATH_SEGMENT),
        Required("parameterNotFoundAction"),
        Is("parameterNotFoundAction", Among("Allow Deny")),
    ]),
];

pub fn has_known_version(versions: Node, faults: &mut Faults) {
    if !versions.is_empty()
        && !versions.contains("v1")
        && !versions.contains("v1beta1")
        && !is_unsettled(versions)
    {
        faults.invalid(versions, "has no version that the server speaks", "add `v1`");
    }
}

fn is_api_version(text: &str) -> bool {
    let (group, version) = text.split_once('/').unwrap_or(("", text));
    (group.is_empty() || is(group, name_syntax::SUBDOMAIN))
        && is(version, name_syntax::Syntax::ServiceName)
}

fn is_webhook_url(url: &str) -> bool {
    let (scheme, rest) = url.split_once("://").unwrap_or_default();
    let host = relations::text::split(rest, b'/').0;
    scheme.eq_ignore_ascii_case("https")
        && !host.is_empty()
        && !host.contains(['@', ' '])
        && !rest.trim_end_matches(['?', '#']).contains(['?', '#'])
}

fn is_webhook_path(path: &str) -> bool {
    let mut segments = relations::text::parts(path.get(1..).unwrap_or_default(), b'/');
    path.starts_with('/') && segments.all(|segment| is(segment, name_syntax::SUBDOMAIN))
}

fn is_identifier(name: &str) -> bool {
    !name.starts_with(|c: char| c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn wildcards(rule: Node, faults: &mut Faults) {
    let mut overlaps = |list: Node| {
        _ = faults.invalid(list, "has a wildcard beside what it covers", "keep only the wildcard")
    };
    for list in words("operations apiGroups apiVersions").map(|key| rule.get(key)) {
        if list.contains("*") && list.items().nth(1).is_some() {
            overlaps(list);
        }
    }
    // The server only looks at what follows a wildcard of subresources, and at the last plain name.
    let list = rule.get("resources");
    let mut seen = rustc_hash::FxHashSet::default();
    let is_covered = |name: &'static str| {
        let Some((resource, below)) = name.split_once('/') else { return false };
        let is_covered = seen.contains(&(resource, "*")) || seen.contains(&("*", below));
        seen.insert((resource, below));
        is_covered
    };
    let last_plain = list.strings().filter(|name| !name.contains('/')).last();
    if list.strings().any(is_covered)
        || (list.contains("*/*") && list.items().nth(1).is_some())
        || (list.contains("*") && last_plain != Some("*"))
    {
        overlaps(list);
    }
}

fn denies_or_warns(spec: Node, faults: &mut Faults) {
    let actions = spec.get("validationActions");
    if actions.contains("Deny") && actions.contains("Warn") {
        faults.invalid(actions, "has both `Deny` and `Warn`", "keep only one of them");
    }
}
