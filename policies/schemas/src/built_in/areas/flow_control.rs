//! FlowSchemas and priority levels.

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("flowcontrol.FlowSchema flowcontrol.PriorityLevelConfiguration", &[Required("spec")]),
    ("flowcontrol.FlowSchemaSpec", &[
        Required("priorityLevelConfiguration"),
        In("priorityLevelConfiguration", &[Required("name"), Is("name", SUBDOMAIN)]),
        Is("matchingPrecedence", Between(0, 10000)),
        In("distinguisherMethod", &[Required("type"), Is("type", Among("ByUser ByNamespace"))]),
    ]),
    ("flowcontrol.PolicyRulesWithSubjects", &[Required("subjects"), AtLeastOne("resourceRules nonResourceRules")]),
    ("flowcontrol.Subject", &[
        Required("kind"),
        Is("kind", Among("ServiceAccount User Group")),
        AtMostOne("serviceAccount user group"),
        When("kind", "ServiceAccount", &[Required("serviceAccount")]),
        When("kind", "User", &[Required("user")]),
        When("kind", "Group", &[Required("group")]),
        In("user group", &[Required("name")]),
        In("serviceAccount", &[Required("name namespace"), Is("namespace", LABEL)]),
    ]),
    ("flowcontrol.ResourcePolicyRule", &[
        Required("verbs apiGroups resources"),
        Is("verbs", VERB),
        Is("namespaces", Text(|it| it == "*" || is(it, relations::name_syntax::LABEL), "`*`, or the name of a namespace")),
        When("clusterScope", "-", &[Required("namespaces")]),
    ]),
    ("flowcontrol.NonResourcePolicyRule", &[
        Required("verbs nonResourceURLs"),
        Is("verbs", VERB),
        Is("nonResourceURLs", Text(|it| it == "*" || it.starts_with('/'), "`*`, or a path that starts with `/`")),
    ]),
    ("flowcontrol.PriorityLevelConfigurationSpec", &[
        Required("type"),
        Is("type", Among("Limited Exempt")),
        When("type", "Limited", &[Required("limited"), Absent("exempt")]),
        When("type", "Exempt", &[Absent("limited")]),
    ]),
    ("flowcontrol.LimitedPriorityLevelConfiguration", &[
        Required("limitResponse"),
        Is("nominalConcurrencyShares borrowingLimitPercent", NOT_NEGATIVE),
        Is("lendablePercent", Between(0, 100)),
    ]),
    ("flowcontrol.LimitResponse", &[
        Required("type"),
        Is("type", Among("Queue Reject")),
        When("type", "Queue", &[Required("queuing")]),
        When("type", "Reject", &[Absent("queuing")]),
    ]),
    ("flowcontrol.QueuingConfiguration", &[Is("queues handSize queueLengthLimit", NOT_NEGATIVE), When("queues", "+", &[NotAbove("handSize", "queues")])]),
];

const VERB: Form = Among("* get list watch create update patch delete deletecollection proxy");
