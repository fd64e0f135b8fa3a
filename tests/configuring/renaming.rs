use serde_json::json;

use super::pack;
use crate::support::{Module, Repo, assert_has, config_map};

#[test]
fn a_renamed_rule_keeps_its_consumers_configuration_waivers_and_baseline() {
    let renamed = Module::new("new").with_rule("formerIds", json!(["old"]));
    let made = |id: &str| format!("rules.base.severity = 'off'\n[rules.{id}]\nfrom = 'base'\n");
    for [(module, defaults), (next_module, next_defaults)] in [
        [(Module::new("old"), String::new()), (renamed, String::new())],
        [
            (Module::new("base"), made("old")),
            (Module::new("base"), made("new") + "former-ids = ['old']"),
        ],
    ] {
        let repo = Repo::with(&["app.yaml"]);
        let check =
            |flags: &[&str]| repo.check(&[&["--no-builtin", "-phouse.tar"], flags].concat());
        pack(&repo, &module, &defaults).exits(0);
        check(&["--write-baseline=known.json"]).passing();
        pack(&repo, &next_module, &next_defaults).exits(0);

        assert_eq!(check(&["--rule=old"]).found(), ["new ConfigMap/app"]);
        check(&["--skip=old"]).clean();
        check(&["--baseline=known.json"]).clean();
        for config in [
            "rules.old.severity = 'off'",
            "[[waiver]]\nrule = 'old'\nobject = '*/app'\nreason = 'Ours.'",
        ] {
            repo.write("plimsoll.toml", config);
            check(&[]).clean();
            assert_has(&check(&[]).notices().concat(), &["`old` is now called `new`"]);
        }
        repo.write("plimsoll.toml", "");
        repo.write("app.yaml", config_map("app") + "  annotations: {waive.plimsoll/old: Ours.}");
        check(&[]).clean();
    }
}
