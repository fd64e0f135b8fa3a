use serde_json::json;

use super::{fleet, pack, reported};
use crate::support::{Module, assert_has};

const FROM_FILE: &str =
    "[rules.ours]\nfrom = 'disallowed-registry'\nmatch.names = ['till']\nsettings-file = ";

#[test]
fn a_settings_file_is_yaml_json_or_toml_and_its_mistakes_have_its_lines() {
    let repo = fleet();
    let check = |file: &str, text: &str| {
        repo.write("config/plimsoll.toml", format!("{FROM_FILE}'{file}'"))
            .write(&format!("config/{file}"), text);
        repo.check(&["--config=config/plimsoll.toml", "--rule=ours", "app.yaml"])
    };
    for (file, text, expected) in [
        ("a.yaml", "\u{feff}# Ours.\r\n---\r\nregistries: [quay.io]\r\n", "till"),
        ("a.json", r#"{"registries": ["docker.io"]}"#, ""),
        ("a.toml", "registries = ['quay.io']", "till"),
    ] {
        assert_eq!(reported(&check(file, text), "ours"), expected, "{file}");
    }
    for (text, error) in [
        (
            "registries:\n  - quay.io\n  - 5",
            "config/a.yaml:3: in the settings of `ours`: each item",
        ),
        ("\nregistry: []", "config/a.yaml:2: in the settings of `ours`: unknown key"),
        ("- quay.io", "config/a.yaml:1: a settings file is a mapping"),
        ("# Nothing yet.", "config/a.yaml: this settings file is empty"),
    ] {
        check("a.yaml", text).fails_with(error);
    }
    repo.write("plimsoll.toml", format!("{FROM_FILE}'gone.yaml'"))
        .check(&[])
        .fails_with("plimsoll.toml:4: cannot read gone.yaml");
}

#[test]
fn a_bundle_carries_its_rules_and_the_content_of_their_files() {
    let repo = fleet();
    repo.write("source/list.yaml", "registries: [quay.io]");
    pack(&repo, &Module::new("house"), &format!("{FROM_FILE}'list.yaml'")).exits(0);
    let flags = ["-phouse.tar", "--rule=ours"];
    assert_eq!(reported(&repo.check(&flags), "ours"), "till");
    repo.write("plimsoll.toml", "rules.ours.match = { names = [], namespaces = ['away'] }");
    assert_eq!(reported(&repo.check(&flags), "ours"), "stray bare?");
}

#[test]
fn what_a_module_refuses_is_reported_at_its_line_and_is_not_packed() {
    let refusal = json!([{"rule": "house", "pointer": "/patterns/1", "message": "unclosed group"}]);
    let module = Module {
        answer: json!({"findings": [], "invalidSettings": refusal}),
        ..Module::new("house")
    }
    .with_rule("settings", json!({}))
    .with_rule("validatesSettings", json!(true));
    let config = "[rules.house.settings]\npatterns = [\n  'a',\n  '(',\n]";
    let error = "toml:4: in the settings of `house`: unclosed group";
    let repo = fleet();
    assert_has(&pack(&repo, &module, config).exits(2).stderr, &[error]);
    repo.write("plimsoll.toml", config).write("house.wasm", module.bytes());
    repo.check(&["-phouse.wasm"]).fails_with(error);
}

#[test]
fn a_rule_that_needs_settings_runs_only_as_its_copies() {
    let repo = fleet();
    repo.write(
        "house.wasm",
        Module::new("house").with_rule("settings", json!({"required": ["a"]})).bytes(),
    );
    let flags = ["--no-builtin", "-phouse.wasm"];
    repo.check(&flags).fails_with("`a` is missing");
    repo.write("plimsoll.toml", "rules.ours = { from = 'house', settings.a = 1 }");
    assert_eq!(repo.check(&flags).passing().found(), ["ours Pod/till"]);
}
