use serde_json::{Value, json};

use super::{PROD_REGISTRIES, fleet, pack};
use crate::support::{Module, assert_has};

#[test]
fn rules_and_explain_say_what_is_in_force_and_who_said_so() {
    let repo = fleet();
    pack(&repo, &Module::new("house"), PROD_REGISTRIES).exits(0);
    let own = "policy = [{ source = 'house.tar' }]\nrules.prod-registries.severity = 'note'\nrules.house.severity = 'off'";
    repo.write("plimsoll.toml", own)
        .write("enforce.toml", "rules.unpinned-image.severity = 'error'");

    let said = [
        "severity = \"note\" (plimsoll.toml:2)",
        "settings.registries = [\"registry.example.com\"] (house.tar)",
        "match.namespace-labels = \"tier=prod\" (house.tar)",
    ];
    assert_has(&repo.run(&["rules"]).exits(0).stdout, &said);
    assert_has(&repo.run(&["explain", "prod-registries"]).exits(0).stdout, &said);

    let rules: Vec<Value> = serde_json::from_str(
        &repo.run(&["rules", "-fjson", "--enforce=enforce.toml"]).exits(0).stdout,
    )
    .unwrap();
    let severities = ["house", "prod-registries", "unpinned-image"].map(|id| {
        let rule = rules.iter().find(|it| it["id"] == id).unwrap();
        json!([rule["severity"], rule["inForce"]["severity"], rule["inForce"]["enforcedBy"]])
    });
    let expected = json!([
        ["error", "off", null],
        ["error", "note", null],
        ["warning", "error", "enforce.toml"]
    ]);
    assert_eq!(json!(severities), expected);
}
