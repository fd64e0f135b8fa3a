//! Roles and their bindings.

use super::prelude::*;

const GROUP: Form = Among("rbac.authorization.k8s.io");

#[rustfmt::skip]
pub const AREA: Area = &[
    ("rbac.Role", &[In("rules", &[Forbidden("nonResourceURLs")])]),
    ("rbac.PolicyRule", &[
        Required("verbs"),
        When("nonResourceURLs", "+", &[Forbidden("apiGroups resources resourceNames")]),
        When("nonResourceURLs", "-", &[Required("apiGroups resources")]),
    ]),
    ("rbac.AggregationRule", &[Required("clusterRoleSelectors")]),
    ("rbac.RoleBinding", &[Required("roleRef"), Is("roleRef.kind", Among("Role ClusterRole"))]),
    ("rbac.ClusterRoleBinding", &[
        Required("roleRef"),
        Is("roleRef.kind", Among("ClusterRole")),
        In("subjects", &[When("kind", "ServiceAccount", &[Required("namespace")])]),
    ]),
    ("rbac.RoleRef", &[Required("kind name"), Is("apiGroup", GROUP), Is("name", PATH_SEGMENT)]),
    ("rbac.Subject", &[
        Required("kind name"),
        Is("kind", Among("ServiceAccount User Group")),
        When("kind", "ServiceAccount", &[Is("name", SUBDOMAIN), Forbidden("apiGroup")]),
        When("kind", "User Group", &[Is("apiGroup", GROUP)]),
    ]),
];
