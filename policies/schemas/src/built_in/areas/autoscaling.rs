//! HorizontalPodAutoscalers.

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("autoscaling.HorizontalPodAutoscaler autoscaling.v2.HorizontalPodAutoscaler", &[Required("spec")]),
    ("autoscaling.HorizontalPodAutoscalerSpec", &[
        Required("scaleTargetRef maxReplicas"),
        Is("maxReplicas minReplicas targetCPUUtilizationPercentage", POSITIVE),
        NotAbove("minReplicas", "maxReplicas"),
        Since(34, &[In("scaleTargetRef", HAS_GROUP)]),
    ]),
    ("autoscaling.v2.HorizontalPodAutoscalerSpec", &[
        Required("scaleTargetRef maxReplicas"),
        Is("maxReplicas", POSITIVE),
        Is("minReplicas", NOT_NEGATIVE),
        Before(37, &[Is("minReplicas", POSITIVE)]),
        Code("minReplicas", scales_from_zero),
        NotAbove("minReplicas", "maxReplicas"),
        Since(34, &[In("scaleTargetRef", HAS_GROUP)]),
    ]),
    ("autoscaling.CrossVersionObjectReference autoscaling.v2.CrossVersionObjectReference", &[
        Required("kind name"),
        Is("kind name", PATH_SEGMENT),
    ]),
    ("autoscaling.v2.MetricSpec", &[
        Required("type"),
        Is("type", Among("Resource ContainerResource Pods Object External")),
        AtMostOne("resource containerResource pods object external"),
        When("type", "Resource", &[Required("resource")]),
        When("type", "ContainerResource", &[Required("containerResource")]),
        When("type", "Pods", &[Required("pods")]),
        When("type", "Object", &[Required("object")]),
        When("type", "External", &[Required("external")]),
    ]),
    ("autoscaling.v2.ResourceMetricSource", &[Required("name target"), In("target", &[OneOf("averageUtilization averageValue")])]),
    ("autoscaling.v2.ContainerResourceMetricSource", &[
        Required("name container target"),
        Is("name", super::resources::CONTAINER_RESOURCE),
        Is("container", LABEL),
        In("target", &[OneOf("averageUtilization averageValue")]),
    ]),
    ("autoscaling.v2.PodsMetricSource", &[Required("metric target"), In("target", &[Required("averageValue")])]),
    ("autoscaling.v2.ObjectMetricSource", &[Required("describedObject metric target"), In("target", &[AtLeastOne("value averageValue")])]),
    ("autoscaling.v2.ExternalMetricSource", &[Required("metric target"), In("target", &[OneOf("value averageValue")])]),
    ("autoscaling.v2.MetricIdentifier", &[Required("name"), Is("name", PATH_SEGMENT), Ignored("selector")]),
    ("autoscaling.v2.MetricTarget", &[
        Required("type"),
        Is("type", Among("Utilization Value AverageValue")),
        Is("averageUtilization", POSITIVE),
        Code("value averageValue", is_above_zero),
    ]),
    ("autoscaling.v2.HPAScalingRules", &[
        Is("stabilizationWindowSeconds", Between(0, 3600)),
        Is("selectPolicy", Among("Max Min Disabled")),
        Filled("selectPolicy policies"),
    ]),
    ("autoscaling.v2.HPAScalingPolicy", &[
        Required("type value periodSeconds"),
        Is("type", Among("Pods Percent")),
        Is("value", POSITIVE),
        Is("periodSeconds", Between(1, 1800)),
    ]),
];

const HAS_GROUP: &[Check] = &[Code("", |target, faults| {
    let (field, kind) = (target.get("apiVersion"), settled(target.get("kind")));
    let has_group = field.as_str().is_some_and(|it| it.contains('/') || is_placeholder(it));
    match kind {
        None | Some("ReplicationController") => {}
        _ if has_group => {}
        _ if field.is_empty() => _ = faults.missing(target, &["apiVersion"], ""),
        _ => _ = faults.not_a(field, "a group and a version, such as `apps/v1`"),
    }
})];

fn scales_from_zero(spec: Node, faults: &mut Faults) {
    let (least, metrics) = (spec.get("minReplicas"), spec.get("metrics"));
    let outlives_pods = |metric: Node| metric.has_key("object") || metric.has_key("external");
    if least.as_i64() == Some(0) && !metrics.items().any(outlives_pods) && !is_unsettled(metrics) {
        faults.not_a(least, "1 or more, unless there is an `Object` or `External` metric");
    }
}

fn is_above_zero(target: Node, faults: &mut Faults) {
    for field in [target.get("value"), target.get("averageValue")] {
        if field.as_quantity().is_some_and(|amount| amount.as_f64() == 0.0) {
            faults.not_a(field, "an amount above zero");
        }
    }
}
