//! Jobs and CronJobs.

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("batch.Job", &[
        Required("spec"),
        In("spec", &[When("manualSelector", "true", &[Required("selector")])]),
    ]),
    ("batch.CronJob", &[Required("spec")]),
    ("batch.CronJobSpec", &[
        Required("schedule jobTemplate"),
        Code("schedule", super::schedules::check_schedule),
        Filled("timeZone"),
        Is("timeZone", Text(super::schedules::is_time_zone, "a zone such as `Europe/Paris` or `Etc/UTC`")),
        Is("startingDeadlineSeconds successfulJobsHistoryLimit failedJobsHistoryLimit", NOT_NEGATIVE),
    ]),
    ("batch.JobTemplateSpec", &[Required("spec"), In("spec", &[Absent("selector"), Forbidden("manualSelector")])]),
    ("batch.JobSpec", &[
        Required("template"),
        Is("parallelism completions activeDeadlineSeconds backoffLimit ttlSecondsAfterFinished backoffLimitPerIndex maxFailedIndexes", NOT_NEGATIVE),
        In("template.spec", &[Required("restartPolicy"), Is("restartPolicy", Among("Never OnFailure"))]),
        Filled("completionMode podReplacementPolicy managedBy"),
        When("completionMode", "NonIndexed -", &[Absent("backoffLimitPerIndex maxFailedIndexes successPolicy")]),
        When("completionMode", "Indexed", &[Is("parallelism", Between(0, 100_000)), Code("", has_completions)]),
        Code("maxFailedIndexes podFailurePolicy", counts_by_index),
        NotAbove("maxFailedIndexes", "completions"),
        When("podFailurePolicy", "+", &[
            Is("template.spec.restartPolicy", Among("Never")),
            Is("podReplacementPolicy", Among("Failed")),
        ]),
        Code("podFailurePolicy", names_containers),
        Is("managedBy", PREFIXED_NAME),
        Gated(31, "successPolicy"),
        Gated(32, "managedBy"),
    ]),
    ("batch.PodFailurePolicy", &[MostItems("rules", 20)]),
    ("batch.PodFailurePolicyRule", &[Required("action"), OneOf("onExitCodes onPodConditions")]),
    ("batch.PodFailurePolicyOnExitCodesRequirement", &[
        Required("operator values"),
        Distinct("values"),
        Code("values", exit_codes),
    ]),
    ("batch.PodFailurePolicyOnPodConditionsPattern", &[
        Required("type"),
        Is("type", QUALIFIED_NAME),
        Is("status", Among("True False Unknown")),
    ]),
    ("batch.SuccessPolicy", &[Required("rules"), MostItems("rules", 20)]),
    ("batch.SuccessPolicyRule", &[
        Code("", has_criterion),
        Is("succeededCount", NOT_NEGATIVE),
        Is("succeededIndexes", Text(|it| it.split([',', '-']).all(|it| it.parse::<u32>().is_ok()), "indexes such as `0,2-4`")),
    ]),
];

/// A Job with neither is given one of each. A CronJob's template is not.
fn has_completions(spec: Node, faults: &mut Faults) {
    if !spec.get("completions").exists()
        && (spec.get("parallelism").exists() || spec.object().kind() != "Job")
    {
        faults.missing(spec, &["completions"], " when `completionMode` is `Indexed`");
    }
}

fn has_criterion(rule: Node, faults: &mut Faults) {
    if rule.is_empty() {
        faults.missing(rule, &["succeededCount", "succeededIndexes"], "");
    }
}

fn counts_by_index(spec: Node, faults: &mut Faults) {
    let mut rules = spec.get("podFailurePolicy").get("rules").items();
    let is_needed =
        spec.get("maxFailedIndexes").exists() || rules.any(|it| it.get("action") == "FailIndex");
    if is_needed && !spec.get("backoffLimitPerIndex").exists() {
        faults.missing(spec, &["backoffLimitPerIndex"], " with `maxFailedIndexes` or `FailIndex`");
    }
}

fn names_containers(spec: Node, faults: &mut Faults) {
    let names = super::pods::all_containers(spec.at("/template/spec")).map(|it| it.get("name"));
    for rule in spec.at("/podFailurePolicy/rules").items().take(20) {
        let field = rule.at("/onExitCodes/containerName");
        if field.as_str().is_some()
            && !field.is_placeholder()
            && names.clone().all(|it| it != field && !it.is_placeholder())
        {
            faults.not_a(field, "the name of one of the pod's containers").absent =
                vec!["template", "spec", "containers", "name"];
        }
    }
}

fn exit_codes(requirement: Node, faults: &mut Faults) {
    let field = requirement.get("values");
    let codes = field.items().filter_map(Node::as_i64);
    if !codes.clone().is_sorted() {
        faults.invalid(field, "is out of order", "list the codes from the lowest up");
    } else if requirement.get("operator") == "In" && codes.clone().any(|code| code == 0) {
        faults.invalid(field, "may not hold 0 when `operator` is `In`", "remove the 0");
    }
}
