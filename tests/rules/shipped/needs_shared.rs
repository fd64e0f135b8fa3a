use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Check, shared};

/// Each case, and the rule that finds its fault.
const CASES: [(&str, &str); 17] = [
    ("account-not-created", "missing-service-account"),
    ("bare-pod", "bare-pod"),
    ("claim-suffix", "missing-config"),
    ("egress-denied", "traffic-blocked"),
    ("hpa-no-component", "missing-scale-target"),
    ("hpa-short-name", "missing-scale-target"),
    ("ingress-suffix", "missing-backend"),
    ("job-not-replaced", "immutable-field-change"),
    ("monitor-selector", "selector-selects-nothing"),
    ("old-certificate-api", "removed-api"),
    ("resources-indent", "unknown-field"),
    ("rolling-with-rwo", "rollout-blocked-by-claim"),
    ("route-without-parent", "route-not-attached"),
    ("route-without-server", "missing-backend"),
    ("scrape-timeout", "invalid-monitor"),
    ("service-selector", "service-selects-nothing"),
    ("webhook-before-service", "install-order"),
];

/// The rules that give a warning or an error on `version` of a case, with default settings.
fn complaints(case: &str, version: &str) -> BTreeSet<String> {
    let folder = shared("shipped").join(case);
    let description: Value =
        serde_json::from_slice(&std::fs::read(folder.join("case.json")).unwrap()).unwrap();
    let flags = description.get(format!("{version}_args")).unwrap_or(&description["args"]);
    let flags = flags.as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let check =
        Check::in_folder(&folder, &Vec::from_iter([version].into_iter().chain(flags))).passing();
    let findings = check.report["findings"].as_array().unwrap().iter();
    findings
        .filter(|it| it["severity"] != "note")
        .map(|it| it["rule"].as_str().unwrap().into())
        .collect()
}

#[test]
#[ignore = "needs ../shared and helm"]
fn each_fault_is_caught_and_each_fix_is_clean() {
    let wrong = CASES.into_iter().filter_map(|(case, rule)| {
        let (broken, fixed) = (complaints(case, "broken"), complaints(case, "fixed"));
        (!broken.contains(rule) || !fixed.is_empty())
            .then(|| format!("{case}: {broken:?}, then {fixed:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}
